package dev.citegate.language.english;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.TextRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Does Acme make pumps? | Does Acme make pumps?
          does acme make pumps | does acme make pumps
          Is the bridge open or not? | Is the bridge open or not?
          Is it true that Acme makes pumps? | Acme makes pumps?
          Acme makes pumps, right? | Acme makes pumps
          Please check whether Acme makes pumps | Acme makes pumps
          Will Smith is an actor. | Will Smith is an actor.
          WHO declared a pandemic. | WHO declared a pandemic.
          What makes it quiet is its seal. | What makes it quiet is its seal.
          When it rains, the bridge closes | When it rains, the bridge closes
          When it rains, the bridge closes. | When it rains, the bridge closes.
          """)
  void aStatementOrAYesOrNoQuestionIsJudgedWithoutItsLeadIn(String asked, String judged) {
    TextRange range = Questions.judgeable(asked);

    assertThat(asked.substring(range.start(), range.end())).isEqualTo(judged);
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
    assertThat(Questions.judgeable(asked)).isNull();
  }
}
