package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.RuledLines;
import dev.citegate.extract.pdf.text.RuledLines.RuledLine;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The stretches of a page's width that a table's columns take up. */
final class TableColumns {
  /** Rows with more cells are read as lines. */
  static final int MOST_COLUMNS = 128;

  /** The share of a table's columns that its next page must fill. The rest may be empty there. */
  private static final double LEAST_CONTINUED = 0.75;

  /** The columns that a cell covers. */
  record ColumnSpan(int first, int last) {}

  private static final class Column {
    float left;
    float right;
    final BitSet rows = new BitSet();

    Column(float left, float right) {
      this.left = left;
      this.right = right;
    }

    float centre() {
      return (left + right) / 2;
    }
  }

  private final List<Column> columns = new ArrayList<>();
  private final RuledLines horizontal;
  private final RuledLines vertical;
  private int straddling;

  TableColumns(List<FragmentRow> rows, RuledLines horizontal, RuledLines vertical) {
    this.horizontal = horizontal;
    this.vertical = vertical;
    // The fullest rows go first, so that a cell across several columns does not make them one.
    IntStream.range(0, rows.size())
        .boxed()
        .sorted(Comparator.comparingInt(index -> -rows.get(index).count()))
        .forEach(index -> rows.get(index).fragments().forEach(cell -> place(cell, index)));
    for (int i = columns.size() - 1; i > 0; i--) {
      if (areOne(columns.get(i - 1), columns.get(i), rows)) {
        Column removed = columns.remove(i);
        columns.get(i - 1).right = removed.right;
        columns.get(i - 1).rows.or(removed.rows);
      }
    }
  }

  int count() {
    return columns.size();
  }

  float centre(int column) {
    return columns.get(column).centre();
  }

  float right(int column) {
    return columns.get(column).right;
  }

  /** How many fragments lie across the gap between two columns. */
  int straddling() {
    return straddling;
  }

  /** How many columns have text in more than one row. */
  long repeated() {
    return columns.stream().filter(column -> column.rows.cardinality() > 1).count();
  }

  /** The columns under the text, or failing that the nearest. */
  ColumnSpan under(Fragment cell) {
    ColumnSpan span = overlapped(cell.left(), cell.right());
    if (span.first() <= span.last()) {
      return span;
    }
    return new ColumnSpan(Math.max(0, span.last()), Math.min(count() - 1, span.first()));
  }

  /** A header's text is narrower than its cell, which shows in the rules beside or under it. */
  ColumnSpan headedBy(Fragment cell, Fragment bodyCell) {
    float reach = columns.getLast().right - columns.getFirst().left;
    RuledLine left = vertical.between(cell.left(), cell.left() - reach, cell.middle());
    RuledLine right = vertical.between(cell.right(), cell.right() + reach, cell.middle());
    RuledLine under = horizontal.between(cell.baseline(), bodyCell.middle(), cell.centre());
    ColumnSpan span = under(cell);
    if (left != null && right != null) {
      span = centredIn(left.position(), right.position());
    } else if (under != null && under.from() > columns.getFirst().right) {
      span = centredIn(under.from(), under.to());
    }
    return span.first() <= span.last() ? span : under(cell);
  }

  /** For each column of the other table, the one here that it continues; empty if any has none. */
  List<Integer> placesOf(TableColumns other) {
    List<Integer> places = new ArrayList<>();
    for (Column column : other.columns) {
      ColumnSpan span = overlapped(column.left, column.right);
      if (span.first() != span.last() || (!places.isEmpty() && places.getLast() == span.first())) {
        return List.of();
      }
      places.add(span.first());
    }
    return places.size() >= LEAST_CONTINUED * count() ? places : List.of();
  }

  private void place(Fragment cell, int row) {
    ColumnSpan span = overlapped(cell.left(), cell.right());
    if (span.first() < span.last() || count() > 2 * MOST_COLUMNS) {
      straddling++;
      return;
    }
    if (span.first() > span.last()) {
      columns.add(span.first(), new Column(cell.left(), cell.right()));
    }
    Column column = columns.get(span.first());
    column.left = Math.min(column.left, cell.left());
    column.right = Math.max(column.right, cell.right());
    column.rows.set(row);
  }

  /**
   * A header that is set to one side of its column may not touch values that are set to the other.
   * Then one of the two has text in the first rows alone, and they share no row.
   */
  private boolean areOne(Column left, Column right, List<FragmentRow> rows) {
    if (left.rows.intersects(right.rows)) {
      return false;
    }
    Column upper = left.rows.nextSetBit(0) < right.rows.nextSetBit(0) ? left : right;
    Column lower = upper == left ? right : left;
    FragmentRow values = rows.get(lower.rows.nextSetBit(0));
    return upper.rows.length() <= Math.min(RowGrouper.MOST_HEADER_LINES, lower.rows.nextSetBit(0))
        && !vertical.separate(
            left.right, right.left, values.baseline() - Fragment.MIDDLE_HEIGHT * values.size());
  }

  /** If there are none, {@code first} is the column to the right, and {@code last} to the left. */
  private ColumnSpan overlapped(float left, float right) {
    int first = 0;
    while (first < count() && columns.get(first).right <= left) {
      first++;
    }
    int last = first - 1;
    while (last + 1 < count() && columns.get(last + 1).left < right) {
      last++;
    }
    return new ColumnSpan(first, last);
  }

  private ColumnSpan centredIn(float left, float right) {
    ColumnSpan span = overlapped(left, right);
    int first = span.first();
    int last = span.last();
    if (first < last && centre(first) < left) {
      first++;
    }
    return new ColumnSpan(first, first < last && centre(last) > right ? last - 1 : last);
  }
}
