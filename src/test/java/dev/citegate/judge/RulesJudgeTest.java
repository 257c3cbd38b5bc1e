package dev.citegate.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.TestSettings;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesJudgeTest extends HardCases {
  private static final Judge JUDGE = Judge.open(TestSettings.of("REASONER", "rules").evidence());

  @AfterAll
  static void close() {
    JUDGE.close();
  }

  @Override
  Judge judge() {
    return JUDGE;
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Acme employs 5 people. | Acme employs 5-10 people.
          There are 10 workers at Acme. | There are 5-10 workers at Acme.
          The fee is $5. | The fee is $5 to $10.
          The fee is $5. | The fee is $5 – $10.
          """)
  void oneEndOfARangeIsNotRestatedByTheRange(String claim, String text) {
    assertThat(stance(claim, text)).isEqualTo(Stance.NEUTRAL);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Acme makes centrifugal pumps, its founder says.",
        "Acme made centrifugal pumps.",
        "Acme makes centrifugal pumps only on paper.",
        "Acme makes seals for centrifugal pumps.",
        "Acme makes centrifugal pump seals.",
        "Acme makes valves and buys centrifugal pumps.",
        "A supplier of Acme makes centrifugal pumps.",
        "Acme does not make centrifugal pumps in Ohio.",
        "Borel bought Acme. It makes centrifugal pumps."
      })
  void anythingShortOfARestatementSettlesNothing(String text) {
    assertThat(stance(PUMPS, text)).isEqualTo(Stance.NEUTRAL);
  }
}
