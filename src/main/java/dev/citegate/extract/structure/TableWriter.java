package dev.citegate.extract.structure;

import dev.citegate.document.Passage.Cell;
import dev.citegate.extract.text.TextRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes rows under their column headers, holding only the few that it needs to find those. */
public final class TableWriter {
  private static final int LOOK_AHEAD_ROWS = 40;
  private static final int LOOK_AHEAD_CELLS = 100_000;
  private static final int MAX_HEADER_LENGTH = 200;

  /** A merged cell may cover thousands of columns. Only the first few headers are looked up. */
  private static final int WIDEST_SPAN = 32;

  private static final int MOST_SHARED_HEADERS = 4;

  private final PassageSink sink;
  private final boolean sheet;
  private final Consumer<String> titles;
  private final List<TableRow> pending = new ArrayList<>();
  private final Map<Integer, String> headerOfColumn = new HashMap<>();
  private List<TableRow> headerRows = List.of();
  private @Nullable TableRow lastValues;
  private boolean started;
  private int pendingCells;

  private TableWriter(PassageSink sink, boolean sheet, Consumer<String> titles) {
    this.titles = titles;
    this.sink = sink;
    this.sheet = sheet;
  }

  /** For a spreadsheet or CSV, which has a header by custom and may have a title above it. */
  static TableWriter forSheet(PassageSink sink, Consumer<String> titles) {
    return new TableWriter(sink, true, titles);
  }

  /** For a table among paragraphs, which has a header only if it shows one. */
  public static TableWriter forDocument(PassageSink sink) {
    return new TableWriter(sink, false, sink::paragraph);
  }

  /** For rows whose header cannot be known. */
  public static void writeWithoutHeader(List<TableRow> rows, PassageSink sink) {
    TableWriter writer = forDocument(sink);
    rows.forEach(row -> writer.write(row, false));
  }

  public void add(TableRow row) {
    if (row.size() > 0) {
      pending.add(row);
      pendingCells += row.size();
    }
    while (pending.size() > LOOK_AHEAD_ROWS
        || (pending.size() > 2 && pendingCells > LOOK_AHEAD_CELLS)) {
      advance();
    }
  }

  public void finish() {
    while (!pending.isEmpty()) {
      advance();
    }
  }

  private void advance() {
    if (!started || startsTable(0, lastValues)) {
      started = true;
      writeHead();
    }
    if (!pending.isEmpty()) {
      TableRow row = take();
      boolean repeatsHeader = headerRows.stream().anyMatch(r -> r.texts().equals(row.texts()));
      write(row, !repeatsHeader && !isBanner(row));
      lastValues = row.size() > 1 ? row : lastValues;
    }
  }

  /** Whether a further table, with or without a title, starts at this row. */
  private boolean startsTable(int index, @Nullable TableRow valuesAbove) {
    if (!pending.get(index).afterGap() || valuesAbove == null) {
      return false;
    }
    int names = index;
    while (names < pending.size() && pending.get(names).size() == 1) {
      names++;
    }
    if (names >= pending.size() - 1) {
      return false;
    }
    TableRow row = pending.get(names);
    TableRow next = pending.get(names + 1);
    if (row.emphasised() && !next.emphasised() && !valuesAbove.emphasised()) {
      return row.cells().stream().allMatch(TableCell::isLabel);
    }
    return HeaderRows.labelsAmounts(row, valuesAbove)
        || (row.size() != valuesAbove.size() && HeaderRows.labelsAmounts(row, next));
  }

  private void writeHead() {
    HeaderRows header = HeaderRows.of(pending.subList(0, firstTableLength()), sheet);
    for (int i = 0; i < header.start(); i++) {
      TableRow row = take();
      String text = row.cells().getFirst().text();
      if (sheet && i == 0 && row.size() == 1 && text.length() <= MAX_HEADER_LENGTH) {
        titles.accept(text);
      } else {
        write(row, false);
      }
    }
    List<TableRow> rows = new ArrayList<>();
    for (int i = header.start(); i < header.end(); i++) {
      rows.add(take());
      write(rows.getLast(), false);
    }
    for (int i = 0; sheet && i < rows.size() - 1; i++) {
      rows.set(i, spread(rows.get(i), rows.get(i + 1)));
    }
    headerRows = rows;
    headerOfColumn.clear();
    lastValues = null;
  }

  /** A table that follows must not decide how wide this one is. */
  private int firstTableLength() {
    int first = sheet ? HeaderRows.titleBlockLength(pending) : 0;
    for (int i = first + 2; i < pending.size(); i++) {
      TableRow above = pending.get(i - 1);
      if (HeaderRows.labelsAmounts(pending.get(first), above)
          && pending.get(first).size() > 1
          && startsTable(i, above)) {
        return i;
      }
    }
    return pending.size();
  }

  /** A group's name is written once, over the first of its columns, unless cells are merged. */
  private static TableRow spread(TableRow groups, TableRow names) {
    if (groups.cells().stream().anyMatch(cell -> cell.lastColumn() > cell.firstColumn())) {
      return groups;
    }
    List<TableCell> spread = new ArrayList<>();
    for (TableCell cell : groups.cells()) {
      int last = cell.firstColumn();
      while (names.at(last) != null && names.at(last + 1) != null && groups.at(last + 1) == null) {
        last++;
      }
      spread.add(new TableCell(cell.firstColumn(), last, cell.text()));
    }
    return new TableRow(spread, groups.emphasised(), groups.afterGap(), groups.page());
  }

  /** A lone cell across the table, or at its left, is a subheading or a note and not a value. */
  private static boolean isBanner(TableRow row) {
    TableCell first = row.cells().getFirst();
    return row.size() == 1
        && (first.firstColumn() == 0 || first.lastColumn() > first.firstColumn());
  }

  private TableRow take() {
    TableRow row = pending.removeFirst();
    pendingCells -= row.size();
    return row;
  }

  private void write(TableRow row, boolean labelled) {
    if (row.page() != null) {
      sink.turnTo(row.page());
    }
    sink.row(
        row.cells().stream()
            .map(cell -> new Cell(labelled ? header(cell) : "", cell.text()))
            .toList());
  }

  /** A value that spans columns belongs to each. */
  private String header(TableCell cell) {
    if (cell.firstColumn() == cell.lastColumn()) {
      return header(cell.firstColumn());
    }
    return IntStream.rangeClosed(cell.firstColumn(), cell.lastColumn())
        .limit(WIDEST_SPAN)
        .mapToObj(this::header)
        .filter(header -> !header.isEmpty())
        .distinct()
        .limit(MOST_SHARED_HEADERS)
        .collect(Collectors.joining(" / "));
  }

  private String header(int column) {
    return headerOfColumn.computeIfAbsent(
        column,
        key -> {
          Set<String> names = new LinkedHashSet<>();
          for (TableRow row : headerRows) {
            TableCell cell = row.at(column);
            if (cell != null) {
              names.add(TextRun.clip(cell.text(), MAX_HEADER_LENGTH));
            }
          }
          return String.join(" ", names);
        });
  }
}
