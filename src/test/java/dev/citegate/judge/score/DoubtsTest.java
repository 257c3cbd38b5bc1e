package dev.citegate.judge.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DoubtsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      The firm opened in 1952, and now employs 410 people. | The firm opened in 1952 / now employs 410 people
      She died on May 3, 1950 in Dayton, Ohio, aged ninety. | She died on May 3, 1950 in Dayton, Ohio, aged ninety.
      The firm of Rask and Varga makes small pumps. | The firm of Rask and Varga makes small pumps.
      """)
  void aClaimIsCutAtTheEndsOfItsClauses(String claim, String clauses) {
    Statement statement = Claim.of(claim).statement();
    var doubts =
        new Doubts(statement, new Score(0, 0, Collections.nCopies(statement.words().size(), 0.0)));

    assertThat(doubts.clauses())
        .extracting(clause -> statement.written(clause.range()))
        .containsExactly(clauses.split(" / ", -1));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        " ",
        "?",
        "a",
        "🙂",
        "🙂 🙂",
        "!!! ...",
        "** **",
        "[1]",
        "\u200B \u200B",
        "— — — — — — —",
        "Is ?",
        "Is it true that ?"
      })
  void anyClaimThatIsJudgedHasAPhraseAndAClause(String asked) {
    Claim claim = Claim.of(asked);
    var doubts =
        new Doubts(
            claim.statement(),
            new Score(0, 0, claim.statement().words().stream().map(word -> 0.9).toList()));

    if (claim.obstacle() == null) {
      assertThat(doubts.phrases(0)).isNotEmpty();
      assertThat(doubts.clauses()).isNotEmpty();
    }
  }

  @Test
  void doubtedWordsAreJoinedWorstFirstAndAFigureIsKeptWhole() {
    Statement statement = Claim.of("Acme (a Swiss maker) has raised $5 million.").statement();
    var doubts =
        new Doubts(statement, new Score(0, 0, List.of(0.1, 0.1, 0.7, 0.6, 0.1, 0.1, 0.9, 0.1)));

    assertThat(doubts.phrases(0.3))
        .extracting(phrase -> statement.written(phrase.range()))
        .containsExactly("$5 million", "Swiss maker");
    assertThat(doubts.phrases(0.95)).isEmpty();
  }
}
