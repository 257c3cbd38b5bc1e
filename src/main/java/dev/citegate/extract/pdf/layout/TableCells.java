package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.layout.RowGrouper.CellLines;
import dev.citegate.extract.pdf.layout.RowGrouper.RowLines;
import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.RuledLines;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.structure.TableRow;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Spells a table's cells, and gives a cell that spans several rows or columns to each of them. */
final class TableCells {

  private final List<RowLines> entries;
  private final TableColumns columns;
  private final RuledLines horizontal;
  private final List<NavigableMap<Integer, TableCell>> rows = new ArrayList<>();

  private TableCells(List<RowLines> entries, TableColumns columns, RuledLines horizontal) {
    this.entries = entries;
    this.columns = columns;
    this.horizontal = horizontal;
  }

  static List<TableRow> of(
      List<RowLines> entries,
      TableColumns columns,
      RuledLines horizontal,
      int page,
      LineJoiner joiner) {
    TableCells cells = new TableCells(entries, columns, horizontal);
    for (RowLines entry : entries) {
      NavigableMap<Integer, TableCell> row = new TreeMap<>();
      entry.cells().forEach((column, cell) -> row.put(column, spell(cell, joiner)));
      cells.rows.add(row);
    }
    cells.repeatRowSpans();

    List<TableRow> rows = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      boolean header = entries.get(i).isBold() || (i == 0 && cells.isOnlyFirstRowRuledOff());
      boolean afterHeading = i > 0 && entries.get(i - 1).cells().size() == 1;
      rows.add(new TableRow(List.copyOf(cells.rows.get(i).values()), header, afterHeading, page));
    }
    return rows;
  }

  private static TableCell spell(CellLines cell, LineJoiner joiner) {
    String text = joiner.join(cell.lines().stream().map(Fragment::text).toList()).text();
    return new TableCell(cell.span().first(), cell.span().last(), text);
  }

  /** A rule between two rows that stops short of a column leaves one cell there for both. */
  private void repeatRowSpans() {
    for (int column = 0; column < columns.count() - 1; column++) {
      for (int start = 0, end; start < rows.size(); start = end) {
        end = start + 1;
        while (end < rows.size()
            && !isRuleAbove(end, column)
            && isRuleAbove(end, columns.count() - 1)) {
          end++;
        }
        repeat(rows.subList(start, end), column);
      }
    }
  }

  private static void repeat(List<NavigableMap<Integer, TableCell>> spanned, int column) {
    List<TableCell> filled = new ArrayList<>();
    for (var row : spanned) {
      var cell = row.floorEntry(column);
      if (cell != null && cell.getValue().lastColumn() >= column) {
        filled.add(cell.getValue());
      }
    }
    if (filled.size() == 1 && filled.getFirst().firstColumn() == filled.getFirst().lastColumn()) {
      spanned.forEach(row -> row.put(column, filled.getFirst()));
    }
  }

  private boolean isOnlyFirstRowRuledOff() {
    return entries.size() > 2
        && isRuleAbove(1, 0)
        && !isRuleAbove(2, 0)
        && !isRuleAbove(2, columns.count() - 1);
  }

  private boolean isRuleAbove(int row, int column) {
    FragmentRow above = entries.get(row - 1).lines().getLast();
    FragmentRow line = entries.get(row).lines().getFirst();
    return horizontal.separate(
        above.baseline() - above.size() / 2, line.baseline(), columns.centre(column));
  }
}
