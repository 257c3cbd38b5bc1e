package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Field;
import dev.citegate.extract.html.Block.Shape;
import dev.citegate.extract.html.Tables.Row;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Places one table's cells in columns, row by row, to find each cell's header. Spans are counted,
 * never expanded, so a huge one costs nothing.
 */
final class TableGrid {
  /** Cells further right are read without a header. */
  private static final int MAX_COLUMNS = 128;

  private static final int MAX_HEADER_LENGTH = 200;
  private static final int MAX_SPAN = 65_534;

  private final List<Block> blocks;
  private final boolean severalRows;
  private final String[] headers;

  /** For each column, the first row that a cell from above no longer reaches into. */
  private final int[] freeFrom;

  private int rowNumber;
  private boolean inHeader;

  TableGrid(List<Block> blocks, List<Row> rows) {
    this.blocks = blocks;
    severalRows = rows.size() > 1;
    headers = new String[MAX_COLUMNS];
    freeFrom = new int[MAX_COLUMNS];
    Arrays.fill(headers, "");
  }

  /** Call once for each row, in order. */
  Optional<Block> read(Row row) {
    boolean header = isHeader(row);
    if (header && !inHeader) {
      Arrays.fill(headers, "");
    }
    if (row.box().element.previousElementSibling() == null) {
      // A span ends with its row group.
      Arrays.fill(freeFrom, 0);
    }
    inHeader = header;
    List<Field> fields = new ArrayList<>();
    int column = 0;
    for (Box cell : row.cells()) {
      while (column < MAX_COLUMNS && freeFrom[column] > rowNumber) {
        column++;
      }
      int end = Math.min(MAX_COLUMNS, column + Math.max(1, span(cell, "colspan")));
      int rows = span(cell, "rowspan");
      Arrays.fill(freeFrom, column, end, rowNumber + (rows == 0 ? MAX_SPAN : rows));
      String text = text(cell);
      if (!text.isEmpty()) {
        boolean banner = row.cells().size() == 1 && end - column > 1;
        fields.add(new Field(header || banner || column == end ? "" : headers[column], text));
        if (header) {
          head(column, end, text);
        }
      }
      column = end;
    }
    rowNumber++;
    return fields.isEmpty() ? Optional.empty() : Optional.of(join(row, fields));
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

  private boolean isHeader(Row row) {
    List<Box> filled = row.cells().stream().filter(cell -> cell.blockCount() > 0).toList();
    if (filled.isEmpty() || row.cells().size() < 2 || !severalRows) {
      return false;
    }
    Box group = row.box().parent;
    if (group != null && group.tag.equals("thead")) {
      return true;
    }
    // A row header beside an empty value heads no column.
    if (filled.size() == 1 && row.cells().getFirst().blockCount() > 0) {
      return false;
    }
    return (filled.stream().allMatch(cell -> cell.tag.equals("th"))
            && !filled.getFirst().element.attr("scope").equals("row"))
        || (rowNumber == 0 && filled.stream().allMatch(this::isBold));
  }

  private boolean isBold(Box cell) {
    Box holder = blocks.get(cell.first).box;
    return holder.isInside("b", cell) || holder.isInside("strong", cell);
  }

  private String text(Box cell) {
    return String.join(
        " ", blocks.subList(cell.first, cell.end).stream().map(Block::text).toList());
  }

  private Block join(Row row, List<Field> fields) {
    StringBuilder text = new StringBuilder();
    List<Integer> seams = new ArrayList<>();
    long linked = 0;
    for (Box cell : row.cells()) {
      for (Block part : blocks.subList(cell.first, cell.end)) {
        if (!text.isEmpty()) {
          seams.add(text.length());
          text.append(' ');
        }
        part.seams.forEach(seam -> seams.add(text.length() + seam));
        text.append(part.text);
        linked += (long) part.linkLength * part.text.length() / part.length;
      }
    }
    Block block = new Block(text.toString(), seams, Shape.ROW, row.box(), row.box(), (int) linked);
    block.fields = fields;
    return block;
  }

  private static int span(Box cell, String attribute) {
    String value = cell.element.attr(attribute).strip();
    int span = 0;
    int digits = 0;
    while (digits < value.length() && Character.isDigit(value.charAt(digits))) {
      span = Math.min(MAX_SPAN, span * 10 + Character.digit(value.charAt(digits++), 10));
    }
    return digits == 0 ? 1 : span;
  }
}
