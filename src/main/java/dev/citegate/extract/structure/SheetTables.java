package dev.citegate.extract.structure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Finds the tables of a worksheet or a CSV file. Those that stand side by side share rows, but a
 * value in one says nothing about a name in the other, so they are written one after the other.
 */
public final class SheetTables {
  /** Below a sheet's name, and above nothing else. */
  private static final int TITLE_LEVEL = 2;

  /** The rows that show whether a column starts a table. */
  private static final int ROWS_SAMPLED = 40;

  /** Headers of columns that say more of a row, and of those whose numbers name one. */
  private static final Pattern DESCRIBES =
      Pattern.compile(
          "(?i)\\b(?:note|comment|remark|description|detail|status|type|owner|source|unit)s?$");

  private static final Pattern IDENTIFIES =
      Pattern.compile(
          "(?i)\\b(?:id|no|number|code|sku|zip|rank|route|line|zone|room|age|size|day|week|month)\\.?$");

  private final PassageSink sink;
  private final List<TableRow> rows = new ArrayList<>();
  private long cells;

  public SheetTables(PassageSink sink) {
    this.sink = sink;
  }

  public void add(TableRow row) {
    if (row.size() > 0) {
      rows.add(row);
      cells += row.size();
      Outline.PASSAGES.check(rows.size());
      Outline.CELLS.check(cells);
    }
  }

  /** Tables stand side by side either down the whole sheet, or between two empty rows. */
  public void finish() {
    boolean wholeSheet = !rows.isEmpty() && leftEdges(rows).size() > 1;
    TableWriter writer = acrossSheet();
    for (int start = 0, end = 1; start < rows.size(); start = end++) {
      while (end < rows.size() && (wholeSheet || !rows.get(end).afterGap())) {
        end++;
      }
      List<TableRow> band = rows.subList(start, end);
      List<Integer> edges = leftEdges(band);
      if (edges.size() == 1) {
        band.forEach(writer::add);
        continue;
      }
      int shared = sharedTitles(band, edges.get(1));
      writer.finish();
      for (int i = 0; i < shared; i++) {
        String text = band.get(i).cells().getFirst().text();
        if (i == 0) {
          sink.heading(text, TITLE_LEVEL);
        } else {
          sink.paragraph(text);
        }
      }
      writeApart(band.subList(shared, band.size()), edges);
      writer = acrossSheet();
    }
    writer.finish();
  }

  private TableWriter acrossSheet() {
    return TableWriter.forSheet(sink, title -> sink.heading(title, TITLE_LEVEL));
  }

  private static int sharedTitles(List<TableRow> band, int secondEdge) {
    return (int)
        band.stream()
            .takeWhile(row -> row.size() == 1 && row.cells().getFirst().firstColumn() < secondEdge)
            .count();
  }

  private void writeApart(List<TableRow> band, List<Integer> edges) {
    NavigableMap<Integer, Part> parts = new TreeMap<>();
    edges.forEach(edge -> parts.put(edge, new Part()));
    for (int i = 0; i < band.size(); i++) {
      NavigableMap<Integer, List<TableCell>> byEdge = new TreeMap<>();
      for (TableCell cell : band.get(i).cells()) {
        byEdge
            .computeIfAbsent(parts.floorKey(cell.firstColumn()), edge -> new ArrayList<>())
            .add(cell);
      }
      for (var own : byEdge.entrySet()) {
        parts.floorEntry(own.getKey()).getValue().add(own.getValue(), band.get(i), i);
      }
    }
    Consumer<String> titles =
        title -> {
          sink.under(List.of());
          sink.paragraph(title);
          sink.under(List.of(title));
        };
    for (Part part : parts.values()) {
      TableWriter writer = TableWriter.forSheet(sink, titles);
      part.rows.forEach(writer::add);
      writer.finish();
      sink.under(List.of());
    }
  }

  /** The rows of one of the tables. */
  private static final class Part {
    final List<TableRow> rows = new ArrayList<>();
    private int lastIndex = -1;

