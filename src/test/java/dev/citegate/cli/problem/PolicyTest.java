package dev.citegate.cli.problem;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.bench.verdicts.Result;
import dev.citegate.cli.Workspace;
import dev.citegate.source.lookup.ServiceStandIns;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PolicyTest extends Workspace {
  private static final Map<String, String> DRAFTS =
      Map.of(
          "contradicted", FALSE,
          "dead", "The Tern was built in 1998 URL/tern URL/gone.",
          "unsupported", "The Tern sank URL/tern.",
          "unreadable", "The Tern sank URL/closed.");
  private static final String QUOTE = "The master said “the hull is rotten and needs much work” ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See URL/tern",
        "See also: <URL/tern>.",
        "See URL/tern for details.",
        "See [1].\n\n[1]: URL/tern",
        "# Boats\n\nWe run a ferry.\n\n## Help\n\nSee URL/tern.",
        "# Boats\n\n- [Tern](URL/tern)\n- URL/tern#hull",
        "[![Build](URL/build.svg)](URL/tern)\n\nWe run a ferry.",
        "We run a ferry.\n\n- [Notes](notes.md)"
      })
  void aFileThatOnlyPointsPassesWhileItsLinksWork(String draft) {
    save("notes.md", "The Tern is a ferry.");
    assertThat(checkDraft(draft, "--strict").out()).contains("Passed: no problems");
    assertThat(checkDraft(draft.replace("/tern", "/gone").replace("notes.md", "gone.md")).out())
        .contains("dead link", "Failed")
        .doesNotContain("nothing judged");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "See [1].",
        "## Sources\n\n- URL/tern",
        "Source: URL/tern\n\nThe Tern sank.",
        "URL/tern\n\nThe Tern sank.",
        "See URL/tern.\n\nThe Tern sank URL/closed."
      })
  void sourcesThatJudgedNothingDoNotPass(String draft) {
    assertThat(checkDraft(draft).status()).isEqualTo(2);
  }

  @Test
  void aConfigInAnotherEncodingIsNamed() throws IOException {
    Files.writeString(folder.resolve("citegate.toml"), "fail_on = []", StandardCharsets.UTF_16);
    assertThat(checkDraft(TRUE).err()).contains("citegate.toml: it is not saved as UTF-8");
  }

  @Test
  void anIgnoredFileMayBeNamedFromTheWorkingFolder() {
    save("citegate.toml", "ignore_files = ['./draft.md']");
    assertThat(checkDraft(FALSE).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"contradicted, 1", "dead, 1", "unsupported, 0", "unreadable, 0"})
  void aKindFailsIfItIsChosenAndIsAWarningIfNot(String kind, int byDefault) {
    String draft = TRUE + "\n\n" + DRAFTS.get(kind);
    String others =
        DRAFTS.keySet().stream()
            .filter(each -> !each.equals(kind))
            .collect(Collectors.joining(","));

    assertThat(checkDraft(draft).status()).isEqualTo(byDefault);
    assertThat(checkDraft(draft, "--fail-on", kind).status()).isOne();
    assertThat(checkDraft(draft, "--strict").status()).isOne();
    Result passed = checkDraft(draft, "--fail-on", others);
    assertThat(passed.status()).isZero();
    assertThat(passed.out()).contains("draft.md:3: ", "(warning)", "Passed: 1 warning.");
  }

  @Test
  void anInventedQuotationFailsButNotATermOrWordsThatAnUnreadSourceMayHave() {
    assertThat(checkDraft(QUOTE + "URL/tern.").out()).contains(":1: misquoted", "Failed");
    assertThat(checkDraft(QUOTE + "URL/tern.", "--fail-on", "dead").status()).isZero();
    assertThat(checkDraft(QUOTE + "URL/tern URL/closed.").status()).isZero();
    assertThat(checkDraft("He said “the hull is sound and needs no work” URL/tern.").status())
        .isZero();
    assertThat(checkDraft("The Tern is a “roll on car ferry” URL/tern.").status()).isZero();
    assertThat(
            checkDraft(
                    "Of the “car ferry”, he said “the hull is sound and needs much work” URL/tern.")
                .status())
        .isOne();
  }

  @Test
  void aReferenceThatIsAnotherWorkFails() {
    var services = new ServiceStandIns(site, url);
    String[] settings = services.settings();
    for (int at = 0; at < settings.length; at += 2) {
      environment.put(settings[at], settings[at + 1]);
    }
    services.inCrossref(ServiceStandIns.kelp());
    services.resolves(ServiceStandIns.DOI, url + "/closed");
    String draft =
        ServiceStandIns.FINDING
            + " [1]\n\n## References\n\n1. %s https://doi.org/"
            + ServiceStandIns.DOI;
    String other =
        "Holm, T. (2011). Corrosion of ferry hulls in brackish water. Ship Review, 3, 1–9.";

    assertThat(checkDraft(draft.formatted(ServiceStandIns.ENTRY)).status()).isZero();
    int asked = services.asked().size();
    assertThat(checkDraft(draft.formatted(ServiceStandIns.ENTRY)).status()).isZero();
    assertThat(services.asked()).hasSize(asked);
    assertThat(checkDraft(draft.formatted(other)).out())
        .contains(":1: reference mismatch", "Failed");
    assertThat(checkDraft(draft.formatted(other), "--fail-on", "dead").status()).isNotEqualTo(1);
  }

  @Test
  void theLeastSupportFailsWhatFallsShortOfIt() {
    assertThat(checkDraft(TRUE, "--min-support", "0.5").status()).isZero();
    assertThat(checkDraft(DRAFTS.get("unsupported"), "--min-support", "0.5").status()).isOne();
  }

  @Test
  void aDraftThatCitesNeverPassesUnjudged() {
    Result result = checkDraft("The Tern sank. \uE200cite\uE202turn0search0\uE201", "--strict");
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("no sentence could be judged");
    assertThat(checkDraft("The Tern sank [1].", "--fail-on", "none").status()).isEqualTo(2);
    assertThat(checkDraft("The Tern sank URL/gone.").status()).isOne();
    assertThat(checkDraft("See [the list](URL/tern).").status()).isZero();
    assertThat(checkDraft("Nothing is cited.", "--strict").status()).isZero();
  }

  @Test
  void aSentenceThatOnlyItsParagraphCitesForFailsOnlyIfItIsContradicted() {
    var unconfirmed = checkDraft("The Tern sank. " + TRUE, "--strict");
    assertThat(unconfirmed.status()).isZero();
    assertThat(unconfirmed.out())
        .contains("Not listed: 1 unconfirmed sentence that only a paragraph");
    assertThat(checkDraft(TRUE).out()).doesNotContain("Not listed");
    assertThat(checkDraft("The Tern was built in 1989. " + TRUE).status()).isOne();
  }

  @Test
  void theConfigHoldsTheChoicesAndTheCommandLineOutranksIt() {
    save("citegate.toml", "fail_on = [\"unsupported\"] # Ours\r\n");
    assertThat(checkDraft(FALSE).status()).isZero();
    assertThat(checkDraft(DRAFTS.get("unsupported")).status()).isOne();
    assertThat(checkDraft(FALSE, "--fail-on", "contradicted").status()).isOne();
  }

  @ParameterizedTest
  @ValueSource(strings = {"URL/gone", "URL/", "127.0.0.1", "*/gon*"})
  void anIgnoredUrlIsNotAskedForAndFailsNothing(String pattern) {
    save("citegate.toml", "ignore_urls = ['" + pattern + "']");
    assertThat(checkDraft("The Tern sank URL/gone.", "--strict").status()).isZero();
    assertThat(site.targets()).isEmpty();
  }

  @Test
  void aPatternDoesNotCoverALongerName() {
    save("citegate.toml", "ignore_urls = ['URL/go', '127.0.0']");
    assertThat(checkDraft("The Tern sank URL/gone.").status()).isOne();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          failon = ["dead"]   | failon in citegate.toml is unknown
          fail_on = ["deadd"] | has "deadd"
          fail_on = 3         | must be a list
          min_support = "a"   | from 0 to 1
          fail_on = [dead     | citegate.toml:1 is not TOML
          """)
  void aMistakeInTheConfigIsNamed(String toml, String cause) {
    save("citegate.toml", toml);
    Result result = checkDraft(TRUE);
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains(cause);
  }
}
