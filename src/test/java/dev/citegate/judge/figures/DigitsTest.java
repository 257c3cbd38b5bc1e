package dev.citegate.judge.figures;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DigitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It was built in 1975.      | Построен в 1998 году. | true
          It weighs 1,250 kg.        | Pesa 1.240 kg.        | true
          It weighs 1,250 kg.        | Весит 1 250 кг.       | false
          It was built in 1998.      | بني عام ١٩٩٨          | false
          It cost 1.25 billion yuan. | 耗资12.5亿元           | false
          It seats 180.              | Сто восемьдесят мест. | false
          """)
  void aPreciseFigureMustStandInTheText(String claim, String text, boolean isNew) {
    assertThat(Digits.hasANewFigure(claim, text)).isEqualTo(isNew);
  }
}
