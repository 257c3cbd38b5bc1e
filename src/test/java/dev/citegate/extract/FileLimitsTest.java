package dev.citegate.extract;

import static dev.citegate.error.ErrorCode.EXTRACTION_FAILURE;
import static dev.citegate.extract.OfficeFiles.docx;
import static dev.citegate.extract.OfficeFiles.xlsx;
import static dev.citegate.extract.Reading.assertFails;
import static dev.citegate.extract.Reading.read;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** PDF, CSV and office files that are built to cost much. */
@Tag("small-heap")
class FileLimitsTest {
  private static final String MEBIBYTE = " ".repeat(1 << 20);

  @Test
  void anOfficeFileThatInflatesIsRefused() {
    String sheet = "<sheet>" + MEBIBYTE.repeat(20) + "</sheet>";
    byte[] file = xlsx(Map.of("worksheet", sheet, "styles", sheet, "sharedStrings", sheet));
    assertFails(EXTRACTION_FAILURE, "64 MiB", () -> read(file, null));
    byte[] index = OfficeFiles.zip(Map.of("[Content_Types].xml", sheet));
    assertFails(EXTRACTION_FAILURE, "4 MiB", () -> read(index, null));
  }

  /** The parser holds these whole before the reader sees them. */
  @ParameterizedTest
  @CsvSource({"<!--, -->", "'<p a=\"', '\"/>'", "<p><![CDATA[, ]]></p>"})
  void oneHugePieceOfXmlIsRefused(String start, String end) {
    byte[] file = OfficeFiles.docxAround(start + "€", MEBIBYTE, 60, end);
    assertFails(EXTRACTION_FAILURE, "more than", () -> read(file, null));
  }

  @Test
  void officeXmlCannotNestOrRepeatWithoutEnd() {
    assertFails(EXTRACTION_FAILURE, "nests", () -> read(docx("<p>".repeat(5000), Map.of()), null));
    byte[] names = docx(page(6000, i -> "<a" + i + "/>"), Map.of());
    assertFails(EXTRACTION_FAILURE, "names", () -> read(names, null));
    String strings = "<sst><si><t>" + "a".repeat(1 << 20) + "</t></si></sst>";
    String sheet = "<sheet>" + "<row><c t='s'><v>0</v></c></row>".repeat(5000) + "</sheet>";
    byte[] repeated = xlsx(Map.of("worksheet", sheet, "sharedStrings", strings));
    assertFails(EXTRACTION_FAILURE, "characters", () -> read(repeated, null));
  }

  @Test
  void aCellMergedOverTheWholeSheetCostsNothing() {
    String sheet = "<sheet><row><c><v>1</v></c></row><mergeCell ref='A1:XFD1048576'/></sheet>";
    assertThat(Rows.of(read(xlsx(Map.of("worksheet", sheet)), null))).containsExactly("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          text/csv   ¦ a,
          text/csv   ¦ '"'
          text/csv   ¦ a,b\\n1,2\\n\\n
          text/csv   ¦ a\\n\\n
          text/plain ¦ \\33]
          """)
  void aHostileTextIsQuicklyReadOrRefused(String type, String piece) {
    String unit = piece.translateEscapes();
    assertQuicklyReadOrRefused(unit.repeat((5 << 20) / unit.length()).getBytes(UTF_8), type);
  }

  @Test
  void aPageOfManySmallPartsIsQuicklyRead() {
    String grid =
        page(20_000, i -> Pdfs.text(2, 4 + 6 * (i % 100), 4 + 3 * (i / 100), "" + i % 97));
    String rules = page(250, i -> "0 %1$d m 612 %1$d l %1$d 0 m %1$d 792 l S ".formatted(3 * i));
    String heap = page(90_000, i -> Pdfs.text(12, 72, 700, "" + (char) ('a' + i % 26)));
    String large = page(20_000, i -> Pdfs.text(2 + i % 400, i % 600, i * 7 % 790, "ab"));
    for (String drawing : new String[] {grid, rules + grid, heap, rules + large}) {
      assertQuicklyReadOrRefused(Pdfs.of(drawing, drawing), null);
    }
  }

  @Test
  void aPdfOfEndlessCellsOrOneEndlessSentenceCannotFillTheHeap() {
    String cells = page(1200, i -> Pdfs.text(6, 10 + 50 * (i % 12), 40 + 7 * (i / 12), "" + i));
    String words =
        Pdfs.text(4, 9, 700, Collections.nCopies(100, "and on ".repeat(30)).toArray(String[]::new));
    for (String drawing : new String[] {cells, words}) {
      assertQuicklyReadOrRefused(
          Pdfs.of(Collections.nCopies(250, drawing).toArray(String[]::new)), null);
    }
  }

  private static String page(int parts, IntFunction<String> part) {
    return IntStream.range(0, parts).mapToObj(part).collect(joining());
  }

  private static void assertQuicklyReadOrRefused(byte[] body, String type) {
    long before = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    try {
      assertThat(read(body, type).passages()).isNotEmpty();
    } catch (Failure refusal) {
      assertThat(refusal.getMessage()).containsAnyOf("more than", "no text");
    }
    long spent = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - before;
    assertThat(Duration.ofNanos(spent)).isLessThan(Duration.ofSeconds(10));
  }
}
