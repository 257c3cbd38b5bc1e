package dev.citegate.extract.html;

import static dev.citegate.extract.Reading.html;
import static dev.citegate.extract.Reading.texts;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RaisedAndLoweredTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Hire is $25.<sup>7</sup> Pay ahead.                   | Hire is $25.[7] Pay ahead.
          since 1921<sup>2</sup> in Leeds                       | since 1921[2] in Leeds
          for 90<sup><a href=#n>4</a></sup> staff               | for 90[4] staff
          for 90<a href=#n><sup>4</sup></a> staff               | for 90[4] staff
          for 90<a href=#n>4</a> staff                          | for 90[4] staff
          for 90<span class=footnote>4</span> staff             | for 90[4] staff
          in bronze<sup>a</sup> or steel<sup>†</sup>            | in bronze[a] or steel[†]
          rose 4.5%<sup>1,2</sup> and fell<sup>3–5</sup>        | rose 4.5%[1][2] and fell[3–5]
          safe<sup><a href=#a>1</a><a href=#b>2</a></sup>       | safe[1][2]
          safe<sup class=reference><a href=#a>[1]</a></sup>     | safe[1]
          pumps<sup>1</sup> for 240<sup>2</sup> farms           | pumps[1] for 240[2] farms
          """)
  void aFootnoteMarkStandsApart(String markup, String text) {
    assertThat(texts(html("<p>" + markup))).containsExactly(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 × 10<sup>−4</sup> m<sup>2</sup> s<sup>-1</sup>      | 3 × 10⁻⁴ m² s⁻¹
          2<sup>n</sup> or x<sup>0.5</sup>                      | 2ⁿ or x^(0.5)
          10<span style=vertical-align:super>9</span>           | 10⁹
          Ca<sup>2+</sup>, <sup>14</sup>C and CO<sub>2</sub>    | Ca²⁺, ¹⁴C and CO2
          $7<sup>95</sup> or 7<sup>50</sup> €                   | $7.95 or 7.50 €
          <span class=price>$7.<sup>47</sup></span>             | $7.47
          $7<span class=cents>47</span>                         | $7.47
          <span class=price>$7<small>47</small></span>          | $7.47
          """)
  void anExponentOrRaisedCentsKeepsItsValue(String markup, String text) {
    assertThat(texts(html("<p>" + markup))).containsExactly(text);
  }

  @Test
  void aNumberThatCouldBeEitherStaysRaisedUnlessThePageHasSuchANote() {
    String line = "<p>It holds 48<sup>3</sup> cells in 10<sup>3</sup> rows.";

    assertThat(texts(html(line))).contains("It holds 48³ cells in 10³ rows.");
    assertThat(texts(html(line + "<p><sup>3</sup> When new.")))
        .contains("It holds 48[3] cells in 10³ rows.");
  }
}
