package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.structure.OpeningRow;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.structure.TableRow;
import dev.citegate.extract.structure.TableWriter;
import java.util.ArrayList;
import java.util.List;

/** A table, which may go on over several pages. */
final class PdfTable implements PageElement {
  private final TableColumns columns;
  private final List<TableRow> rows;
  private final boolean firstRowRuledOff;
  private boolean headerUnclear;

  PdfTable(TableColumns columns, List<TableRow> rows, boolean firstRowRuledOff) {
    this.firstRowRuledOff = firstRowRuledOff;
    this.columns = columns;
    this.rows = new ArrayList<>(rows);
  }

  /** Takes over the rows of a table at the top of the next page, if its columns are these. */
  boolean absorb(PdfTable next) {
    List<Integer> places = columns.placesOf(next.columns);
    TableRow first = next.rows.getFirst();
    if (places.isEmpty() || (first.emphasised() && !rows.getLast().emphasised())) {
      return false;
    }
    // Two tables may share their columns' places, and neither have a bold header.
    OpeningRow opening = OpeningRow.of(first.moved(places), rows, next.firstRowRuledOff);
    if (opening != OpeningRow.SEQUEL) {
      next.headerUnclear = opening == OpeningRow.UNCLEAR;
      return false;
    }
    for (TableRow row : next.rows) {
      rows.add(row.moved(places));
    }
    return true;
  }

  void writeTo(PassageSink sink) {
    if (headerUnclear) {
      TableWriter.writeWithoutHeader(rows, sink);
      return;
    }
    TableWriter writer = TableWriter.forDocument(sink);
    rows.forEach(writer::add);
    writer.finish();
  }
}
