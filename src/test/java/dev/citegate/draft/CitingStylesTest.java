package dev.citegate.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.ListedSource;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CitingStylesTest {
  private static final String WORKS_CITED =
      "¶¶It is old.1¶¶#### **Works cited**¶¶1. Tern \\- Post, accessed May 3, 2025, [URL_A](URL_A)  ¶2. accessed May 3, 2025, [URL_B](URL_B)";
  private static final String BY_AUTHOR =
      "¶¶## Bibliography¶¶Holm, A., & Vik, B. (2019). Ferries are green. *Review*, 4(2). URL_B¶¶Holm, A. (2019). *Quays*. Quay Press.¶¶Råsk, C. (2021a). Boats. URL_A¶World Ferry Council. (n.d.). Fleet. URL_C";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          It sank.2 pumpctl failed.1 => It sank. {mark b} / pumpctl failed. {mark a}
          It sank in 1998.2 Nobody knew. => It sank in 1998. {mark b}
          It rose by 3.5%.2 => It rose by 3.5%. {mark b}
          It needs Python 3.9.2 The rest is free. => It needs Python 3.9. {mark b}
          It is “very old.”2 => It is "very old." {mark b}
          It came from a local yard 2, which shut. => It came from a local yard, which shut. {mark b}
          It sank.7 => It sank. {mark [7]}
          | Boat | Seats |¶|-|-|¶| **Tern** 2 | 1 | => The Seats of Tern is 1. {mark b}
          | Boat | Seats | Source |¶|-|-|-|¶| Tern | 2.1 | 1, 2 | => The Seats of Tern is 2.1. {mark a b}
          Gemini 2.1 Pro, in Fig.2 and Phase 2, has a crew of 2, and 2 or 3 decks at 1.2 => ¬¬
          ### **1.2 The Tern**¶¶It carries 2, as Appendix A.1 Boats says¶2. Buy one => ¬¬
          It sank.1,2 It serves the U.S.2 It left in Q3 2024.1 => It sank. {mark a b} / It serves the U.S. {mark b} / It left in Q3 2024. {mark a}
          It has vitamin C.2 Few know. => It has vitamin C. {mark b}
          - Python 3.1¶- Windows 2, and version 2024.1 => ¬¬
          """)
  void aBareNumberIsAMarkAndAFigureIsNot(String answer, String cited) {
    assertThat(cited(answer + WORKS_CITED))
        .isEqualTo((cited.isEmpty() ? "" : cited + " / ") + "It is old. {mark a}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          It sank (Råsk, 2021a, p. 4). => It sank. {mark a}
          It sank (see Rask 2021a; Holm & Vik, 2019). => It sank. {mark a b}
          It sank [Holm et al., 2019]. => It sank. {mark b}
          It sank (Holm, 2019). => It sank. {mark entry}
          Later, Holm and Vik (2019) saw it sink. => Later, Holm and Vik saw it sink. {mark b}
          It sank (World Ferry Council, n.d.). => It sank. {mark c}
          It sank (WFC, n.d.). => It sank. {mark c}
          It sank (Råsk 42). => It sank. {mark a}
          It sank [@rask2021a]. => It sank. {mark a}
          It sank (Dahl, 2020). => It sank. {mark [Dahl, 2020]}
          It was signed (Paris, 1850) in May (Råsk, 2021a). => It was signed (Paris, 1850) in May. {mark a}
          """)
  void anAuthorAndYearCiteTheirEntry(String answer, String cited) {
    assertThat(cited(answer + BY_AUTHOR)).isEqualTo(cited);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It sank. \uE200cite\uE202turn0search0\uE201",
        "It sank. citeturn0search0",
        "\uE200entity\uE202[\"ship\",\"It\",0]\uE201 sank [see @turn0search0, pp. 3-4].",
        "It sank~\\citep[p.~4]{turn0search0}.",
      })
  void anIdIsCitedInAnyToolsSyntax(String answer) {
    var source = new ListedSource("turn0search0", Reference.to(Drafts.written("URL_A")));
    assertThat(Drafts.cited(Draft.of(answer, List.of(source)))).isEqualTo("It sank. {mark a}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "It sank [1, Table 3].¶¶## 5. References¶¶All were read in May.¶¶1. List, URL_A",
        "It sank (1).¶¶**6. Sources Consulted**¶¶1) List. URL_A",
        "It sank [2].¶¶# Sources¶## Books¶1. Boats URL_B¶## News sources¶2. The Tern has sunk. URL_A",
        "It sank [1].¶¶References¶==========¶¶| # | Title | URL |¶|-|-|-|¶| [1] | List | URL_A |",
        "It sank [1].¶¶Where this is from¶¶1. List - URL_A",
        "It sank [1].¶¶参考文献：¶[1] URL_A - The Tern has sunk",
        "It sank [1].¶¶### References¶[1] Post, \"Tern,\" May 2024.¶¶## References¶[1] URL_A",
        "It sank [Rask 2021].¶¶Here are the sources I used:¶- [Rask 2021] Boats. URL_A",
        "It sank.[1][dead link]¶¶[1]: URL_A",
        "It sank.[^1_1]¶<span style=\"display:none\">[^1_2]</span>¶¶[^1_1]: URL_A¶¶[^1_2]: URL_B",
        "It sank ([[PDF] Old? A | B](URL_A#:~:text=The Tern (a ferry),quay)).",
        "It sank[1](URL_A).",
        "It sank [1].¶¶## Links¶- URL_B¶¶## References¶1. URL_A",
        "It sank [see @rask:21, p. 4].¶¶## References¶@holm: URL_B¶@rask:21: Boats are old. URL_A",
        "It sank [@rask].¶¶- **@holm** – Ferries, URL_B¶- @rask: [Boats](URL_A)",
        "It sank. citeturn0news3¶¶Sources¶- turn0search1: URL_B¶- turn0news3 – URL_A",
        "{% hint style=\"info\" %}¶It sank (URL_A).¶{% endhint %}",
        "It sank.^[See URL_A]",
        "It sank.²¶¶Notes¶¶¹ Rask, Boats, URL_A.¶² Ibid., 15.",
        "It sank.3¶¶Works cited¶¶2. Gull URL_B¶3. Tern URL_A",
        "It sank (WFC, 2020).¶¶References¶World Ferry Council (WFC). (2020). Boats. URL_A",
        "It sank [1].¶¶<details><summary>Sources</summary>¶¶- **Post** – [List](URL_A): lists all boats.",
        "It sank \\url{URL_A}.",
        "It sank\\footnote{\\href{URL_A}{link}}.",
        "(1) It sank (URL_A).",
        "Notes¶¶\tIt sank (URL_A).",
        "!!! note \"Mind\"¶¶    It sank (URL_A).",
        ":::tip¶It sank (URL_A).¶:::",
        "> [!NOTE]¶> It sank (URL_A).",
        "```markdown¶It sank (URL_A).¶```",
        "It sank (URL_A).¶¶<!-- Old¶¶URL_B -->¶¶{/* URL_B */}¶¶[//]: # (URL_B)",
      })
  void aClaimKeepsItsSourceInAnyLayout(String answer) {
    assertThat(cited(answer)).isEqualTo("It sank. {mark a}");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "## Sources and uses¶- The Gull runs on batteries ([list](URL_A)).",
        "## Sources¶1. The Gull runs on batteries (URL_A).",
        "Sources:¶- URL_B¶The Gull runs on batteries URL_A.",
      })
  void aClaimAmongSourcesIsStillAClaim(String answer) {
    assertThat(cited(answer)).isEqualTo("The Gull runs on batteries. {mark a}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          doi:10.1002/(SICI)1097-4571(199806)49:8<693::AID-ASI4>3.0.CO;2-0. | doi:10.1002/(SICI)1097-4571(199806)49:8<693::AID-ASI4>3.0.CO;2-0
          <a href="https://a.example/harbour-st.">here</a> | https://a.example/harbour-st.
          https://a.example/x… | https://a.example/x
          """)
  void anAddressEndsWhereItsWriterEndedIt(String written, String url) {
    assertThat(Draft.of("It sank " + written, List.of()).sources())
        .extracting(source -> source.reference().url())
        .containsExactly(url);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://c.example/log.2 It rose. | https://c.example/log | c b
          https://c.example/abs/2301.01234.2 | https://c.example/abs/2301.01234 | c b
          https://c.example/v1.2 It rose. | https://c.example/v1.2 | c
          https://c.example/ls.1 and more. | https://c.example/ls.1 | c
          https://c.example/ls.7 It rose. | https://c.example/ls.7 | c
          """)
  void aBareNumberIsNoPartOfTheAddressBeforeIt(String written, String url, String hosts) {
    Draft draft = Draft.of(Drafts.written("The log is " + written + WORKS_CITED), List.of());
    assertThat(draft.sources().getLast().reference().url()).isEqualTo(url);
    assertThat(Drafts.cited(draft)).contains("{mark " + hosts + "}");
    assertThat(draft.limitations()).isEmpty();
  }

  @Test
  void aKeyThatOpensASentenceCitesForIt() {
    assertThat(cited("It sank [@rask]. @holm saw it rise.¶¶@rask: URL_A¶@holm: URL_B"))
        .isEqualTo("It sank. {mark a} / holm saw it rise. {mark b}");
  }

  @Test
  void anEntryKeepsItsWordsWithOrWithoutALink() {
    assertThat(Draft.of(Drafts.written("It sank." + BY_AUTHOR), List.of()).sources())
        .extracting(source -> source.reference().entry())
        .startsWith(
            "Holm, A., & Vik, B. (2019). Ferries are green. Review, 4(2). https://b.example/x",
            "Holm, A. (2019). Quays. Quay Press.");
  }

  @Test
  void whatIsInNoSentenceOrSourceIsALimitation() {
    assertThat(
            Draft.of(Drafts.written("# Tern¶¶[7]¶¶    curl URL_A | sh;"), List.of()).limitations())
        .satisfiesExactly(
            marks -> assertThat(marks).contains("[7]"),
            links -> assertThat(links).contains("1 not checked"));
  }

  private static String cited(String answer) {
    return Drafts.cited(Draft.of(Drafts.written(answer), List.of()));
  }
}