    void add(List<TableCell> cells, TableRow whole, int index) {
      boolean afterGap = whole.afterGap() || index > lastIndex + 1;
      rows.add(new TableRow(cells, whole.emphasised(), afterGap, null));
      lastIndex = index;
    }
  }

  /**
   * The column at which each table starts, the first being 0. Empty columns also space out one
   * table, so a new one must have names of its own for its rows, and something beside them.
   */
  private static List<Integer> leftEdges(List<TableRow> band) {
    BitSet covered = new BitSet();
    NavigableMap<Integer, List<TableCell>> columns = new TreeMap<>();
    Map<Integer, Integer> lastRows = new HashMap<>();
    for (int i = 0; i < band.size(); i++) {
      TableRow row = band.get(i);
      // A lone cell is a title or a note, which may run across all the tables.
      for (TableCell cell : row.size() > 1 ? row.cells() : List.<TableCell>of()) {
        lastRows.put(cell.firstColumn(), i);
        covered.set(cell.firstColumn(), cell.lastColumn() + 1);
        List<TableCell> column =
            columns.computeIfAbsent(cell.firstColumn(), key -> new ArrayList<>());
        if (column.size() < ROWS_SAMPLED) {
          column.add(cell);
        }
      }
    }
    List<Integer> edges = new ArrayList<>(List.of(0));
    List<TableCell> names = List.of();
    int width = 0;
    for (var entry : columns.entrySet()) {
      int column = entry.getKey();
      List<TableCell> own = entry.getValue();
      boolean apart = column > 0 && !covered.get(column - 1);
      if (width > 1
          && own.size() > 1
          && columns.containsKey(column + 1)
          && (sharesHeader(own, names)
              ? apart || namesRows(own)
              : apart
                  && hasOwnKeys(
                      own,
                      names,
                      lastRows.getOrDefault(column, 0)
                          - lastRows.getOrDefault(names.getFirst().firstColumn(), 0)))) {
        edges.add(column);
        width = 0;
      }
      names = width++ == 0 ? own : names;
    }
    return edges;
  }

  /** Either may have its table's title above the header. */
  private static boolean sharesHeader(List<TableCell> column, List<TableCell> other) {
    return column.getFirst().isLabel()
        && (column.getFirst().text().equals(other.getFirst().text())
            || (other.size() > 2
                && column.get(1).isLabel()
                && column.get(1).text().equals(other.get(1).text())));
  }

  /**
   * Of a column after an empty one. Where nothing tells, words start a table and numbers do not.
   *
   * @param overhang how many rows it ends below the {@code names} of the table on its left
   */
  private static boolean hasOwnKeys(List<TableCell> column, List<TableCell> names, int overhang) {
    if (namesRows(column)) {
      return overhang != 0
          || !(DESCRIBES.matcher(column.getFirst().text()).find()
              || (repeats(column) && !repeats(names)));
    }
    List<String> keys = column.stream().dropWhile(TableCell::isLabel).map(TableCell::text).toList();
    if (keys.isEmpty()
        || keys.size() == column.size()
        || repeats(column)
        || !keys.stream().allMatch(key -> key.matches("\\d{1,9}"))) {
      return false;
    }
    return overhang > 0
        || IDENTIFIES.matcher(column.get(column.size() - keys.size() - 1).text()).find()
        || HeaderRows.isEven(keys.stream().map(Integer::valueOf).sorted().toList());
  }

  private static boolean repeats(List<TableCell> column) {
    return column.stream().map(TableCell::text).distinct().count() < column.size();
  }

  private static boolean namesRows(List<TableCell> column) {
    long names =
        column.stream()
            .skip(1)
            .filter(cell -> cell.isLabel() && !cell.isQuantity())
            .filter(cell -> cell.text().chars().anyMatch(Character::isLetterOrDigit))
            .count();
    return names * 2 > column.size() - 1;
  }
}
