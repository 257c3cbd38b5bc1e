package dev.citegate.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WordingTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "The Tern has sunk (Rask, 2024).",
        "The Tern has sunk (Holm & Vik, 2019a, p. 4; van Dam et al. 2020).",
        "The Tern has sunk [Holm et al., 2019].",
        "The Tern has sunk [1, p. 4][2, Table 3].",
        "The Tern has sunk [cite: 1, 2].",
        "[cite_start]The Tern has sunk.[1][dead link]",
        "The Tern has sunk.[better source needed]",
        "The Tern has sunk. \uE200cite\uE202turn0search0\uE202turn1view2\uE201",
        "The Tern has sunk. citeturn0search0turn0news12",
        "The Tern has sunk.:contentReference[oaicite:3]{index=3}",
        "The Tern has sunk [@rask2021; @holm2019, p. 4].",
        "The Tern has sunk~\\citep[p.~4]{rask}.",
        "The Tern has sunk \\url{https://a.example/x}.",
        "The Tern has sunk.12",
        "The Tern has sunk ([[PDF] Old? A look](https://a.example/x#:~:text=The Tern,quay)).",
        "The Tern has sunk (see https://a.example/x).",
        "The Tern has sunk, according to [2].",
        "(1) The Tern[1]has sunk [2], [3]."
      })
  void aCitationIsNoPartOfAClaim(String sent) {
    Wording wording = Wording.of(sent);
    assertThat(wording.text()).isEqualTo("The Tern has sunk.");
    assertThat(wording.asSent(4, 8).text()).isEqualTo("Tern");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "The treaty was signed (Paris, 1850).",
        "The treaty was signed (Ghent, 1994).",
        "It won gold (Tokyo, 2021).",
        "It won gold (Norway, 1994).",
        "The yard closed (Graz, 1850).",
        "Sales peaked (March, 2020).",
        "The default is https://a.example/x.",
        "The range is [1, 500].",
        "It needs Python 3.12",
        "It covers 5 m² [sic]."
      })
  void whatOnlyLooksLikeOneStays(String sent) {
    assertThat(Wording.of(sent).text()).isEqualTo(sent);
  }
}
