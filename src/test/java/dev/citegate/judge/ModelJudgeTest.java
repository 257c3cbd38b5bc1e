package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.citegate.document.Document;
import dev.citegate.json.Json;
import dev.citegate.judge.Excerpt.Relevance;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.SharedData;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ModelJudgeTest extends HardCases {
  private static final String TABLE =
      """
      <table><tr><th>Model</th><th>Price</th><th>Weight (kg)</th></tr>
      <tr><td>K40</td><td>$300</td><td>18</td></tr>
      <tr><td>K60</td><td>$450</td><td>26</td></tr></table>""";

  @Override
  Judge judge() {
    return RealModels.judge();
  }

  @ParameterizedTest
  @CsvSource({
    "The K40 weighs 18 kg., SUPPORTS",
    "The price of the K60 is $450., SUPPORTS",
    "The K40 weighs 26 kg., CONTRADICTS",
    "The price of the K60 is $300., CONTRADICTS",
    "The K80 weighs 18 kg., NEUTRAL"
  })
  void aTableRowIsReadWithItsHeaders(String claim, Stance expected) {
    assertThat(stance(claim, TABLE)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Acme makes pumps. | The company has manufactured pumps since 1952. | SUPPORTS
          Is Acme based in Ohio? | The firm has its headquarters in Dayton, Ohio. | SUPPORTS
          The fee rose to $10. | Acme raised the fee from $5 to $10. | SUPPORTS
          The fee is at least $5. | Acme charges a fee of $5 to $10. | SUPPORTS
          Acme charges between $5 and $10. | Acme has fees that run from $5 to $10. | SUPPORTS
          Acme is still trading. | Acme went bankrupt and closed for good last spring. | CONTRADICTS
          Acme's profits rose last year. | Last year Acme saw its profits fall sharply. | CONTRADICTS
          Acme has 1,250 employees. | A staff of 1,205 works for Acme. | CONTRADICTS
          The licence ends when the fee goes unpaid. | If the fee goes unpaid, the licence ends. | SUPPORTS
          Acme makes pumps. | If you need one, Acme makes pumps. | SUPPORTS
          Shell makes pumps. | The company has manufactured pumps since 1952. | NEUTRAL
          Acme Motors makes pumps. | Borel Motors makes pumps. | NEUTRAL
          The museum is open on Mondays. | <p>The museum is open every day, including Mondays.</p><p>Note that the museum is closed on Mondays.</p> | MIXED
          The Pro plan costs $10 per month. | <table><tr><th>Plan</th><th>Price</th><tr><td>Basic<td>$10 per month<tr><td>Pro<td>$25 per month</table> | CONTRADICTS
          Does Acme make centrifugal pumps? | Acme makes centrifugal pumps in Ohio. | SUPPORTS
          Is it true that Acme makes pumps? | Acme, a family firm, makes valves and pumps. | SUPPORTS
          Acme opened a foundry in 1961. | In 1961, Acme opened a foundry. | SUPPORTS
          Acme makes pumps. | Acme is a family firm. It makes pumps. | SUPPORTS
          Does Acme make centrifugal pumps? | Acme no longer makes centrifugal pumps. | CONTRADICTS
          Was Acme founded in 1952? | Acme was founded on 3 May 1952. | SUPPORTS
          Acme makes pumps. | Myth: Acme makes pumps. Fact: Acme does not make pumps. | CONTRADICTS
          Acme makes pumps in Peru. | The company has manufactured pumps since 1952. | NEUTRAL
          """)
  void aParaphraseIsUnderstood(String claim, String text, Stance expected) {
    assertThat(assess(claim, Pages.article("Acme", text)).stance()).isEqualTo(expected);
  }

  @Test
  void aClaimSpreadOverTwoSentencesCitesBoth() {
    Finding finding =
        assess(
            "Acme was founded in 1952 and has 300 employees.",
            Pages.article(
                "Acme", "<p>Acme was founded in 1952.</p><p>Today Acme employs 300 people.</p>"));
    assertThat(finding.stance()).isEqualTo(Stance.SUPPORTS);
    assertThat(Pages.excerpts(finding))
        .extracting(Excerpt::relevance)
        .containsExactly(Relevance.SUPPORTING, Relevance.SUPPORTING);
  }

  @Test
  void aTitleAloneCarriesNoStance() {
    assertThat(
            assess(
                    PUMPS,
                    Pages.article(
                        "Acme makes centrifugal pumps", "Parking is scarce, so take the bus."))
                .stance())
        .isEqualTo(Stance.NEUTRAL);
  }

  @Test
  void theSameInputGivesTheSameSupportOnEveryThread() {
    Document page =
        Pages.article(
            "Acme", "The company has manufactured pumps since 1952. It sells valves too.");
    assertThat(Parallel.map(List.of(1, 2, 3), run -> assess("Acme makes pumps.", page).support()))
        .containsOnly(assess("Acme makes pumps.", page).support());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The bridge is open. | The bridge is open only to walkers.
          The seal is waterproof. | The seal is waterproof except at the valve.
          Borel sells boats. | Borel sells boat trailers.
          The port closed 12 berths. | The port is preparing to close 12 berths to cut its losses.
          The city bans scooters. | The city's ban on scooters took effect in May. A court overturned it in June.
          All of the pumps passed the test. | Some of the pumps passed the test.
          fan.speed defaults to 9. | <h2>fan.speed</h2><p>How fast the fan turns. Default: 0.</p><h2>fan.maxSpeed</h2><p>The speed that the fan may reach.</p><p>Default: 9.</p>
          """)
  void aLimitAPlanOrTheSectionNextDoorDoesNotSupport(String claim, String text) {
    assertThat(stance(claim, text)).isNotEqualTo(Stance.SUPPORTS);
  }

  @Test
  void aClaimThatIsHalfThereSaysWhichHalfAndWhatIsMissing() {
    Finding finding =
        assess(
            "😀 Acme was founded in 1952 [1], and sells its pumps in Peru.",
            Pages.article("Acme", "Acme was founded in 1952. It has one foundry."));
    assertThat(finding.reason()).isEqualTo(Finding.Reason.PARTLY_SUPPORTED);
    assertThat(finding.support()).isLessThan(0.5);
    assertThat(finding.missing()).containsExactly("Peru");
    assertThat(finding.parts())
        .extracting(Finding.Part::text, Finding.Part::end, Finding.Part::stance)
        .containsExactly(
            tuple("😀 Acme was founded in 1952", 26, Stance.SUPPORTS),
            tuple("sells its pumps in Peru", 59, Stance.NEUTRAL));
  }

  @Test
  void aPageAboutSomethingElseIsNotFoundAndNotQuoted() {
    Finding finding =
        assess(
            "Acme makes pumps in Ohio.",
            Pages.article("Floods", "The river rose overnight. The bridge was closed."));
    assertThat(finding.reason()).isEqualTo(Finding.Reason.NOT_FOUND);
    assertThat(finding.excerpts()).isEmpty();
  }

  @Test
  void aShortPageIsNotPaddedWithItsMenu() {
    Finding finding =
        assess(
            "The Acme K40 pump weighs 18 kg.",
            Pages.html(
                """
                <title>The Acme K40 pump</title><nav><a href=/p>Products</a> <a href=/n>News</a></nav>
                <main><p>The K40 weighs 18 kg.</p></main><footer><p>All rights reserved.</p></footer>"""));
    assertThat(Pages.excerpts(finding))
        .extracting(Excerpt::text)
        .containsExactly("The K40 weighs 18 kg.");
  }

  @Test
  void everySharedKindComesOutRight() throws IOException {
    var softly = new SoftAssertions();
    for (String line : Files.readAllLines(SharedData.require("cases/verdicts.jsonl"))) {
      JsonNode each = Json.MAPPER.readTree(line);
      Stance stance =
          assess(each.get("claim").asString(), Pages.html(each.get("html").asString())).stance();
      String want = each.get("want").asString();
      Stance named = want.endsWith("supported") ? Stance.SUPPORTS : Stance.CONTRADICTS;
      softly
          .assertThat(stance == named)
          .as("%s: %s", each.get("kind"), stance)
          .isEqualTo(!want.startsWith("not "));
    }
    softly.assertAll();
  }
}
