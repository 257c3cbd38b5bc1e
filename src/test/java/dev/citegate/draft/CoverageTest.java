package dev.citegate.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.ListedSource;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which sentences a citation covers. */
class CoverageTest {
  private static final List<ListedSource> TWO =
      Stream.of("URL_A", "URL_B")
          .map(url -> new ListedSource(null, Reference.to(Drafts.written(url))))
          .toList();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          It sank. It rose [1]. It left. It came [2]. It is old. => It sank. {paragraph a} / It rose. {mark a} / It left. {paragraph b} / It came. {mark b}
          It sank.¶¶It rose [1]. => It rose. {mark a}
          - It sank.¶¶  It rose [1].¶- It left. => It sank. {paragraph a} / It rose. {mark a}
          Why did it sink? It was old [1]. => It was old. {mark a}
          **Age:**¶It was old [1]. => It was old. {mark a}
          The yard gives these facts [1]:¶¶- Built in 1998¶  - In Graz¶- Red [2] => The yard gives these facts: {mark a} / Built in 1998 {paragraph a} / In Graz {paragraph a} / Red {mark b}
          Facts [1]:¶- Built in 1998 => Built in 1998 {paragraph a}
          It sank [1].¶¶- Buy another => It sank. {mark a}
          - Tern [1]¶  - Built in 1998¶- Gull¶  - Built in 2004 => Tern {mark a} / Built in 1998 {paragraph a}
          - It sank.¶- It rose [2].¶¶[1] => It sank. {paragraph a} / It rose. {mark b}
          - It sank.¶- It rose.¶Source: [1] => It sank. {paragraph a} / It rose. {paragraph a}
          - It sank.¶- It rose.¶- Source: Harbour Post [1] => It sank. {paragraph a} / It rose. {paragraph a}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶*Source: [List](URL_B)* => The Seats of Tern is 180. {paragraph b}
          | Fact | Tern [1] | Gull [2] |¶|-|-|-|¶| Seats | 180 | 90 | => The Tern of Seats is 180. {paragraph a} / The Gull of Seats is 90. {paragraph b}
          | Boat | Seats | Crew |¶|-|-|-|¶| Tern | 180 [1] | 9 [2] | => The Seats of Tern is 180. {mark a} / The Crew of Tern is 9. {mark b}
          # Tern¶¶It sank.¶¶- It rose. => It sank. {section a b} / It rose. {section a b}
          It sank. See [the log](URL_B). => It sank. {paragraph b}
          See [the log](URL_B), which shows that it sank. => See the log, which shows that it sank. {mark b}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶*Table 1. Seats by boat. Source: [2]* => The Seats of Tern is 180. {paragraph b} / Seats by boat. {mark b}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶¶Note: Figures are taken from the list [2]. => The Seats of Tern is 180. {paragraph b} / Note: Figures are taken from the list. {mark b}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶¶The fleet in 2020 [2] => The Seats of Tern is 180. {paragraph b} / The fleet in 2020 {mark b}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶¶The Gull sank [2]. => The Gull sank. {mark b}
          | Boat | Seats |¶|-|-|¶| Tern | 180 |¶¶Table 2: Crews [2]¶¶| Boat | Crew |¶|-|-|¶| Tern | 9 | => Table 2: Crews {mark b} / The Crew of Tern is 9. {paragraph b}
          It sank [1: 14]. => It sank. {mark a}
          Read speeds rose [1]. => Read speeds rose. {mark a}
          [The Tern carries 180 people](URL_B), and [the pier opens in June](URL_A). => The Tern carries 180 people {mark b} / the pier opens in June. {mark a}
          The Tern was built in 1998 [1] and carries 180 people [2]. => The Tern was built in 1998 {mark a} / The Tern carries 180 people. {mark b}
          While the Tern is red [1], the Gull is blue [2]. => the Tern is red {mark a} / the Gull is blue. {mark b}
          The Tern is red [1]; the Gull is blue [9]. => The Tern is red {mark a} / the Gull is blue. {mark [9]}
          The Tern [1] and the Gull [2] are ferries. => The Tern and the Gull are ferries. {mark a b}
          It is false that the Tern sank [1] and the Gull is red [2]. => It is false that the Tern sank and the Gull is red. {mark a b}
          """)
  void withSourcesBesideIt(String answer, String cited) {
    assertThat(Drafts.cited(Draft.of(Drafts.written(answer), TWO))).isEqualTo(cited);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          ¬## A¶It sank.¶## B¶It rose.¶### Sources¶- URL_A¬ => It sank. {section a} / It rose. {section a}
          ¬# T¶Hello.¶## A¶It sank.¶### Sources¶- Post : URL_A¶## B¶It rose.¶### Sources¶- URL_B¬ => It sank. {section a} / It rose. {section b}
          ¬## A¶It sank (URL_B).¶## B¶It rose.¶¶**Sources**¶- URL_A¬ => It sank. {mark b} / It rose. {section a}
          It sank [1].¶¶### End¶It rose.¶¶#### Works cited¶1. URL_A => It sank. {mark a}
          It sank.¶¶It rose.¶¶Sources: URL_A, URL_B => It sank. {section a b} / It rose. {section a b}
          It sank (URL_C).¶¶It rose.¶¶It left.¶¶Sources: URL_A, URL_C => It sank. {mark c} / It rose. {section a c} / It left. {section a c}
          It sank [1].¶¶[1]: URL_C¶¶It rose.¶¶Sources: [Post](URL_A), [Yard](URL_B) => It sank. {mark c} / It rose. {section a b}
          ¬It sank (URL_C).¶¶It rose.¶## B¶It left.¶¶Sources consulted: [Post](URL_A)¬ => It sank. {mark c} / It left. {section a}
          It sank.¶¶- It rose.¶¶*Key sources: URL_A* => It sank. {section a} / It rose. {paragraph a}
          It sank.¶¶**Sources:** The log was lost (URL_A). => It sank. {section a} / Sources: The log was lost. {mark a}
          It sank.¶¶## Further reading¶- [Boats](URL_A) => ¬¬
          It sank (URL_B).¶¶- It rose.¶¶Sources:¶- URL_A => It sank. {mark b} / It rose. {paragraph a}
          """)
  void withListsOfItsOwn(String answer, String cited) {
    assertThat(Drafts.cited(Draft.of(Drafts.written(answer), List.of()))).isEqualTo(cited);
  }

  @Test
  void aSpanCitesForTheSentencesThatItTouchesAndNoOthers() {
    String answer = "😀 It sank. It rose. It left. The Tern is red, and the Gull is blue.";
    List<CitedSpan> spans =
        List.of(
            new CitedSpan(9, 22, List.of(0)),
            new CitedSpan(41, 44, List.of(0)),
            new CitedSpan(62, 66, List.of(1)));
    assertThat(Drafts.cited(Draft.of(answer, TWO, spans)))
        .isEqualTo(
            "It rose. {mark a} / It left. {mark a} / The Tern is red {mark a} / the Gull is blue. {mark b}");
  }

  @Test
  void aPointerMakesNoClaimButItsLinkIsASource() {
    Draft draft =
        Draft.of(
            Drafts.written("For more, see [the handbook](URL_A). Is it [safe](URL_B)?"), List.of());
    assertThat(draft.cited()).isEmpty();
    assertThat(draft.sources()).hasSize(2);
    assertThat(draft.citesSomething()).isFalse();
  }
}
