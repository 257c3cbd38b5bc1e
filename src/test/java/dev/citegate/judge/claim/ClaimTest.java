package dev.citegate.judge.claim;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
    Claim claim = Claim.of(sent);

    assertThat(
            Objects.requireNonNullElse(claim.saidBy("Harbour Post"::equals), claim)
                .statement()
                .text())
        .matches("The Tern sank in 1998\\.?");
  }

  @Test
  void wordsAfterAResolvedPronounKeepTheirPlacesInTheClaimAsSent() {
    Claim claim =
        Claim.following(
            List.of("The old ferry was built in Graz."), "In 1998, it **carried** cars [1].");

    assertThat(claim.statement().text()).isEqualTo("In 1998, The old ferry carried cars.");
    assertThat(claim.statement().words())
        .extracting(word -> claim.asSent(word).text())
        .containsExactly("In", "1998,", "it", "it", "it", "carried", "cars [1].");
  }
}
