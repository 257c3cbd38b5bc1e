package dev.citegate.extract.cellformat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CellFormatTest {
  private static final Pattern NUMBER =
      Pattern.compile("\\d[\\d,]*+(?:\\.(\\d++))?(?:E([-+]\\d++))?");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0.0%;(0.0%)                    | -0.031      | (3.1%)
          +0.0%;-0.0%                    | 0.034       | +3.4%
          0.0"%"                         | 3.4         | 3.4%
          "FY"0                          | 2023        | FY2023
          "Open";;"Closed"               | 0           | Closed
          ;;;                            | 5           | ''
          0;-0;;@                        | 0           | ''
          '#,##0,;(#,##0,)'              | -1234567    | (1,235)
          [>=1000000]0.0,,"M";0          | 2500000     | 2.5M
          [>=1000000]0.0,,"M";0          | -25         | -25
          [<=-1000]0.0,"k";[>=1000]0.0,"k";0 | -1200   | -1.2k
          0.0;[Red]0.0                   | -3.1        | -3.1
          0.0;[Red]▼0.0                  | -3.1        | ▼3.1
          0.00                           | 1.005       | 1.01
          0.0                            | -0.01       | 0.0
          [$€-407]#,##0.00               | -1234.5     | -€1,234.50
          0 "t-km";[Red]0 "t-km"         | -5          | -5 t-km
          USD #,##0                      | 1500        | USD 1,500
          Standard                       | 12.5        | 12.5
          0.0 kg                         | 2           | 2.0 kg
          000-00-0000                    | 12345678    | 012-34-5678
          0.00E+00                       | 99999       | 1.00E+05
          '##0.0E+0'                     | 0.034       | 34.0E-3
          '# ?/?'                        | 1.5         | 1 1/2
          '# ?/8'                        | 1.99        | 2
          General" days"                 | 12.5        | 12.5 days
          [$-en-US]d\\-mmm\\-yyyy;@      | 45000       | 15-Mar-2023
          [$-407]d\\. mmmm yyyy          | 45000       | 15. März 2023
          "Left" h:mm AM/PM "on" d mmmm  | 45400.25    | Left 6:00 AM on 18 April
          [$-411]ggge"年"m"月"d"日"       | 45000       | 2023-03-15
          [h]:mm                         | 1.5         | 36:00
          mm:ss.0                        | 0.00071     | 01:01.3
          yyyy-mm-dd                     | -5          | -5
          """)
  void aNumberIsShownAsItsFormatSays(String code, double value, String shown) {
    assertThat(new CellFormat(code, false).show(value).text().strip()).isEqualTo(shown);
  }

  @Test
  void textHasASectionOfItsOwn() {
    assertThat(new CellFormat("0.0", false).show("Tern").text()).isEqualTo("Tern");
    assertThat(new CellFormat("\"MV \"@", false).show("Tern").text()).isEqualTo("MV Tern");
    assertThat(new CellFormat(";;;", false).show("Tern").text()).isEmpty();
  }

  @Test
  void datesMayCountFrom1904() {
    assertThat(new CellFormat("yyyy-mm-dd", true).show(1).text()).isEqualTo("1904-01-02");
  }

  @Test
  void theDigitsAndTheSignAgreeWithTheStoredValue() {
    Random random = new Random(25);
    for (int i = 0; i < 20_000; i++) {
      int thousands = random.nextInt(3);
      boolean percent = random.nextBoolean();
      boolean scientific = thousands == 0 && random.nextInt(5) == 0;
      String body =
          pick(random, "", "\"FY\"", "[$€-407]", "_(\"$\"* ", "\\£")
              + pick(random, "0", "#,##0", "000", "?,??0")
              + pick(random, "", ".0", ".00", ".0##")
              + (scientific ? "E+00" : ",".repeat(thousands))
              + (percent ? "%" : "")
              + pick(random, "", "_)", "\" days\"", "\\x");
      String code =
          pick(
                  random,
                  "X",
                  "X;(X)",
                  "+X;-X",
                  "X;[Red]X",
                  "X;[Red]\\-X;X;@",
                  "[>=100]X;X",
                  "[Blue]X;\\(X\\);X")
              .replace("X", body);
      double value = (random.nextDouble() - 0.5) * Math.pow(10, random.nextInt(-3, 11));
      String shown = new CellFormat(code, false).show(value).text();

      Matcher number = NUMBER.matcher(shown);
      assertThat(number.find()).as("%s in %s", value, code).isTrue();
      double size = Double.parseDouble(number.group().replace(",", ""));
      int lastDigit =
          (number.group(2) == null ? 0 : Integer.parseInt(number.group(2)))
              - (number.group(1) == null ? 0 : number.group(1).length());
      double scaled = Math.abs(value) * (percent ? 100 : 1) / Math.pow(1000, thousands);
      assertThat(size)
          .as("%s in %s", value, code)
          .isCloseTo(scaled, within(0.51 * Math.pow(10, lastDigit) + scaled * 1e-14));
      if (size > 0) {
        assertThat(shown.substring(0, number.start()).matches(".*[-(].*"))
            .as("%s in %s", value, code)
            .isEqualTo(value < 0);
      }
    }
  }

  @Test
  void aGarbledFormatNeverFails() throws IOException {
    List<String> codes = Files.readAllLines(Path.of("src/test/resources/extract/cell-formats.txt"));
    Random random = new Random(26);
    double[] values = {0, -1, 0.5, 45000.75, 1e-300, -1e300};
    for (int i = 0; i < 20_000; i++) {
      String one = codes.get(random.nextInt(codes.size()));
      String other = codes.get(random.nextInt(codes.size()));
      String code =
          one.substring(0, random.nextInt(one.length() + 1))
              + other.substring(random.nextInt(other.length()));
      assertThat(
              new CellFormat(code, i % 2 == 0).show(values[random.nextInt(values.length)]).text())
          .as(code)
          .hasSizeLessThan(1000);
    }
  }

  private static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }
}
