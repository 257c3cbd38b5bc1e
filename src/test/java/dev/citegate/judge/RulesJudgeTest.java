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
          Ana Ruiz was born in 1950. | Ana María Ruiz (born 3 May 1950) is a chemist. | SUPPORTS
          Ana Ruiz died in 2002. | Ana Ruiz (3 May 1950 – 1 June 2001) was a chemist. | CONTRADICTS
          Ana Ruiz was born in 1950. | Ana Ruiz (1950–1958) was a mayor. | NEUTRAL
          Ana Ruiz lives in Lima. | Ana Ruiz is a chemist who lives in Lima. | SUPPORTS
          Ana Ruiz lives in Lima. | Ana Ruiz is a friend of a chemist who lives in Lima. | NEUTRAL
          Ana Ruiz is Peruvian. | Ana Ruiz is a Peruvian chemist. | SUPPORTS
          Ana Ruiz is a French chemist. | Ana Ruiz is a Peruvian chemist. | CONTRADICTS
          Ana Ruiz is Peruvian. | Ana Ruiz is a French and Peruvian chemist. | SUPPORTS
          Ana Ruiz is French. | Ana Ruiz is a French teacher. | NEUTRAL
          Tides is a novel. | Tides is a long poem. | CONTRADICTS
          Tides is a film. | Tides is a film festival. | NEUTRAL
          Tides was directed by Bo Lind. | Tides is a film directed by Ana Ruiz and written by Bo Lind. | CONTRADICTS
          Tides was written by Bo Lind. | Tides is a film directed by Ana Ruiz and written by Bo Lind. | SUPPORTS
          Tides was released in 1990. | Tides is a film about a prisoner released in 1990. | NEUTRAL
          Ana Ruiz directed Tides. | Tides is a film directed by Ana Ruiz. | SUPPORTS
          Ana Ruiz lives in Lima. | Ruiz lives in Lima. | SUPPORTS
          Ana Ruiz lives in Lima. | Bo Ruiz is a chemist. Ruiz lives in Lima. | NEUTRAL
          Ana Ruiz was born in Lima. | Born in Lima, Ana Ruiz is a chemist. | SUPPORTS
          Ana Ruiz is a member of the board. | A member of the board, Ana Ruiz voted first. | SUPPORTS
          Mumbai is a port. | Mumbai, or Bombay, is a port. | SUPPORTS
          Carrots contain vitamin A. | Carrots contain vitamin C. | NEUTRAL
          Ana Ruiz was born in 1951. | Ana Ruiz was born in Lima on 3 May 1950. | CONTRADICTS
          Tides is a song by Ana Ruiz. | Tides is a song by the Peruvian singer Ana Ruiz. | SUPPORTS
          Tides is a song by Ana Ruiz. | Tides is a song by a friend of Ana Ruiz. | NEUTRAL
          Acme paid the fine. | Acme refused to pay the fine. | CONTRADICTS
          """)
  void aDescriptionIsReadForWhatItSaysOfItsSubject(String claim, String text, Stance expected) {
    assertThat(stance(claim, text)).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Acme makes centrifugal pumps, its founder says.",
        "Acme made centrifugal pumps.",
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
