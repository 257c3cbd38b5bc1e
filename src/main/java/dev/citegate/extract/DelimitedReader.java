package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.extract.structure.Limit;
import dev.citegate.extract.structure.Outline;
import dev.citegate.extract.structure.SheetTables;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.structure.TableRow;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVRecord;

/** CSV and its kin, whatever their separator. */
final class DelimitedReader {
  private static final Limit COLUMNS = new Limit(100_000, "columns");

  private DelimitedReader() {}

  static Extraction read(byte[] body, ReadingContext context) {
    String text = context.textOf(body);
    Outline outline = new Outline();
    SheetTables table = new SheetTables(outline);
    boolean afterGap = false;
    for (CSVRecord values : CsvSeparator.of(text).records(text)) {
      context.deadline().check();
      COLUMNS.check(values.size());
      List<TableCell> cells = new ArrayList<>();
      for (int column = 0; column < values.size(); column++) {
        String value = TextRun.normalise(values.get(column));
        if (!value.isEmpty()) {
          cells.add(new TableCell(column, value));
        }
      }
      table.add(new TableRow(cells, false, afterGap, null));
      afterGap = cells.isEmpty();
    }
    table.finish();
    return new Extraction.Read(outline.toDocument(Metadata.titled(outline.firstHeading())));
  }
}
