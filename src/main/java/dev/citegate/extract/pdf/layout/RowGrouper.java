package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.layout.TableColumns.ColumnSpan;
import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.RuledLines;
import dev.citegate.extract.structure.TableCell;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Gathers a table's lines into its rows, since a cell's text may wrap. */
final class RowGrouper {
  static final int MOST_HEADER_LINES = 4;

  /** Steps from one baseline to the next, in ems: lines that overlap, and the lines of one cell. */
  static final float OVERLAPPING = 0.85f;

  private static final float WIDEST_LEADING = 1.65f;

  /** A step between rows is at least this many times the step within a cell. */
  private static final float PADDED = 1.18f;

  /** Rules or white part a table's rows if they come this often, and once in so many lines. */
  private static final int FEWEST_PARTINGS = 2;

  private static final int LINES_PER_PARTING = 8;

  /** In ems: a rule no further below a baseline underlines its words. */
  private static final double DEEPEST_UNDERLINE = 0.17;

  /** A cell's lines. */
  record CellLines(ColumnSpan span, List<Fragment> lines) {}

  /** The lines of one row, and its cells by their first column. */
  record RowLines(List<FragmentRow> lines, NavigableMap<Integer, CellLines> cells) {
    boolean isBold() {
      return lines.stream().allMatch(FragmentRow::isBold);
    }
  }

  private final TableColumns columns;
  private final RuledLines horizontal;
  private final List<RowLines> entries = new ArrayList<>();

  /** Whether the table parts its rows with rules, or with more white than a cell's lines have. */
  private final boolean ruled;

  private final float paddedStep;

  private RowGrouper(List<FragmentRow> lines, TableColumns columns, RuledLines horizontal) {
    this.columns = columns;
    this.horizontal = horizontal;
    int rules = 0;
    float least = Float.MAX_VALUE;
    for (int i = 1; i < lines.size(); i++) {
      rules += isRuledOff(lines.get(i - 1), lines.get(i)) ? 1 : 0;
      least = Math.min(least, Math.max(1, lines.get(i).stepFrom(lines.get(i - 1))));
    }
    int padded = 0;
    for (int i = 1; i < lines.size(); i++) {
      padded += lines.get(i).stepFrom(lines.get(i - 1)) > PADDED * least ? 1 : 0;
    }
    ruled = rules >= FEWEST_PARTINGS && rules * LINES_PER_PARTING >= lines.size();
    paddedStep =
        padded >= FEWEST_PARTINGS && padded * LINES_PER_PARTING >= lines.size()
            ? PADDED * least
            : 0;
  }

  static List<RowLines> of(List<FragmentRow> lines, TableColumns columns, RuledLines horizontal) {
    RowGrouper rows = new RowGrouper(lines, columns, horizontal);
    for (int i = 0; i < lines.size(); i++) {
      FragmentRow line = lines.get(i);
      // Only a row with fewer cells than the next can be one of group names.
      boolean groups =
          i < MOST_HEADER_LINES && i + 1 < lines.size() && line.count() < lines.get(i + 1).count();
      rows.add(line, groups ? lines.get(i + 1) : line);
    }
    return rows.entries;
  }

  private void add(FragmentRow line, FragmentRow below) {
    NavigableMap<Integer, CellLines> cells = new TreeMap<>();
    for (Fragment fragment : line.fragments()) {
      ColumnSpan span =
          below.equals(line)
              ? columns.under(fragment)
              : columns.headedBy(fragment, below.fragments().getFirst());
      var previous = cells.lastEntry();
      if (previous != null && span.first() <= previous.getValue().span().last()) {
        span = columns.under(fragment);
      }
      if (previous != null && span.first() <= previous.getValue().span().last()) {
        List<Fragment> shared = previous.getValue().lines();
        shared.set(0, shared.getFirst().and(fragment));
      } else {
        cells.put(span.first(), new CellLines(span, new ArrayList<>(List.of(fragment))));
      }
    }
    if (entries.isEmpty() || !continues(entries.getLast(), line, cells)) {
      entries.add(new RowLines(new ArrayList<>(List.of(line)), cells));
      return;
    }
    RowLines entry = entries.getLast();
    entry.lines().add(line);
    cells.forEach(
        (column, cell) ->
            entry
                .cells()
                .merge(
                    column,
                    cell,
                    (upper, lower) -> {
                      upper.lines().addAll(lower.lines());
                      return upper;
                    }));
  }

  private boolean continues(
      RowLines entry, FragmentRow line, NavigableMap<Integer, CellLines> cells) {
    FragmentRow above = entry.lines().getLast();
    float step = line.stepFrom(above);
    if (isRuledOff(above, line) || (step > WIDEST_LEADING && !ruled)) {
      return false;
    }
    int stacked = 0;
    int wrapped = 0;
    for (CellLines cell : cells.values()) {
      Map.Entry<Integer, CellLines> upper = entry.cells().floorEntry(cell.span().last());
      if (upper != null && upper.getValue().span().last() >= cell.span().first()) {
        Fragment end = upper.getValue().lines().getLast();
        Fragment start = cell.lines().getFirst();
        if (!upper.getValue().span().equals(cell.span()) || (isNumber(end) && isNumber(start))) {
          return false;
        }
        stacked++;
        wrapped += wraps(end, start, cell.span()) ? 1 : 0;
      }
    }
    if (step < OVERLAPPING) {
      return true;
    }
    if (entries.size() == 1 && entry.isBold() && line.isBold()) {
      return true;
    }
    boolean whole = cells.containsKey(0) && stacked >= Math.max(2, entry.cells().size());
    if (ruled || step < paddedStep) {
      // Rules and white may also part groups of rows, whose own rows each fill the first column.
      return (entry.isBold() == line.isBold() || wrapped > 0)
          ? !whole || wrapped > 0
          : stacked == 0;
    }
    return wrapped == cells.size() && (!whole || isLowerCaseUnderCapital(entry, cells));
  }

  /** The lower line starts in mid-sentence, or the upper had no room for its first word. */
  private boolean wraps(Fragment upper, Fragment lower, ColumnSpan span) {
    if (isNumber(upper)) {
      return false;
    }
    float room = columns.right(span.last()) - upper.right();
    boolean full = room < Paragraph.firstWordWidth(lower) + upper.size();
    return (full
            && LineText.words(upper.text()) > LineText.MOST_WORDS_IN_A_PHRASE
            && !LineText.endsSentence(upper.text()))
        || (lower.text().startsWith("(") && !isNumber(lower))
        || (LineText.startsLowerCase(lower.text())
            && (LineText.words(upper.text()) > 1 || !LineText.startsLowerCase(upper.text())));
  }

  private static boolean isLowerCaseUnderCapital(RowLines entry, Map<Integer, CellLines> cells) {
    return !entry.isBold()
        && !LineText.startsLowerCase(entry.lines().getFirst().text())
        && cells.values().stream()
            .allMatch(c -> LineText.startsLowerCase(c.lines().getFirst().text()))
        && entry.cells().values().stream()
            .allMatch(c -> LineText.words(c.lines().getLast().text()) > 1);
  }

  /** Underlined words are not a rule: one that parts rows runs on past the text. */
  private boolean isRuledOff(FragmentRow above, FragmentRow line) {
    for (Fragment fragment : line.fragments()) {
      var rule = horizontal.between(fragment.middle(), above.baseline(), fragment.centre());
      if (rule != null && rule.position() > above.baseline() + DEEPEST_UNDERLINE * above.size()) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNumber(Fragment fragment) {
    return new TableCell(0, fragment.text()).isNumber();
  }
}
