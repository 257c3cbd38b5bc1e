package dev.citegate.extract.html;

import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.List;

/** Follows the walk through tables, and turns each that holds data into one block a row. */
final class Tables {
  /** A cell with more than this holds a page's column, not a value. */
  private static final int MAX_CELL_BLOCKS = 8;

  private static final int MAX_CELL_LENGTH = 1200;

  /** A few spanning cells over many short rows would otherwise fill the memory. */
  private static final int MAX_REPEATED_CHARACTERS = 2_000_000;

  /** A row's box, and those of its cells. */
  record RowBoxes(Box box, List<Box> cells) {}

  private static final class OpenTable {
    final List<RowBoxes> rows = new ArrayList<>();
    boolean holdsTable;
  }

  private final List<TextBlock> blocks;
  private final List<OpenTable> open = new ArrayList<>();
  private long repeated;

  Tables(List<TextBlock> blocks) {
    this.blocks = blocks;
  }

  void enter(Box box, boolean shown) {
    if (shown && box.tag.equals("table")) {
      open.add(new OpenTable());
    } else if (!open.isEmpty()) {
      List<RowBoxes> rows = open.getLast().rows;
      if (box.tag.equals("tr") && !insideRow(box, rows)) {
        rows.add(new RowBoxes(box, new ArrayList<>()));
      } else if ((box.tag.equals("td") || box.tag.equals("th"))
          && !rows.isEmpty()
          && rows.getLast().box().equals(box.parent)) {
        rows.getLast().cells().add(box);
      }
    }
  }

  /** ARIA roles can be nested in ways that tags cannot. */
  private static boolean insideRow(Box box, List<RowBoxes> rows) {
    return !rows.isEmpty() && box.isInside(rows.getLast().box());
  }

  void leave(Box box) {
    if (!box.tag.equals("table")) {
      return;
    }
    OpenTable table = open.removeLast();
    if (!open.isEmpty()) {
      open.getLast().holdsTable = true;
    }
    if (table.holdsTable || !holdsData(box, table.rows)) {
      return;
    }
    TableGrid grid = new TableGrid(blocks, table.rows, this::countRepeat);
    List<TextBlock> merged = new ArrayList<>();
    int next = box.first;
    for (RowBoxes row : table.rows) {
      merged.addAll(blocks.subList(Math.min(next, row.box().first), row.box().first));
      grid.read(row).ifPresent(merged::add);
      next = Math.max(next, row.box().end);
    }
    merged.addAll(blocks.subList(next, blocks.size()));
    blocks.subList(box.first, blocks.size()).clear();
    blocks.addAll(merged);
  }

  private void countRepeat(Cell cell) {
    repeated += cell.text().length() + 1;
    if (repeated > MAX_REPEATED_CHARACTERS) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The document's row spans repeat more than " + MAX_REPEATED_CHARACTERS + " characters.");
    }
  }

  private boolean holdsData(Box table, List<RowBoxes> rows) {
    boolean headed =
        rows.stream().anyMatch(row -> row.cells().stream().anyMatch(c -> c.tag.equals("th")));
    boolean columns = rows.stream().anyMatch(row -> row.cells().size() > 1);
    if (table.element.attr("role").equals("presentation")
        || !columns
        || rows.stream().anyMatch(Tables::hasTextOutsideCells)) {
      return false;
    }
    return headed || rows.stream().allMatch(row -> row.cells().stream().allMatch(this::isValue));
  }

  /** A row that is made by its role may have such text, which joining its cells would lose. */
  private static boolean hasTextOutsideCells(RowBoxes row) {
    return row.box().blockCount() > row.cells().stream().mapToInt(Box::blockCount).sum();
  }

  private boolean isValue(Box cell) {
    int length = 0;
    for (TextBlock block : blocks.subList(cell.first, cell.end)) {
      length += block.length;
      if (block.level > 0 || block.kind == Kind.CODE) {
        return false;
      }
    }
    return cell.blockCount() <= MAX_CELL_BLOCKS && length <= MAX_CELL_LENGTH;
  }
}
