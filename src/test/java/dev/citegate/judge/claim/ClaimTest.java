package dev.citegate.judge.claim;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClaimTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "The Tern sank in 1998 [1][2].",
        "- **The Tern** sank in 1998.[^a]",
        "The Tern sank in 1998 ([log](https://a.example/x)).",
        "The [Tern](https://a.example/Tern_(ship)) sank in 1998 (Rask et al., 2020).",
        "However, The Tern\r\n sank\u00A0in 1998【4†source】.",
        "“The Tern sank in 1998.”",
        "\u001B[32mThe Tern sank in 1998.\u001B[0m",
        "According to the article, The Tern sank in 1998.",
        "The Tern sank in 1998, according to Harbour Post."
      })
  void marksMarkupAndThePagesOwnNameAreNoPartOfAClaim(String sent) {
    assertThat(Claim.of(sent).withoutAttribution("Harbour Post"::equals).statement().text())
        .matches("The Tern sank in 1998\\.?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The firm opened in 1952, and now employs 410 people. | The firm opened in 1952. / The firm now employs 410 people.
          She died on May 3, 1950 in Dayton, Ohio. | She died on May 3, 1950 in Dayton, Ohio.
          The couple married in 2012, and their son, Bear, was born in 2013. | The couple married in 2012. / their son, Bear, was born in 2013.
          If it rains, the ferry stays in port and refunds all tickets. | If it rains, the ferry stays in port and refunds all tickets.
          """)
  void aClaimIsCutOnlyWhereEachPieceIsAssertedAlone(String claim, String facts) {
    assertThat(Claim.of(claim).facts())
        .extracting(fact -> fact.statement().text())
        .containsExactly(facts.split(" / ", -1));
  }
}
