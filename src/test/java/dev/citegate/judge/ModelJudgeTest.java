package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.extract.Document;
import dev.citegate.judge.Excerpt.Relevance;
import dev.citegate.judge.onnx.RealModels;
import dev.citegate.work.Parallel;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelJudgeTest extends HardCases {
  private static Judge judge;

  @BeforeAll
  static void open() {
    judge = Judge.open(RealModels.require());
  }

  @AfterAll
  static void close() {
    if (judge != null) {
      judge.close();
    }
  }

  @Override
  Judge judge() {
    return judge;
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
          Shell makes pumps. | The company has manufactured pumps since 1952. | NEUTRAL
          Acme Motors makes pumps. | Borel Motors makes pumps. | NEUTRAL
          The museum is open on Mondays. | <p>The museum is open every day, including Mondays.</p><p>Note that the museum is closed on Mondays.</p> | MIXED
          The Pro plan costs $10 per month. | <table><tr><th>Plan</th><th>Price</th><tr><td>Basic<td>$10 per month<tr><td>Pro<td>$25 per month</table> | CONTRADICTS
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
    assertThat(finding.excerpts())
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
  void theSameInputGivesTheSameFindingOnEveryThread() {
    Document page =
        Pages.article(
            "Acme", "The company has manufactured pumps since 1952. It sells valves too.");
    assertThat(Parallel.map(List.of(1, 2, 3), run -> assess("Acme makes pumps.", page)))
        .containsOnly(assess("Acme makes pumps.", page));
    assertThat(judge.method()).isEqualTo(Judge.Method.MODEL);
    assertThat(judge.degraded()).isFalse();
  }
}
