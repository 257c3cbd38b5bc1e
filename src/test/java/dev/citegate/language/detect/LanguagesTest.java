package dev.citegate.language.detect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.language.Figure;
import dev.citegate.language.Mentions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguagesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Acme makes pumps. | | en
      Vincent van Gogh painted sunflowers. | | en
      José Ferrer was a director. | | en
      Acme makes pumps in Ohio. | de | en
      Firma produkuje pompy odśrodkowe, a to jest jej fabryka. | en | pl
      Şirket santrifüj pompa üretiyor. | | tr
      Die Firma baut seit vielen Jahren Pumpen und verkauft sie auch. | | de
      Acme baut Kreiselpumpen. | de | de
      这家工厂生产水泵。 | | zh
      """)
  void theTextHasTheLastWord(String text, String expected, String language) {
    assertThat(Languages.of(text, expected == null ? "" : expected)).isEqualTo(language);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      de | 1.200.000,5 | 1,200,000.5
      de | 2,5 Milliarden Euro | €2.5 billion
      de | zwölf Prozent | 12%
      de | am 3. Mai 1950 | May 3, 1950
      es | 3 de mayo de 1950 | May 3, 1950
      es | 4 mil millones de dólares | $4 billion
      fr | 12 000,5 | 12,000.5
      fr | 3 milliards | 3 billion
      pt | 1,5 milhão | 1.5 million
      """)
  void figuresCompareAcrossLanguages(String code, String written, String inEnglish) {
    Figure stated = Mentions.figures(Languages.judged(code).terms(written)).getFirst();

    assertThat(Mentions.figures(Languages.ENGLISH.terms(inEnglish)).getFirst().comparedWith(stated))
        .isEqualTo(Figure.Agreement.AGREES);
  }
}
