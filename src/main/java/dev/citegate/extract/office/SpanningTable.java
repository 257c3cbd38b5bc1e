package dev.citegate.extract.office;

import dev.citegate.extract.office.archive.OfficeAllowance;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.structure.TableRow;
import dev.citegate.extract.structure.TableWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A table of a document or a slide, cell by cell. A cell that spans rows stands in each of them.
 */
final class SpanningTable {
  /** Far more than a page has room for. */
  private static final int WIDEST_SPAN = 1000;

  private final TableWriter writer;
  private final OfficeAllowance allowance;
  private final List<TableCell> cells = new ArrayList<>();
  private final Map<Integer, String> above = new HashMap<>();
  private int column;
  private boolean bold = true;
  private boolean afterGap;

  SpanningTable(PassageSink sink, OfficeAllowance allowance) {
    this.writer = TableWriter.forDocument(sink);
    this.allowance = allowance;
  }

  void skip(int columns) {
    column += Math.clamp(columns, 0, WIDEST_SPAN);
  }

  void add(StyledText text, int columns) {
    bold &= text.isBold();
    place(text.text(), columns);
  }

  void repeatFromAbove(int columns) {
    place(above.getOrDefault(column, ""), columns);
  }

  void endRow(boolean header) {
    writer.add(new TableRow(cells, header || bold, afterGap, null));
    afterGap = cells.isEmpty();
    cells.clear();
    column = 0;
    bold = true;
  }

  void finish() {
    writer.finish();
  }

  private void place(String text, int columns) {
    int first = column;
    skip(Math.max(1, columns));
    above.put(first, text);
    allowance.spell(text.length());
    if (!text.isEmpty()) {
      cells.add(new TableCell(first, column - 1, text));
    }
  }
}
