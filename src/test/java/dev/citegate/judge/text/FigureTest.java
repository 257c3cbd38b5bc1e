package dev.citegate.judge.text;

import static org.assertj.core.api.Assertions.assertThat;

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
          more than 500 | 500 | CONFLICTS
          -5 °C | 5 °C | CONFLICTS
          5 °C | 5 °F | CONFLICTS
          1.5 | 15 | CONFLICTS
          1,200 kg | 1,205 kg | CONFLICTS
          in May | 3 June 1950 | CONFLICTS
          third | 4th | CONFLICTS
          500 | over 400 | OPEN
          5 million | 5.2 million | OPEN
          3 May 1950 | 1950 | OPEN
          5 km | 7 kg | OPEN
          """)
  void figuresAreComparedByValue(String claimed, String stated, Figure.Agreement expected) {
    assertThat(figure(claimed).comparedWith(figure(stated))).isEqualTo(expected);
  }

  private static Figure figure(String text) {
    return Term.read(text).stream()
        .map(Term::figure)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }
}
