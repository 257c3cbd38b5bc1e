package dev.citegate.language.english;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.language.Figure;
import dev.citegate.language.Term;
import java.util.Objects;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FigureTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          twenty-five | 25 | AGREES
          12% | 12 per cent | AGREES
          $3m | USD 3 million | AGREES
          2,000 | 2000 | AGREES
          about 500 | 520 | AGREES
          at least 500 | 500 | AGREES
          in 1950 | 1950-05-03 | AGREES
          the 1950s | 1957 | AGREES
          before 1960 | Sept. 3rd, 1957 | AGREES
          24 months | two years | AGREES
          250 | two hundred and fifty | AGREES
          250 km | two hundred fifty kilometres | AGREES
          250,000 | two hundred and fifty thousand | AGREES
          5.2 million | five million two hundred thousand | AGREES
          2,005 | two thousand and five | AGREES
          500 | between five hundred and one thousand | AGREES
          1 million | one million and two million | AGREES
          12,000 | 12 000 | AGREES
          1,200,000.5 kg | 1\u202F200\u202F000.5 kg | AGREES
          1950 | 1950 300 | AGREES
          150 minutes | two and a half hours | AGREES
          3,930 seconds | 1 hour 5 minutes and 30 seconds | AGREES
          2 hours | 2 hours and 90 minutes | AGREES
          2 kg | 2 kg and 30 cm | AGREES
          200 | two hundred and fifty | CONFLICTS
          12 | 12 000 | CONFLICTS
          more than 500 | 500 | CONFLICTS
          -5 °C | 5 °C | CONFLICTS
          5 °C | 5 °F | CONFLICTS
          1.5 | 15 | CONFLICTS
          1,200 kg | 1,205 kg | CONFLICTS
          in May | 3 June 1950 | CONFLICTS
          third | 4th | CONFLICTS
          500 | over 400 | OPEN
          25 years | 25 years and 8 months | OPEN
          5 million | 5.2 million | OPEN
          3 May 1950 | 1950 | OPEN
          5 km | 7 kg | OPEN
          """)
  void figuresAreComparedByValue(String claimed, String stated, Figure.Agreement expected) {
    assertThat(figure(claimed).comparedWith(figure(stated))).isEqualTo(expected);
  }

  private static Figure figure(String text) {
    return new English()
        .terms(text).stream().map(Term::figure).filter(Objects::nonNull).findFirst().orElseThrow();
  }
}
