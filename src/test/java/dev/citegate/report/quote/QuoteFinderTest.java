package dev.citegate.report.quote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Passage;
import dev.citegate.judge.Pages;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuoteFinderTest {
  private static final List<Passage> PAGE =
      Pages.article(
              "Report",
              """
              <p>The board said it was “a <em>very</em> good year” — sales rose 2.5% to
              $1,200&nbsp;million.<sup>[3]</sup> Acme’s café can't open before the semi-final.</p>
              <p>The low was -5 degrees in 1990–1991. Use the &lt;em&gt; element here.</p>
              <p>It holds 10<sup>6</sup> litres.² No more.</p>
              <p>泵的重量是十八公斤。</p>""")
          .passages();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it was \"a very good year\" -- sales rose 2.5% to $1,200 million",
        "It was 'a very good year'—sales\n\trose",
        "“a **very** good year”",
        "a <em>very</em> <a href=\"/x\">good</a>&nbsp;year",
        "a [very good](https://acme.example/) _year_",
        "…$1,200 million. Acme's cafe\u0301 can’t open...",
        "before the semi-final. The low was −5 degrees in 1990-1991",
        "Use the <em> element",
        "It holds 10<sup>6</sup> litres. No more",
        "重量是十八公斤"
      })
  void spacingQuotationMarksAndMarkupDoNotMatter(String quote) {
    assertThat(find(quote, PAGE).match()).isEqualTo(QuoteMatch.EXACT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "it was a very bad year",
        "it was a good year",
        "it was not a very good year",
        "sales rose 25% to $1,200 million",
        "sales rose 2.5% to €1,200 million",
        "sales rose 2.5% to $1,201 million",
        "5% to $1,200 million",
        "The board said it was a very good year — sales rose 2",
        "Acme's café can",
        "It holds 106 litres",
        "open before the final",
        "The low was 5 degrees",
        "The board said ... a very good year",
        "重量是十九公斤"
      })
  void oneChangedWordOrDigitIsNeverExact(String quote) {
    QuoteFinder.BestMatch found = find(quote, PAGE);
    assertThat(found.match()).isEqualTo(QuoteMatch.CHANGED);
    assertThat(found.nearest()).isNotNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It was sound,[5] and it sailed | It was sound, and it sailed      | EXACT
          It was sound[a] and it sailed  | It was sound and it sailed       | EXACT
          It was sound[1,2] and it sailed | It was sound and it sailed      | EXACT
          It was sound,[5] and it sailed | It was sound,5 and it sailed     | EXACT
          It was sound[5] and it sailed  | It was sound⁵ and it sailed      | EXACT
          It was sound[5] and it sailed  | It was sound6 and it sailed      | CHANGED
          It was sound and it sailed     | It was sound5 and it sailed      | CHANGED
          The fare is $40[5] for cars    | The fare is $405 for cars        | CHANGED
          The fare is $40.[5] Cars pay   | The fare is $40.5 Cars pay       | CHANGED
          Then take x[1] from the list   | Then take x[2] from the list     | CHANGED
          It has 2³¹ values in all       | It has 2^31 values in all        | EXACT
          It has 2³¹ values in all       | It has 2<sup>31</sup> values     | EXACT
          It has 2^31 values in all      | It has **2^31** values in all    | EXACT
          It has 2³¹ values in all       | It has 2³                        | CHANGED
          It has 2³¹ values in all       | It has 2 values in all           | CHANGED
          It covers 4 km² of the sea     | It covers 4 km2 of the sea       | EXACT
          It covers 4 km² of the sea     | It covers 4 km of the sea        | CHANGED
          """)
  void aMarkMayBeLeftOutButAPowerMayNot(String page, String quote, QuoteMatch match) {
    assertThat(find(quote, paragraph(page)).match()).isEqualTo(match);
  }

  @Test
  void aQuoteThatOnlySharesCommonWordsIsAbsent() {
    assertThat(find("The river was closed to the public in the spring", PAGE).match())
        .isEqualTo(QuoteMatch.ABSENT);
  }

  @Test
  void aLongQuoteIsSoughtInAPageOfOneRepeatedWord() {
    assertThat(find("a ".repeat(990) + "b", paragraph("a ".repeat(300_000) + "c")).match())
        .isEqualTo(QuoteMatch.CHANGED);
  }

  @Property(tries = 200, seed = "1")
  void anyRunOfWordsIsExactUntilOneIsReplaced(
      @ForAll @Size(min = 8, max = 40)
          List<@CharRange(from = 'a', to = 'c') @StringLength(min = 1, max = 2) String> words,
      @ForAll @IntRange(max = 3) int start,
      @ForAll @IntRange(max = 4) int replaced) {
    List<Passage> page = paragraph(String.join(" ", words));
    var quote = new ArrayList<>(words.subList(start, start + 5));
    assertThat(find(String.join("  ", quote), page).match()).isEqualTo(QuoteMatch.EXACT);
    quote.set(replaced, "other");
    assertThat(find(String.join(" ", quote), page).match()).isEqualTo(QuoteMatch.CHANGED);
  }

  private static List<Passage> paragraph(String text) {
    return List.of(
        new Passage(text, Passage.Kind.PARAGRAPH, List.of(), true, List.of(), null, List.of()));
  }

  private static QuoteFinder.BestMatch find(String quote, List<Passage> page) {
    return QuoteFinder.find(quote, page, 600, Pages.ampleTime());
  }
}
