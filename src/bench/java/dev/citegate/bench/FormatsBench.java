package dev.citegate.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.extract.cellformat.CellFormat;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;

/**
 * {@code ./run bench formats [FILE]}: shows some numbers in each spreadsheet format that FILE
 * lists, and counts the cells that LibreOffice shows alike, spaces aside. Apache POI's two
 * formatters are counted too. It needs {@code soffice}.
 */
public final class FormatsBench {
  private static final Path OWN_LIST = Path.of("src/test/resources/extract/cell-formats.txt");
  private static final Path OUTPUT = Path.of("target/bench/formats");
  private static final double[] NUMBERS = {0, 1, 0.034, -0.031, 12.5, -1234.567, 2023, 98765432.1};
  private static final double[] DATES = {61.5, 36526, 45000, 45400.25, 45657.7512384};

  /** Commas, quotation marks and UTF-8, with each cell as it is shown. */
  private static final String AS_CSV = "csv:Text - txt - csv (StarCalc):44,34,76";

  private interface Formatter {
    String show(String code, double value);
  }

  private FormatsBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<String> codes =
        Files.readAllLines(arguments.length == 0 ? OWN_LIST : Path.of(arguments[0]));
    List<CSVRecord> expected = shownByLibreOffice(codes);
    DataFormatter poi = new DataFormatter(Locale.US);
    compare(
        "Citegate",
        codes,
        expected,
        (code, value) -> new CellFormat(code, false).show(value).text());
    compare(
        "DataFormatter",
        codes,
        expected,
        (code, value) -> poi.formatRawCellContents(value, -1, code));
    compare(
        "CellFormat",
        codes,
        expected,
        (code, value) ->
            org.apache.poi.ss.format.CellFormat.getInstance(Locale.US, code).apply(value).text);
    System.out.println("The differences are listed in " + OUTPUT);
  }

  private static void compare(
      String name, List<String> codes, List<CSVRecord> expected, Formatter formatter)
      throws IOException {
    List<String> differences = new ArrayList<>();
    int cells = 0;
    for (int row = 0; row < codes.size(); row++) {
      double[] values = valuesFor(codes.get(row));
      for (int column = 0; column < values.length; column++, cells++) {
        String theirs = expected.get(row).get(column + 1);
        String ours;
        try {
          ours = formatter.show(codes.get(row), values[column]);
        } catch (RuntimeException refusal) {
          ours = refusal.toString();
        }
        if (!withoutSpaces(ours).equals(withoutSpaces(theirs))) {
          differences.add(
              String.join("\t", codes.get(row), Double.toString(values[column]), theirs, ours));
        }
      }
    }
    Files.write(OUTPUT.resolve(name + ".tsv"), differences);
    System.out.printf(
        "%-14s %d of %d cells alike, in %d formats%n",
        name, cells - differences.size(), cells, codes.size());
  }

  private static List<CSVRecord> shownByLibreOffice(List<String> codes)
      throws IOException, InterruptedException {
    Path file = Files.createDirectories(OUTPUT).resolve("cells.xls");
    try (HSSFWorkbook workbook = new HSSFWorkbook();
        OutputStream out = Files.newOutputStream(file)) {
      Sheet sheet = workbook.createSheet();
      for (String code : codes) {
        Row row = sheet.createRow(sheet.getPhysicalNumberOfRows());
        row.createCell(0).setCellValue(code);
        CellStyle style = workbook.createCellStyle();
        style.setDataFormat(workbook.createDataFormat().getFormat(code));
        for (double value : valuesFor(code)) {
          Cell cell = row.createCell(row.getLastCellNum());
          cell.setCellValue(value);
          cell.setCellStyle(style);
        }
      }
      workbook.write(out);
    }
    String profile = "-env:UserInstallation=" + OUTPUT.resolve("profile").toUri();
    new ProcessBuilder(
            "soffice",
            profile,
            "--headless",
            "--convert-to",
            AS_CSV,
            "--outdir",
            OUTPUT.toString(),
            file.toString())
        .inheritIO()
        .start()
        .waitFor();
    try (Reader shown = Files.newBufferedReader(OUTPUT.resolve("cells.csv"), UTF_8)) {
      return CSVFormat.DEFAULT.parse(shown).getRecords();
    }
  }

  private static double[] valuesFor(String code) {
    String bare = code.replaceAll("\"[^\"]*\"|[\\\\_*].|\\[(?![hms]+])[^]]*]", "");
    return bare.matches("(?i).*[ymdhs].*") ? DATES : NUMBERS;
  }

  private static String withoutSpaces(String text) {
    return text.replaceAll("[\\s\\p{Z}]", "");
  }
}
