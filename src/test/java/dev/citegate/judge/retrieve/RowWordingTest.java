package dev.citegate.judge.retrieve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.judge.Pages;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowWordingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      | Weight (kg) | K40 | 18 | K40: Weight is 18 kg.
      Amounts in thousands of dollars. | Amount | Stock | 149,351 | Stock: Amount is $149.351 million.
      (£'000) | 2023 | Profit | (378) | Profit: £-378,000 (a loss) in 2023.
      NOK million | 2020 | Freight | 3,406 | Freight: 3.406 billion in 2020.
      | Sales ($m) | Rail | 12.5 | Rail: Sales is $12.5 million.
      In millions, except per share. | 2023 | Earnings per share | 0.42 | Earnings per share: 0.42 in 2023.
      In millions. | Growth | Rail | (2.1%) | Rail: Growth is -2.1% (a loss).
      It is used in thousands of homes. | Price | K40 | 300 | K40: Price is 300.
      Sales were $4 million. | Shops | Rail | 300 | Rail: Shops is 300.
      | Fare | Pier | 1.212,50 | Pier: Fare is 1,212.50.
      | Source | Pier | (3) | Pier: Source is (3).
      """)
  void aRowIsReadAtItsTrueValue(
      String note, String header, String key, String cell, String expected) {
    String html =
        "<p>%s</p><table><tr><th>Item<th>%s<tr><td>%s<td>%s<tr><td>Other<td>1</table>"
            .formatted(note == null ? "Figures." : note, header, key, cell);

    assertThat(rows(html).getFirst()).isEqualTo(expected);
  }

  @Test
  void decimalCommasInOneColumnMakeThePointsOfAnotherThousands() {
    assertThat(
            rows(
                "<table><tr><th>Route<th>Fare<th>Riders<tr><td>Pier<td>12,50<td>1.800<tr><td>Dock<td>15,00<td>12.400</table>"))
        .containsExactly(
            "Pier: Fare is 12.50; Riders is 1,800.", "Dock: Fare is 15.00; Riders is 12,400.");
  }

  @Test
  void aColumnsOwnScaleDoesNotReachTheNext() {
    assertThat(
            rows("<table><tr><th>Unit<th>Sales ($m)<th>Shops<tr><td>Rail<td>12<td>40<tr><td>Sea<td>9<td>7</table>")
                .getFirst())
        .isEqualTo("Rail: Sales is $12 million; Shops is 40.");
  }

  private static List<String> rows(String html) {
    return Pages.ownWords(Pages.article("Accounts", html)).stream()
        .filter(Sentence::isRow)
        .map(Sentence::prose)
        .toList();
  }
}
