package dev.citegate.extract;

import static dev.citegate.extract.Reading.passage;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files that other programs made. */
class SampleFilesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          SPARSE-2024-INV-1234_borderless_table.pdf  ¦ Product Code=SKU-9201 | Expected=780 | Actual=778 | Status=OK
          WARN-Report-for-7-1-2015-to-03-25-2016.pdf ¦ Summary by Month=Total | Notices=632
          nics-background-checks-2015-11-rotated.pdf ¦ Admin=0 | Pre-Pawn Handgun=14 | Pre-Pawn Long Gun=15
          multicolumn.pdf                            ¦ Area (km²)=83,879 | Capital=Vienna
          test.docx                                  ¦ 18 | 19 | 20
          test.xlsx                                  ¦ Alpha=89 | Beta=82
          test.pptx                                  ¦ ColA=13 | ColB=14
          """)
  void aRowKeepsItsColumns(String file, String part) throws IOException {
    assertThat(Rows.of(read(file))).anyMatch(row -> row.contains(part));
  }

  @Test
  void aSentenceRunsPastFootnotesInThreeColumns() throws IOException {
    assertThat(passage(read("federal-register-2020-17221.pdf"), "sensor[4] input").text())
        .contains("Following the Lion Air Flight 610 accident")
        .doesNotContain("Preliminary KNKT");
  }

  private static Document read(String file) throws IOException {
    return Reading.read(
        Files.readAllBytes(SharedData.require("cases/samples").resolve(file)), null);
  }
}
