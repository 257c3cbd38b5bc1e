package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.model.onnx.Models;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.model.onnx.RecordingModel;
import dev.citegate.testing.TestSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the inference model is spared, and what it must still be shown. */
class SkippedWorkTest {
  private static final String OPEN = "The Acme museum is open on Mondays.";
  private static final String BACKGROUND =
      """
      <p>The Acme museum stands beside the river in Dayton, and shows pumps from many lands.
      Visitors to the Acme museum can park behind the old foundry and walk through the garden.
      The museum shop sells posters, models and books about the history of pumps.</p>""";

  private final RecordingModel inference = new RecordingModel(RealModels.models().inference());

  @ParameterizedTest
  @CsvSource({
    "The Acme museum opened in 1952., SUPPORTS",
    "The Acme museum opened in 1925., CONTRADICTS"
  })
  void aClaimThatOneSentenceSettlesTakesOneShortPass(String claim, Stance expected) {
    assertThat(assess(claim, "The Acme museum opened in 1952.").stance()).isEqualTo(expected);
    assertThat(inference.read()).singleElement().asString().doesNotContain("foundry");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "That is no longer so.",
        "However, the doors stay locked.",
        "We were mistaken.",
        "That changed in March.",
        "Just kidding!"
      })
  void aSentenceThatMayTakeTheBestOneBackIsStillRead(String doubt) {
    assess(OPEN, OPEN + " " + doubt);
    assertThat(inference.read()).anyMatch(text -> text.contains(doubt));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Here is a common misconception.", "Picture a better town."})
  void aRemarkThatIntroducesTheBestSentenceIsStillRead(String remark) {
    assess(OPEN, remark + " " + OPEN);
    assertThat(inference.read()).anyMatch(text -> text.contains(remark));
  }

  @Test
  void aRivalFigureIsStillRead() {
    assess("The Acme museum has 300 pumps.", "The Acme museum has 300 pumps. A recount gave 280.");
    assertThat(inference.read()).anyMatch(text -> text.contains("A recount gave 280."));
  }

  @Test
  void aPageThatDisagreesWithItselfIsMixedHoweverSureItsBestSentenceIs() {
    Finding finding =
        assess(OPEN, OPEN + "</p><p>Parking is free.</p><p>The Acme museum is closed on Mondays.");
    assertThat(finding.stance()).isEqualTo(Stance.MIXED);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Is the Acme museum open on Mondays?",
        "The Acme museum is open on Fridays and holidays."
      })
  void aQuestionOrAnUnsettledClaimGetsAllTheEvidence(String claim) {
    assess(claim, OPEN);
    assertThat(inference.read()).anyMatch(text -> text.contains("foundry"));
  }

  @Test
  void aClaimThatCanGetNoVerdictIsNotReadAgainstAllTheEvidence() {
    Finding finding = assess("Borel owns the museum in Dayton.", OPEN);
    assertThat(finding.stance()).isEqualTo(Stance.NEUTRAL);
    assertThat(finding.missing()).containsExactly("Borel");
    assertThat(inference.read()).singleElement().asString().doesNotContain("foundry");
  }

  private Finding assess(String claim, String opening) {
    Settings.Evidence settings = TestSettings.of().evidence();
    var models = new Models(RealModels.models().reranker(), inference);
    Judge judge = Judge.using(settings, models, Calibration.fitted());
    return Pages.assess(
        judge,
        claim,
        Pages.article("Acme museum", "<p>" + opening + "</p>" + BACKGROUND),
        settings);
  }
}
