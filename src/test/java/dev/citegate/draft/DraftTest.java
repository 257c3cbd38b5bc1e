package dev.citegate.draft;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Reference;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.judge.claim.Claim;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
  private static final String A = "https://a.example/tern";
  private static final String B = "https://b.example/fleet";
  private static final String C = "https://c.example/news";
  private static final List<ListedSource> THREE =
      Stream.of(A, B, C).map(url -> new ListedSource(null, Reference.to(url))).toList();

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          It was built in 1998 [1]. => a
          It was built in 1998[1]. => a
          It was built in 1998.[1] => a
          It was built in 1998. [1] => a
          It was built in 1998 [1][2]. => a b
          It was built in 1998 [1] [2]. => a b
          It was built in 1998 [1], [3]. => a c
          It was built in 1998 [1, 3]. => a c
          It was built in 1998 [1-3]. => a b c
          It was built in 1998 [1–3]. => a b c
          It was built in 1998 [1]-[3]. => a b c
          It was built in 1998 [2, p. 14]. => b
          It was built in 1998 \\[2\\]. => b
          It was built in 1998 [[2]]. => b
          It was built in 1998.[^2] => b
          It was built in 1998 [Source 2]. => b
          It was built in 1998 (Source 2). => b
          It was built in 1998 [cite: 1, 2]. => a b
          It was built in 1998.[web:3] => c
          It was built in 1998.² => b
          It was built in 1998¹,³. => a c
          It was built in 1998<sup>2</sup>. => b
          It was built in 1998.<sup>[2]</sup> => b
          It was built in 1998【2†source】. => b
          It was built in 1998.【2:0†fleet.pdf】【3†L4-L9】 => b c
          It was built in **1998** [1]. => a
          It was built in 1998 (https://b.example/fleet). => b
          It was built in 1998 (see https://b.example/fleet). => b
          It was built in 1998 <https://b.example/fleet>. => b
          It was built in 1998. https://b.example/fleet => b
          It was built in 1998. Source: https://b.example/fleet. => b
          It was built in 1998 (b.example/fleet). => b
          It was built in 1998 ([b.example](https://b.example/fleet#top)). => b
          It was built in 1998 ([Fleet list](https://b.example/fleet), [News](https://c.example/news)). => b c
          It was built in 1998. [Fleet list](https://b.example/fleet) => b
          It was built in 1998 [[1]](https://c.example/news). => c
          It was [built in 1998](https://b.example/fleet "Fleet"). => b
          It was <a href="https://b.example/fleet">built</a> in 1998. => b
          It was [built in 1998][2]. => b
          It was built in 1998, according to [2]. => b
          """)
  void everyFormOfMarkCitesItsSourcesAndLeavesTheWords(String sentence, String hosts) {
    Draft draft = Draft.of("The Tern is a ferry. " + sentence + " They minded.", THREE);

    assertThat(read(draft))
        .containsExactly(
            "The Tern is a ferry. [" + hosts.replace(" ", ", ") + "]",
            "It was built in 1998. [" + hosts.replace(" ", ", ") + "]",
            "They minded. []");
    assertThat(draft.sentences().get(1).span().text()).isEqualTo(sentence);
    assertThat(draft.sources()).hasSize(3);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Read `a[1]` first.",
        "Read this:\n\n```\nx = a[1] # https://a.example/\n[1]: https://a.example/\n```",
        "It holds 10⁶ litres on 5 m² of deck, as x² and ¹⁴C show.",
        "It lies in [0, 1], and matrix[i][j] is in [1998].",
        "See [the guide](docs/guide.md), [above](#top) and [notes][n].\n\n[n]: ./notes.md",
        "![A ferry](https://a.example/tern.png) <img src=\"https://a.example/x.png\"> <!-- https://a.example/ [1] -->",
        "Node.js/Deno both run it, says tom@a.example/office.",
        "- [x] Done [sic]."
      })
  void whatOnlyLooksLikeACitationIsNone(String answer) {
    Draft draft = Draft.of(answer, List.of());
    assertThat(draft.cited()).isEmpty();
    assertThat(draft.sources()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[1]: https://a.example/tern\n[2]: <https://b.example/fleet> \"Fleet\"",
        "[1]:\n  https://a.example/tern\n[2]: https://b.example/fleet",
        "[^1]: Tern history,\n    https://a.example/tern.\n[^2]: [Fleet](https://b.example/fleet)",
        "Sources:\n1. [Tern](https://a.example/tern)\n2. Fleet list - https://b.example/fleet",
        "## References\n\n[1] Rask, T. (2020). *The Tern*.\nhttps://a.example/tern\n\n[2] https://b.example/fleet",
        "---\n**Sources:**\n\n- [Tern](https://a.example/tern)\n- [b.example/x](https://b.example/fleet)",
        "### 📚 Sources\n1. **Tern**\n   - URL: https://a.example/tern\n2. **Fleet**\n   - URL: https://b.example/fleet",
        "Citations:\n[2] https://b.example/fleet\n[1] https://a.example/tern",
        "Sources: [1] https://a.example/tern, [2] https://b.example/fleet",
        "Sources: https://a.example/tern, https://b.example/fleet",
        "Sources\nhttps://a.example/tern\nhttps://b.example/fleet",
        "[1] https://a.example/tern\n[2] https://b.example/fleet",
        "¹ https://a.example/tern\n² https://b.example/fleet"
      })
  void everyFormOfSourceListDefinesTheMarks(String list) {
    String answer = "It sank [1][2]. It was raised [2].\n\n" + list + "\n\nAsk me for more.";
    Draft draft = Draft.of(answer, List.of());

    assertThat(read(draft))
        .containsExactly("It sank. [a, b]", "It was raised. [b]", "Ask me for more. []");
    assertThat(draft.sources())
        .extracting(source -> source.reference().url())
        .containsExactlyInAnyOrder(A, B);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '¬',
      textBlock =
          """
          [Borel](URL), founded in 1952, makes pumps. => Borel, founded in 1952, makes pumps.
          [Acme boss](URL) Tom Rask resigned. => Acme boss Tom Rask resigned.
          [borel.com](URL) sells pumps. => borel.com sells pumps.
          The Tern carries [90](URL) people. => The Tern carries 90 people.
          Its crew is [12](URL). => Its crew is 12.
          Hello. [It sank in 2001](URL). => It sank in 2001.
          - [Acme cut 4,000 jobs](URL) => Acme cut 4,000 jobs
          They are safe ([except the 3 that burst](URL)). => They are safe (except the 3 that burst).
          The default is URL. => The default is https://a.example/tern.
          The range is [1, 500] on 10 in² (URL). => The range is [1, 500] on 10 in².
          """)
  void wordsThatBelongToTheSentenceAreNeverDroppedWithACitation(String answer, String claim) {
    assertThat(read(answer.replace("URL", A))).endsWith(claim + " [a]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "- It sank.\n  - Source: URL",
        "It sank.\nSource: Harbour Post, URL",
        "It sank. [1]\n[1] URL",
        "Hello [9].\n\nIt sank.\n\n**Source:** URL",
        "Notes:\n1. It sank [1].\n\nSources and further reading\n1. URL",
        "Sources:\n1. https://b.example/fleet\n\nIt sank ([Post](URL)).",
        "It sank [2].\n\nReferences:\n\n1. Fleet.\n\n   https://b.example/fleet\n\n2. Tern.\n\n   URL",
        "It sank [2].\n\nSources:\n1. https://b.example/fleet\n1. URL",
        "Hi [1].\n\nSources:\n1. https://b.example/fleet\n\n# Part two\nIt sank [1].\n\nSources:\n1. URL"
      })
  void aSourceIsFoundWhereverAWriterPutsIt(String answer) {
    assertThat(read(answer.replace("URL", A))).endsWith("It sank. [a]");
  }

  @Test
  void aLinkIsACellsValueAndAHeadersMarkCitesForItsRows() {
    assertThat(
            read(
                "| Ship | Seats [2] | Source |\n|-|-|-|\n| [Tern]("
                    + A
                    + ") | [900]("
                    + A
                    + ") | [News]("
                    + C
                    + ") |",
                THREE))
        .containsExactly("The Seats of Tern is 900. [a, b, c]");
  }

  @Test
  void linesThatEachCiteAreClaimsOfTheirOwn() {
    assertThat(read("**Founded:** 1952 [1]\n**Staff:** 410 [2]  \nSeat in Graz [3]", THREE))
        .containsExactly("Founded: 1952 [a]", "Staff: 410 [b]", "Seat in Graz [c]");
  }

  @Test
  void anAddressThatIsDelimitedKeepsItsLastCharacter() {
    Draft draft =
        Draft.of(
            "Hi [1][2].\n\nSources:\n1. [Acme](https://a.example/Acme_Inc.)\n2. <https://a.example/Hi!>",
            List.of());
    assertThat(draft.sources())
        .extracting(source -> source.reference().url())
        .containsExactly("https://a.example/Acme_Inc.", "https://a.example/Hi!");
  }

  @Test
  void oneLabelCannotMultiplyTheWork() {
    String urls = IntStream.range(0, 500).mapToObj(n -> A + n).collect(Collectors.joining(" "));
    assertThat(
            Draft.of("It sank [1].\n\n[1]: " + urls, List.of()).cited().getFirst().sourceIndexes())
        .hasSize(5);
  }

  @Test
  void referenceLinksAndNamedFootnotesKeepTheirWords() {
    assertThat(
            read(
                """
                The [Tern][t] sank.[^why] [Fleet] lists it.

                [T]: https://a.example/tern
                [fleet]: https://b.example/fleet
                [^why]: A storm: https://c.example/news
                """))
        .containsExactly("The Tern sank. [a, c]", "Fleet lists it. [b]");
  }

  @Test
  void aMarkWithNoSourceIsReported() {
    Draft draft = Draft.of("It sank [1, 7]. It rose [^a]. See [the list][gone].", THREE);
    assertThat(draft.sentences())
        .extracting(DraftSentence::marksWithoutSource)
        .containsExactly(List.of("[7]"), List.of("[^a]"), List.of("[gone]"));
  }

  @Test
  void anIdOutranksAPlace() {
    var sources =
        List.of(new ListedSource("doc-7", Reference.to(A)), new ListedSource("1", Reference.to(B)));
    assertThat(read(Draft.of("It sank [1]. It rose [Doc-7]. It left [2].", sources)))
        .containsExactly("It sank. [b]", "It rose. [a]", "It left. []");
  }

  @Test
  void aTextThatWasSentForALinkIsThatLinksSource() {
    var held = new ListedSource(null, new Reference(A, "The Tern sank.", null));
    Draft draft = Draft.of("It [sank](" + A + "#end).", List.of(held));
    assertThat(draft.sources())
        .extracting(ListedSource::reference)
        .containsExactly(held.reference());
    assertThat(draft.cited().getFirst().sourceIndexes()).containsExactly(0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (at https://a.example/Tern_(ship)). | https://a.example/Tern_(ship)
          at https://a.example/a_b_c?x[0]=1&y=2, | https://a.example/a_b_c?x[0]=1&y=2
          **https://a.example/_x_/y**. | https://a.example/_x_/y
          [https://a.example/x]. | https://a.example/x
          https://a.example/x[2]. | https://a.example/x
          https://a.example/a\\_b?c&amp;d | https://a.example/a_b?c&d
          www.a.example/x! | www.a.example/x
          doi:10.1000/j.a(20)1-5. | doi:10.1000/j.a(20)1-5
          """)
  void closingPunctuationIsNoPartOfABareUrl(String ending, String url) {
    assertThat(Draft.of("It sank " + ending, List.of()).sources())
        .extracting(source -> source.reference().url())
        .containsExactly(url);
  }

  @Test
  void listItemsAndRowsAreSentencesAndHeadingsAreNot() {
    assertThat(
            read(
                """
                # The Tern
                • Built in Graz [1]
                • Sold in 2004 [2]

                > It was fast.
                > It was loud. [3]

                | Ship | Crew | Length (m) | Source |
                |---|---|---|---|
                | Tern | 12 [1] | 48 | [2] |
                | Auk | | 31 | |
                """,
                THREE))
        .containsExactly(
            "Built in Graz [a]",
            "Sold in 2004 [b]",
            "It was fast. [c]",
            "It was loud. [c]",
            "The Crew of Tern is 12. The Length of Tern is 48 m. [a, b]",
            "The Length of Auk is 31 m. []");
  }

  @Test
  void aLineThatOnlyNamesASourceCitesForTheSentenceAbove() {
    assertThat(read("It sank.\n\nSource: [Fleet](" + B + ")\n\nIt rose.\n\n- [More](" + C + ")"))
        .containsExactly("It sank. [b]", "It rose. []");
  }

  @Test
  void aMarkSettlesADoubtfulFullStop() {
    assertThat(
            read(
                "It has vitamin C [1]. iPhones sell in the U.S. [2] Dr. Rask et al. [3] say so.",
                THREE))
        .containsExactly(
            "It has vitamin C. [a]", "iPhones sell in the U.S. [b]", "Dr. Rask et al. say so. [c]");
  }

  @Test
  void aQuoteStaysInOneSentence() {
    DraftSentence sentence =
        Draft.of("The “Tern” log says “We sank. Nobody drowned.” [1]", THREE).cited().getFirst();
    assertThat(sentence.span().start()).isZero();
    assertThat(sentence.quotes()).containsExactly("We sank. Nobody drowned.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The Tern was built in 1998 [1]. It carries 180 people [2]. | The Tern carries 180 people.
          The Tern was sunk. It rose. Its crew left [2]. | The Tern's crew left.
          The Tern sank. It is likely that it was old [2]. | It is likely that it was old.
          """)
  void aPronounStandsForTheSubjectBeforeIt(String answer, String judged) {
    DraftSentence last = Draft.of(answer, THREE).sentences().getLast();
    assertThat(Claim.following(last.before(), last.claim()).statement().text()).isEqualTo(judged);
  }

  @Test
  void howAFileWasSavedChangesNoClaim() {
    String clean =
        "# Tern\n\nRask's log says \"we sank at noon\" [1, 2]. It rose.[^a]\n\n[^a]: The news, "
            + C
            + "\n";
    List<String> expected = read(clean, THREE);
    assertThat(expected).hasSize(2);
    for (String variant :
        List.of(
            clean.replace("\n", "\r\n"),
            clean.replace("It rose", "\u001B[1;32mIt rose\u001B[0m"),
            "\uFEFF" + clean,
            "\uFEFF---\r\ntitle: Tern [3]\r\nurl: " + A + "\r\n---\r\n" + clean,
            clean.replace("'", "’").replace("\"we", "“we").replace("noon\"", "noon”"),
            clean
                .replace("log ", "log\n")
                .replace("at ", "at\n")
                .replace(" [1, ", "\n[1,\n")
                .replace("news, ", "news,\n"),
            clean.replace(" [1", "\u00A0[1"))) {
      assertThat(read(variant, THREE)).as(variant).isEqualTo(expected);
    }
  }

  private static List<String> read(String answer) {
    return read(answer, List.of());
  }

  private static List<String> read(String answer, List<ListedSource> sources) {
    return read(Draft.of(answer, sources));
  }

  /** Each sentence as the judge will read it, and the first letter of each host that it cites. */
  private static List<String> read(Draft draft) {
    return draft.sentences().stream()
        .map(
            sentence ->
                Claim.of(sentence.claim()).statement().text()
                    + " "
                    + sentence.sourceIndexes().stream()
                        .map(at -> draft.sources().get(at).reference().page().url().charAt(8))
                        .toList())
        .toList();
  }
}
