package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.score.Head;
import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import dev.citegate.model.States;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static final Settings.Evidence DEFAULTS = TestSettings.of().evidence();
  private static final Settings.Evidence TIGHT =
      TestSettings.of("MAX_EXCERPT_CHARS", "80", "MAX_EVIDENCE_ITEMS", "2").evidence();

  @Test
  void withoutItsModelsItGivesNoVerdictAndNeverFallsBackToRules(@TempDir Path empty) {
    try (Judge judge = Judge.open(offline("auto", empty))) {
      judge.retryLoading();
      assertThat(judge.isReady()).isFalse();
      assertThatThrownBy(
              () ->
                  Pages.assess(
                      judge, HardCases.PUMPS, Pages.article("Acme", HardCases.PUMPS), DEFAULTS))
          .isInstanceOfSatisfying(
              Failure.class,
              failure -> assertThat(failure.code()).isEqualTo(ErrorCode.MODELS_UNAVAILABLE));
    }
  }

  @Test
  void modelRefusesToStartAndNamesTheMissingFile(@TempDir Path empty) {
    assertThatThrownBy(() -> Judge.open(offline("model", empty)))
        .isInstanceOf(InvalidSettingException.class)
        .hasMessageContainingAll("REASONER", empty.toString(), "is missing")
        .hasMessageNotContaining("\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          de | Wo stehen die Häuser? | Der Fluss ist breit. | Das Haus steht am Berg.
          es | ¿Quién fabrica las bombas? | El río es ancho. | La bomba es de Acme.
          ru | Кто делает насосы? | Река широкая. | Завод выпустил новый насос.
          zh | 谁制造水泵？ | 河很宽。 | 这家工厂生产水泵。
          """)
  void eachLanguageIsRankedWithItsOwnAnalyser(
      String language, String question, String other, String answer) {
    Document page =
        Pages.html(
            "<html lang=%s><body><article><p>%s</p><p>%s</p></article>"
                .formatted(language, other, answer));
    assertThat(Pages.excerpts(byRules(question, page, DEFAULTS)).getFirst().text())
        .isEqualTo(answer);
  }

  @Test
  void oneRepeatedForeignWordDoesNotMakeAPageForeign() {
    Document page =
        Pages.article("Art", "Theo van Gogh sold paintings. Vincent van Gogh painted sunflowers.");
    assertThat(byRules("Vincent van Gogh painted sunflowers.", page, DEFAULTS).stance())
        .isEqualTo(Stance.SUPPORTS);
  }

  @Test
  void aFooterIsQuotedButCarriesNoStance() {
    Document page =
        Pages.html(
            "<main><p>"
                + "We build machines that move water all day long. ".repeat(8)
                + "</p></main><footer><p>Acme is based in Dayton.</p></footer>");
    Finding finding = byRules("Acme is based in Dayton.", page, DEFAULTS);
    assertThat(Pages.excerpts(finding))
        .extracting(Excerpt::text)
        .containsExactly("Acme is based in Dayton.");
    assertThat(finding.stance()).isEqualTo(Stance.NEUTRAL);
  }

  @Test
  void aSentenceOverTheLimitIsCutAroundTheClaim() {
    String text =
        "Although the river floods every spring and the bridge is often closed for weeks on end, Acme makes centrifugal pumps.";
    assertThat(
            Pages.excerpts(byRules(HardCases.PUMPS, Pages.article("News", text), TIGHT))
                .getFirst()
                .text())
        .hasSizeLessThanOrEqualTo(80)
        .contains("Acme makes centrifugal pumps");
  }

  @Test
  void modelWorkIsBoundedWhateverThePagesSize() {
    Document page =
        Pages.article(
            "Acme",
            ("<p>" + "Acme sells pumps and much else besides, ".repeat(14) + "all year.</p>")
                .repeat(300));
    var models = new CountingModels();
    try (var judge = Judge.using(DEFAULTS, models, models, Head.shipped())) {
      Pages.assess(judge, HardCases.PUMPS, page, DEFAULTS);
    }

    assertThat(models.reranked).hasValueBetween(1, 3_000);
    assertThat(models.read).hasValueBetween(1, 700);
  }

  @Test
  void runningOutOfTimeIsAFailureAndNotAWeakerVerdict() {
    try (Judge judge = Judge.open(DEFAULTS)) {
      Page page = judge.index(Pages.article("Acme", HardCases.PUMPS), "", Pages.ampleTime());
      assertThatThrownBy(
              () ->
                  judge.assess(
                      Claim.of(HardCases.PUMPS),
                      List.of(page),
                      Quoting.full(DEFAULTS),
                      Deadline.after(Duration.ZERO)))
          .isInstanceOf(Failure.class);
    }
  }

  @Property(tries = 600, seed = "1")
  void anyTextGivesExcerptsWithinTheLimitsThatNeverOverlap(
      @ForAll("texts") String claim, @ForAll("texts") String text) {
    Document page = Pages.article("Acme", "Acme is here. " + text + " " + claim + ". " + text);
    List<Excerpt> excerpts = Pages.excerpts(byRules(claim, page, TIGHT));
    assertThat(excerpts)
        .hasSizeLessThanOrEqualTo(2)
        .allSatisfy(
            excerpt -> assertThat(excerpt.text()).isNotBlank().hasSizeLessThanOrEqualTo(80));
    if (excerpts.size() == 2 && excerpts.get(0).passage().equals(excerpts.get(1).passage())) {
      assertThat(Math.min(excerpts.get(0).end(), excerpts.get(1).end()))
          .isLessThanOrEqualTo(Math.max(excerpts.get(0).start(), excerpts.get(1).start()));
    }
  }

  @Provide
  Arbitrary<String> texts() {
    String words =
        """
        Acme Is Does is was a the not or and , . ? ( ) [ ] : $ % - 's It by in of born known as May
        3 1950 1,200.5 9999-99-99 more than at up twenty first km French film directed who 泵。 😀 İ""";
    return Arbitraries.of(words.split("\\s+"))
        .list()
        .ofMinSize(1)
        .ofMaxSize(14)
        .map(list -> String.join(" ", list));
  }

  private static Finding byRules(String claim, Document page, Settings.Evidence limits) {
    try (Judge judge = Judge.open(limits)) {
      return Pages.assess(judge, claim, page, limits);
    }
  }

  private static Settings.Evidence offline(String reasoner, Path folder) {
    return TestSettings.of(
            "REASONER",
            reasoner,
            "MODEL_DIR",
            folder.toString(),
            "MODEL_HUB_URL",
            TestSettings.CLOSED_PORT)
        .evidence();
  }

  /** Counts the tokens that the real reader is given, and finds everything relevant. */
  private static final class CountingModels implements Reranker, Reader {
    private final Reader reader = RealModels.models().reader();
    final AtomicInteger reranked = new AtomicInteger();
    final AtomicInteger read = new AtomicInteger();

    @Override
    public double relevance(String query, String text, Deadline deadline) {
      reranked.addAndGet(length(query + " " + text));
      return 9;
    }

    @Override
    public String name() {
      return reader.name();
    }

    @Override
    public int length(String text) {
      return reader.length(text);
    }

    @Override
    public States read(String evidence, List<String> claimWords, Deadline deadline) {
      read.addAndGet(length(evidence) + claimWords.size());
      return reader.read(evidence, claimWords, deadline);
    }
  }
}
