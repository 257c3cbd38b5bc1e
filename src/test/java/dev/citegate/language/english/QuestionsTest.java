package dev.citegate.language.english;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Does Acme make pumps? | Acme does make pumps.
          does acme make pumps | acme make pumps.
          Isn't Acme a pump maker? | Acme is a pump maker.
          Are Acme pumps made in Ohio? | Acme pumps are made in Ohio.
          Is there a foundry in Dayton? | there is a foundry in Dayton.
          Can a pump run dry? | a pump can run dry.
          Is the bridge open or not? | the bridge is open.
          Acme makes pumps, right? | Acme makes pumps.
          Please check whether Acme makes pumps | Acme makes pumps
          Will Smith is an actor. | Will Smith is an actor.
          WHO declared a pandemic. | WHO declared a pandemic.
          When it rains, the bridge closes. | When it rains, the bridge closes.
          """)
  void aYesOrNoQuestionBecomesAStatement(String asked, String statement) {
    assertThat(Questions.toStatement(asked)).isEqualTo(statement);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Who founded Acme?",
        "what does acme make",
        "In which year was Acme founded?",
        "Acme was founded by whom?",
        "Is Acme in Ohio or Texas?",
        "Tell me about Acme.",
        "Acme"
      })
  void anOpenQuestionHasNoStatement(String asked) {
    assertThat(Questions.toStatement(asked)).isNull();
  }
}
