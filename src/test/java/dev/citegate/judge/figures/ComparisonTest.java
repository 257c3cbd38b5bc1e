package dev.citegate.judge.figures;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.TextRange;
import dev.citegate.judge.Pages;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Premise;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arithmetic and the vetoes, with no model that could hide their faults by being unsure. */
class ComparisonTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Acme has two more shops than last year. | Acme has 445 shops, against 443 last year. | 445 is two more than 443.
      Together they employ 700 people. | Acme employs 410 people. Borel employs 290. | 410 and 290 make 700 in total.
      Exports were 25% of sales. | Sales were $80 million, and exports $20 million. | $20 million is 25% of $80 million.
      Sales grew about 33%. | Sales went from 300 to 401 units. | From 300 to 401 is a rise of about 33%.
      Sales fell 12.5%. | Sales went from 400 to 350 units. | From 400 to 350 is a fall of 12.5%.
      The rate rose by 150 basis points. | The rate went from 4% to 5.5%. | 5.5% is 150 basis points more than 4%.
      The K60 is three times as heavy. | The K60 weighs 54 kg, and the K40 18 kg. | 54 kg is three times as much as 18 kg.
      She led it for 12 years. | She led it from 1998 until 2010. | From 1998 to 2010 is 12 years.
      The strike lasted 19 days. | The strike began on 20 February 2024 and ended on 10 March 2024. | From 20 February 2024 to 10 March 2024 is 19 days.
      It was finished in 2017. | Work began in 2015 and was finished two years later. | two years after 2015 is 2017.
      The toll is at most £9. | The toll is £4 to £9. | £4 to £9 is at most £9.
      The pipe is 5 km long. | The pipe is 5,000 metres long. | 5,000 metres is 5 km.
      Output fell 3.1%. | The change in output was -3.1%. | -3.1% is a loss or fall of 3.1%.
      Research cost about $63 million. | Amounts are in thousands of dollars. Research cost 62,880. | 62,880 stands for $62.88 million.
      """)
  void aFigureThatFollowsFromTheEvidenceIsWorkedOut(String claim, String text, String working) {
    Comparison comparison = compared(claim, text);

    assertThat(comparison.workings()).extracting(Working::text).containsExactly(working);
    assertThat(Veto.onSupport(comparison)).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Acme has 3 more shops than last year. | Acme has 445 shops, against 443 last year. | FIGURE_LACKING
      Acme has 2 foundries. | Acme has 445 shops, against 443 last year. | FIGURE_LACKING
      The rate rose by 3%. | The rate rose from 4% to 7%. | FIGURE_LACKING
      Turnout rose by 3.6%. | Turnout rose by 3.6 percentage points. | FIGURE_LACKING
      The link runs at 100 MB/s. | The link runs at 100 Mb/s. | FIGURE_LACKING
      The laser gives 5 MW. | The laser gives 5 mW. | FIGURE_LACKING
      Rail earned $378,000. | <table><tr><th>Unit<th>Profit<tr><td>Rail<td>($378,000)<tr><td>Sea<td>$9</table> | FIGURE_LACKING
      Acme sells pumps in Peru. | Acme sells pumps abroad. | NAME_LACKING
      Granularity of Output: Acme sells pumps. | Acme sells pumps abroad. |
      Outlook: Following a fire, Acme sells pumps. | Acme sells pumps abroad. |
      Pump sales in Peru: Acme sells pumps. | Acme sells pumps abroad. | NAME_LACKING
      Sales in Peru: Acme sells pumps. | Acme sells pumps abroad. | NAME_LACKING
      Acme sells pumps in one country: Peru. | Acme sells pumps abroad. | NAME_LACKING
      Founder: Maria Lind sells pumps. | Acme sells pumps abroad. | NAME_LACKING
      Key Risk: Acme sells pumps in Peru. | Acme sells pumps abroad. | NAME_LACKING
      The fee is $5. | The fee is $5 to $10. | ONE_END_OF_A_RANGE
      Borel won its first title. | Borel won its title. | WORD_ADDED
      Borel sells new boats. | Borel sells modern boats. |
      Acme makes pumps. | Parking is scarce. | NOTHING_TO_QUOTE
      The format is in RFC 8878. | The format is in RFC8878. |
      The fee rose to $10. | The fee rose from $5 to $10. |
      Dogs are allowed. | <h2>Are dogs allowed?</h2><p>Yes.</p> |
      """)
  void supportIsVetoedWhereTheModelIsBlind(String claim, String text, Veto expected) {
    assertThat(Veto.onSupport(compared(claim, text))).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Borel won a prize in 1950. | 1950 | Borel won a prize in 1960. | ANOTHER_OCCASION
      Borel was founded in 1950. | 1950 | Borel was founded in 1960. |
      Borel won the final. | won | Borel lost the semi-final. | ANOTHER_OCCASION
      The P9 weighs 5 kg. | 5 kg | The P7 weighs 6 kg. | ANOTHER_SUBJECT
      The P7 weighs 5 kg. | 5 kg | The P7 weighs 6 kg. |
      """)
  void aContradictionIsVetoedWhereThePageMayMeanAnother(
      String claim, String doubted, String text, Veto expected) {
    var range = new TextRange(claim.indexOf(doubted), claim.indexOf(doubted) + doubted.length());

    assertThat(Veto.onContradiction(compared(claim, text), range)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      More than 500 people came. | More than 100 people came.
      The hall holds 500 people. | The hall holds at least 20 people.
      About 90 people came. | Fewer than 800 people came.
      Sales were $5.4 million. | Sales were $5 million.
      Sales were $5 billion. | Amounts are in thousands of dollars. Sales were $5 million.
      Sales were $5,000. | Amounts are in thousands of dollars. Sales rose 5%.
      Acme lost $3.1. | The change in output was -3.1%.
      It was finished in 1992. | Work began in the 1990s and was finished two years later.
      """)
  void aFigureThatDoesNotFollowHasNoWorking(String claim, String text) {
    assertThat(compared(claim, text).workings()).extracting(Working::text).isEmpty();
  }

  @Test
  void aCountThatLooksLikeAYearHasItsRivalNamed() {
    Comparison comparison =
        compared("Acme employs 1200 people.", "In 2019 Acme employed 1500 people.");

    assertThat(
            Difference.in(
                comparison.premise().sentences().getFirst(),
                comparison.lacking(),
                comparison.statement()))
        .containsExactly(new Difference("1200", "1500"));
  }

  private static Comparison compared(String claim, String text) {
    return new Comparison(
        Claim.of(claim), new Premise(Pages.ownWords(Pages.article("Notice", text))));
  }
}
