package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.citegate.document.Document;
import dev.citegate.json.Json;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.judge.quote.Excerpt.Relevance;
import dev.citegate.judge.score.Head;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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
        .extracting(
            part -> part.words().sent().text(),
            part -> part.words().sent().end(),
            Finding.Part::stance)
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

  /** The cases are model-labelled. A page's title should make no difference to any of them. */
  @ParameterizedTest
  @ValueSource(
      strings = {"", "<title>Notice</title>", "<title>Latest updates | Harbour Post</title>"})
  void everyKindComesOutRight(String title) throws IOException {
    var softly = new SoftAssertions();
    for (String line : Files.readAllLines(Path.of("src/test/resources/judge/kinds.jsonl"))) {
      JsonNode each = Json.MAPPER.readTree(line);
      Document page =
          Pages.html(title + "<main><article>" + each.get("html").asString() + "</article></main>");
      Finding finding = assess(each.get("claim").asString(), page);
      String want = each.get("want").asString();
      Stance named = want.endsWith("supported") ? Stance.SUPPORTS : Stance.CONTRADICTS;
      softly
          .assertThat(
              finding.stance() != Stance.MIXED
                  && (finding.stance() == named) != want.startsWith("not "))
          .as("%s: %s at %s", each.get("kind"), finding.stance(), finding.support())
          .isTrue();
    }
    softly.assertAll();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      The ferry Tern, built in Graz in 1952, carries 210 people. | 210 | The Tern carries 180 people.
      The ferry Tern, built in Linz in 1952, carries 180 people. | Linz | The Tern was built in Graz in 1952.
      """)
  void aWrongFigureOrNameIsPointedAtAndTheRightOneIsQuoted(
      String claim, String wrong, String excerpt) {
    Finding finding =
        assess(
            claim,
            Pages.article(
                "Fleet",
                "<p>The ferry Tern sails twice a day.</p><p>The Tern was built in Graz in 1952.</p><p>The Tern carries 180 people.</p>"));

    assertThat(finding.stance()).isEqualTo(Stance.CONTRADICTS);
    assertThat(finding.doubts().getFirst().sent().text()).isEqualTo(wrong);
    assertThat(Pages.excerpts(finding).getFirst().text()).isEqualTo(excerpt);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Acme's sales grew by 25%. | Acme's sales grew from $80 million to $100 million. | true
      Acme's sales grew by 20%. | Acme's sales grew from $80 million to $100 million. | false
      Acme has 40 more shops than Borel. | Acme has 445 shops. Borel has 405 shops. | true
      Borel has 40 more shops than Acme. | Acme has 445 shops. Borel has 405 shops. | false
      Ana Ruiz led Acme for 12 years. | Ana Ruiz led Acme from 1998 until 2010. | true
      Turnout rose by 3.6 percentage points. | Turnout rose from 60.1% to 63.7%. | true
      Turnout rose by 3.6%. | Turnout rose by 3.6 percentage points. | false
      The link runs at 100 MB/s. | The link runs at 100 Mb/s. | false
      Rail made a profit of $378,000. | <table><tr><th>Unit<th>Profit<tr><td>Rail<td>($378,000)<tr><td>Freight<td>$92,000</table> | false
      Rail lost $378,000. | <table><tr><th>Unit<th>Profit<tr><td>Rail<td>($378,000)<tr><td>Freight<td>$92,000</table> | true
      Staff get 30 days of leave. | Staff in Norway get 20 days of leave. Staff in Sweden get 30 days of leave. | false
      The hull was inspected. | <p>☐ The hull was inspected.</p><p>☒ The engine was inspected.</p> | false
      """)
  void figuresAreComputedAndLimitsKept(String claim, String text, boolean supported) {
    assertThat(stance(claim, text) == Stance.SUPPORTS).isEqualTo(supported);
  }

  @Test
  void aSupportedClaimHasNoDoubts() {
    assertThat(assess(PUMPS, Pages.article("Acme", PUMPS)).doubts()).isEmpty();
  }

  @Test
  void textThatMayBeHiddenCarriesNoVerdict() {
    Finding finding =
        assess(
            PUMPS,
            Pages.html(
                "<style>.c{position:absolute;left:9999px}</style><main><p>The works stand by the river, and are open all week.</p><p class=c>"
                    + PUMPS
                    + "</p></main>"));

    assertThat(finding.stance()).isEqualTo(Stance.NEUTRAL);
    assertThat(finding.reason()).isEqualTo(Finding.Reason.UNCERTAIN);
  }

  @Test
  void theHeadWasTrainedOnTheGraphThatIsShipped() {
    assertThat(Head.shipped().model()).isEqualTo(RealModels.models().reader().name());
  }
}
