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
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Acme was founded by Ana Ruiz in 1950. | Acme was founded in 1950 by Ana Ruiz. | SUPPORTS
          Acme was founded in 1951 by Ana Ruiz. | Acme was founded by Ana Ruiz in 1950. | CONTRADICTS
          Acme was founded in 1950 by Ana Ruiz. | Acme was founded by Ana Ruiz, born in 1950. | NEUTRAL
          In 1950 Acme opened a mill. | Acme opened a mill in 1950. | SUPPORTS
          In 1950 Acme opened a mill. | Acme opened a mill in 1960 and a shop in 1950. | NEUTRAL
          Borel was bought by Acme. | Acme purchased Borel. | SUPPORTS
          Borel was bought by Acme. | Borel purchased Acme. | NEUTRAL
          Acme bought Borel in 1990. | Borel was bought by Acme in 1990. | SUPPORTS
          Acme bought Borel in 1990. | Acme was bought by Borel in 1990. | NEUTRAL
          Acme makes pumps. | Acme, which makes pumps, is based in Ohio. | SUPPORTS
          Acme makes pumps. | Acme's owner, which makes pumps, is based in Ohio. | NEUTRAL
          Ana Ruiz is a chemist. | Ana Ruiz, a chemist, has two sons. | SUPPORTS
          Ana Ruiz is a chemist. | Ana Ruiz, a chemist, and Bo Lind have left. | NEUTRAL
          Ana Ruiz is the mayor. | Ana Ruiz, the mayor, resigned in 1990. | NEUTRAL
          Acme was founded in 1950. | Acme, founded in 1951, is a maker of pumps. | CONTRADICTS
          Acme was founded in 1950. | Acme, founded in 1951, was established in 1950. | NEUTRAL
          Acme, a Swiss firm, was founded in 1950. | Acme is a Swiss firm founded in 1950. | SUPPORTS
          Acme, a Swiss firm, was founded in 1950. | Acme was founded in 1950. | NEUTRAL
          Acme, which makes pumps, is a firm. | Acme is a firm that makes pumps. | SUPPORTS
          Acme is a firm and was founded in 1950. | Acme is a firm founded in 1950. | SUPPORTS
          Acme is a bank and was founded in 1950. | Acme is a firm founded in 1950. | NEUTRAL
          Lima is the capital of Peru. | Lima is the capital and largest city of Peru. | SUPPORTS
          Lima is the capital of Peru. | Lima is the former capital and largest city of Peru. | NEUTRAL
          Tides came out in 1990. | Tides is a 1990 French film. | SUPPORTS
          Tides was released in 1991. | Tides is a 1990 French film. | NEUTRAL
          Tides was released in 1990. | Tides is a 1990 unreleased film. | NEUTRAL
          Tides was written by Ana Ruiz. | Tides is a novel by Ana Ruiz. | SUPPORTS
          Tides was written by Ana Ruiz. | Tides is a film by Ana Ruiz. | NEUTRAL
          Bo Lind acted in Tides. | Tides is a film directed by Ana Ruiz and starring Al Roy and Bo Lind. | SUPPORTS
          Ana Ruiz acted in Tides. | Tides is a film directed by Ana Ruiz and starring Bo Lind. | NEUTRAL
          Ana Ruiz got married in 1990. | Ana Ruiz is a chemist who married in 1990. | SUPPORTS
          Ana Ruiz got married in 1990. | Ana Ruiz married in 1980. | NEUTRAL
          Dayton is located in Ohio. | Dayton is a city in Montgomery County, Ohio. | SUPPORTS
          Dayton is the largest city in Ohio. | Dayton is the largest city in Montgomery County, Ohio. | NEUTRAL
          Ana Ruiz was born in Peru. | Ana Ruiz was born in Lima, Peru. | SUPPORTS
          Ana Ruiz was not born in Peru. | Ana Ruiz was not born in Lima, Peru. | NEUTRAL
          Ana Ruiz is a chemist. | Ana Ruiz アナ is a chemist. | SUPPORTS
          There is a port called Callao. | Callao is a busy port. | SUPPORTS
          There is a port called Callao. | Callao is not a port. | NEUTRAL
          Tides is a TV series. | Tides is a TV show. | SUPPORTS
          Bo Lind is a TV series. | Bo Lind is a TV show host. | NEUTRAL
          Acme sold Corex. | Acme bought Borel in 1990 but sold Corex. | SUPPORTS
          Acme sold Corex. | Acme learned that Borel bought Dax but sold Corex. | NEUTRAL
          Ana Ruiz is a chemist. | Ana Ruiz senior is a chemist. | NEUTRAL
          """)
  void aRewordingCountsOnlyIfItKeepsTheSense(String claim, String text, Stance expected) {
    assertThat(stance(claim, text)).isEqualTo(expected);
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
