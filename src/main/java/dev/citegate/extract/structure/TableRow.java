package dev.citegate.extract.structure;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of a table.
 *
 * @param cells from the first column to the last, without the empty ones
 * @param emphasised whether the file sets it as a header, such as in bold
 * @param afterGap whether an empty row comes before it
 * @param page the page of a PDF
 */
public record TableRow(
    List<TableCell> cells, boolean emphasised, boolean afterGap, @Nullable Integer page) {
  public TableRow {
    cells = List.copyOf(cells);
  }

  /** With each column at the place that the list gives for it. */
  public TableRow moved(List<Integer> places) {
    List<TableCell> moved =
        cells.stream()
            .map(
                c ->
                    new TableCell(
                        places.get(c.firstColumn()), places.get(c.lastColumn()), c.text()))
            .toList();
    return new TableRow(moved, emphasised, afterGap, page);
  }

  int size() {
    return cells.size();
  }

  /** The cell that covers the column. */
  @Nullable TableCell at(int column) {
    int low = 0;
    int high = cells.size() - 1;
    while (low <= high) {
      int middle = (low + high) >>> 1;
      TableCell cell = cells.get(middle);
      if (column < cell.firstColumn()) {
        high = middle - 1;
      } else if (column > cell.lastColumn()) {
        low = middle + 1;
      } else {
        return cell;
      }
    }
    return null;
  }

  List<String> texts() {
    return cells.stream().map(TableCell::text).toList();
  }
}
