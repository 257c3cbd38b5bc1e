package dev.citegate.extract.html;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.Passage.Cell;
import dev.citegate.extract.html.Tables.RowBoxes;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.text.TextRun;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Places one table's cells in columns, row by row, to find each cell's header and the cells from
 * above that reach into its row. Spans are counted, never expanded, so a huge one costs nothing.
 */
final class TableGrid {
  /** Cells further right are read without a header. */
  private static final int MAX_COLUMNS = 128;

  private static final int MAX_HEADER_LENGTH = 200;
  private static final int MOST_SHARED_HEADERS = 4;
  private static final int MAX_SPAN = 65_534;

  /** A longer cell is no label, and is read only in its first row. */
  private static final int LONGEST_REPEATED = 500;

  private static final Pattern TOTAL =
      Pattern.compile(
          "(?iU)\\b(?:(?:sub)?tota(?:l[esi]?|al|ux)|sum(?:me|m?a)?|all|overall|average|mean|median"
              + "|(?:ins)?gesamt|итого|всего)\\b|[合小总總][計计]");

  private final List<TextBlock> blocks;
  private final int rowCount;
  private final Consumer<Cell> onRepeat;
  private final String[] headers = new String[MAX_COLUMNS];

  /** For each column, the first row that a cell from above no longer reaches into. */
  private final int[] freeFrom = new int[MAX_COLUMNS];

  /** That cell, under the first of its columns. */
  private final @Nullable Cell[] spanning = new Cell[MAX_COLUMNS];

  private int rowNumber;
  private boolean inHeader;

  /** The row above names groups of columns, whose own names may be numbers. */
  private boolean underGroups;

  /** {@code onRepeat} hears of each cell that is repeated in a later row. */
  TableGrid(List<TextBlock> blocks, List<RowBoxes> rows, Consumer<Cell> onRepeat) {
    this.blocks = blocks;
    this.onRepeat = onRepeat;
    rowCount = rows.size();
    Arrays.fill(headers, "");
  }

  /** Call once for each row, in order. */
  Optional<TextBlock> read(RowBoxes row) {
    boolean header = isHeader(row);
    if (header && !inHeader) {
      Arrays.fill(headers, "");
    }
    if (row.box().element.previousElementSibling() == null) {
      // A span ends with its row group.
      Arrays.fill(freeFrom, 0);
    }
    inHeader = header;
    underGroups = header && row.cells().stream().anyMatch(cell -> span(cell, "colspan") > 1);
    Optional<Box> filled = row.cells().stream().filter(cell -> cell.blockCount() > 0).findFirst();
    boolean repeats = !header && filled.isPresent();
    RowText text = new RowText();
    int column = 0;
    for (Box cell : row.cells()) {
      for (; column < MAX_COLUMNS && freeFrom[column] > rowNumber; column++) {
        repeat(column, repeats, text);
      }
      column = place(cell, column, row, text);
    }
    for (; column < MAX_COLUMNS; column++) {
      repeat(column, repeats && freeFrom[column] > rowNumber, text);
    }
    rowNumber++;
    return filled.map(cell -> text.toBlock(row.box(), blocks.get(cell.first).labels));
  }

  /** Returns the column after the cell. */
  private int place(Box cell, int column, RowBoxes row, RowText rowText) {
    int end = Math.min(MAX_COLUMNS, column + Math.max(1, span(cell, "colspan")));
    int rows = span(cell, "rowspan");
    Arrays.fill(freeFrom, column, end, rowNumber + (rows == 0 ? MAX_SPAN : rows));
    Arrays.fill(spanning, column, end, null);
    List<TextBlock> parts = blocks.subList(cell.first, cell.end);
    boolean banner = row.cells().size() == 1 && column == 0 && end > 1;
    String header = inHeader || banner ? "" : headerOf(column, end);
    // A table's foot may repeat its headers.
    boolean repeatsHeader = cell.tag.equals("th") && header.equals(RowText.textOf(parts));
    rowText.add(repeatsHeader ? "" : header, parts);
    String text = inHeader || rows != 1 ? RowText.textOf(parts) : "";
    if (inHeader && !text.isEmpty()) {
      head(column, end, text);
    } else if (!text.isEmpty() && text.length() <= LONGEST_REPEATED && column < end) {
      spanning[column] = new Cell(header, text);
    }
    return end;
  }

  private void repeat(int column, boolean due, RowText text) {
    Cell above = spanning[column];
    if (due && above != null) {
      onRepeat.accept(above);
      text.repeat(above);
    }
  }

  /** A value that spans columns belongs to each. */
  private String headerOf(int from, int to) {
    if (to - from == 1) {
      return headers[from];
    }
    String all =
        Arrays.stream(headers, from, to)
            .filter(header -> !header.isEmpty())
            .distinct()
            .limit(MOST_SHARED_HEADERS)
            .collect(joining(" / "));
    return TextRun.clip(all, MAX_HEADER_LENGTH);
  }

  private void head(int from, int to, String text) {
    String own = TextRun.clip(text, MAX_HEADER_LENGTH);
    for (int column = from; column < to; column++) {
      String above = headers[column];
      if (above.length() < MAX_HEADER_LENGTH) {
        headers[column] = above.isEmpty() ? own : above + " " + own;
      }
    }
  }

  private boolean isHeader(RowBoxes row) {
    List<Box> filled = row.cells().stream().filter(cell -> cell.blockCount() > 0).toList();
    if (filled.isEmpty() || row.cells().size() < 2 || rowCount < 2) {
      return false;
    }
    Box group = row.box().parent;
    if (group != null && group.tag.equals("thead")) {
      return true;
    }
    if ((group != null && group.tag.equals("tfoot")) || holdsTotals(row, filled.getFirst())) {
      return false;
    }
    // Cells that all reach down head the rows below, and no column.
    if (rowNumber > 0 && filled.stream().allMatch(cell -> span(cell, "rowspan") != 1)) {
      return false;
    }
    // Nor does a row header beside an empty value.
    if (filled.size() == 1 && row.cells().getFirst().blockCount() > 0) {
      return false;
    }
    return (filled.stream().allMatch(cell -> cell.tag.equals("th"))
            && !filled.getFirst().element.attr("scope").startsWith("row"))
        || (rowNumber == 0 && filled.stream().allMatch(this::isBold));
  }

  /** Totals are often set as headers, but so are the sizes or ages that head a section. */
  private boolean holdsTotals(RowBoxes row, Box first) {
    boolean refinesHeader =
        underGroups || (inHeader && Arrays.stream(freeFrom).anyMatch(free -> free > rowNumber));
    return rowNumber > 0
        && !refinesHeader
        && first.tag.equals("th")
        && hasAmount(row)
        && (rowNumber == rowCount - 1 || TOTAL.matcher(blocks.get(first.first).text).find());
  }

  private boolean hasAmount(RowBoxes row) {
    return row.cells().stream()
        .anyMatch(
            cell ->
                cell.blockCount() == 1 && new TableCell(0, blocks.get(cell.first).text).isAmount());
  }

  private boolean isBold(Box cell) {
    Box holder = blocks.get(cell.first).box;
    return holder.isInside("b", cell) || holder.isInside("strong", cell);
  }

  private static int span(Box cell, String attribute) {
    String value =
        cell.element.attr(cell.element.nameIs(cell.tag) ? attribute : "aria-" + attribute).strip();
    int span = 0;
    int digits = 0;
    while (digits < value.length() && Character.isDigit(value.charAt(digits))) {
      span = Math.min(MAX_SPAN, span * 10 + Character.digit(value.charAt(digits++), 10));
    }
    return digits == 0 ? 1 : span;
  }
}
