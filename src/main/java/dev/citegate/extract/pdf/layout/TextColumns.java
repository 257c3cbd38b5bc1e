package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.RuledLines;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a page into regions that are each read from top to bottom. It cuts at the tallest strip of
 * white that has running text beside it, and then cuts each piece again. A table's strips stay.
 */
final class TextColumns {
  /** Bounds on the work for one page, which is their product times its rows. */
  private static final int DEEPEST_CUT = 12;

  private static final int MOST_STRIPS = 32;

  /** A strip lies this far from an aligned edge, in ems, past any punctuation that hangs out. */
  private static final float STRIP_OFFSET = 0.45f;

  /** White this tall across the columns, in ems, holds a picture that ends them. */
  private static final float PICTURE_HEIGHT = 7;

  private static final int MOST_WORDS_IN_A_LABEL = 3;

  /** In ems. */
  private static final float WIDEST_SINGLE_SPACING = 1.7f;

  /** A table's rows are at least this many times further apart than the lines of a cell. */
  private static final float ROW_GAP_OVER_LEADING = 1.2f;

  /** Two short names side by side may as well be the headings of two columns of text. */
  private static final int FEWEST_HEADED_COLUMNS = 3;

  /**
   * A sign of a table, or of running text, counts if it comes this often, and in one of so many
   * lines.
   */
  private static final int FEWEST_SIGNS = 2;

  private static final int LINES_PER_SIGN = 5;

  /** Lines in two columns are level if they are within this share of a line's step. */
  private static final float LEVEL_SHARE = 0.6f;

  /** In ems: anything narrower holds terms, numbers or bullets. */
  private static final int NARROWEST_COLUMN = 7;

  /** Rows {@code start} to before {@code end} leave white at {@code x}. */
  private record Gutter(float x, int start, int end) {
    int height() {
      return end - start;
    }
  }

  /** An inset is a box that the text runs around, and takes no part in its flow. */
  record Region(List<FragmentRow> rows, boolean inset) {}

  private final RuledLines horizontal;
  private final WrappedLines wraps;
  private final Deadline deadline;
  private final List<Region> regions = new ArrayList<>();

  private TextColumns(RuledLines horizontal, WrappedLines wraps, Deadline deadline) {
    this.horizontal = horizontal;
    this.wraps = wraps;
    this.deadline = deadline;
  }

  /** The regions in reading order. */
  static List<Region> cut(
      List<FragmentRow> rows, RuledLines horizontal, WrappedLines wraps, Deadline deadline) {
    TextColumns columns = new TextColumns(horizontal, wraps, deadline);
    columns.cut(rows, 0, false);
    return columns.regions;
  }

  private void cut(List<FragmentRow> rows, int depth, boolean inset) {
    if (rows.isEmpty()) {
      return;
    }
    Gutter gutter = depth < DEEPEST_CUT ? tallestGutter(rows) : null;
    if (gutter == null) {
      regions.add(new Region(rows, inset));
      return;
    }
    List<Fragment> beside = FragmentRow.fragmentsOf(rows.subList(gutter.start(), gutter.end()));
    List<FragmentRow> above = rows.subList(0, gutter.start());
    List<FragmentRow> left =
        FragmentRow.group(beside.stream().filter(f -> f.left() < gutter.x()).toList());
    List<FragmentRow> right =
        FragmentRow.group(beside.stream().filter(f -> f.left() >= gutter.x()).toList());
    List<FragmentRow> below = rows.subList(gutter.end(), rows.size());
    if (runsOn(above, left) || runsOn(left, below)) {
      cut(Stream.of(above, left, below).flatMap(List::stream).toList(), depth + 1, inset);
      cut(right, depth + 1, true);
    } else {
      Stream.of(above, left, right, below).forEach(part -> cut(part, depth + 1, inset));
    }
  }

  /** A sentence goes on from the last of some rows to the very next line, the first of others. */
  private boolean runsOn(List<FragmentRow> upper, List<FragmentRow> lower) {
    if (upper.isEmpty()
        || lower.isEmpty()
        || upper.getLast().count() + lower.getFirst().count() > 2) {
      return false;
    }
    FragmentRow end = upper.getLast();
    FragmentRow next = lower.getFirst();
    return LineText.breaksOff(end.text())
        && LineText.startsLowerCase(next.text())
        && Math.abs(next.left() - end.left()) < next.size()
        && next.stepFrom(end) < WIDEST_SINGLE_SPACING;
  }

  /** Short names head three columns or more, the first of which holds only labels. */
  private static boolean isHeadedTable(List<FragmentRow> rows, Gutter gutter) {
    FragmentRow header = rows.get(gutter.start());
    if (header.count() < FEWEST_HEADED_COLUMNS
        || header.fragments().stream()
            .anyMatch(name -> LineText.words(name.text()) > MOST_WORDS_IN_A_LABEL)) {
      return false;
    }
    float secondColumn = header.fragments().get(1).left();
    int labels = 0;
    for (FragmentRow row : rows.subList(gutter.start() + 1, gutter.end())) {
      Fragment first = row.fragments().getFirst();
      if (first.left() < header.fragments().getFirst().right()) {
        if (first.right() > secondColumn
            || LineText.words(first.text()) > MOST_WORDS_IN_A_LABEL
            || LineText.startsLowerCase(first.text())) {
          break;
        }
        labels++;
      }
    }
    return labels >= 2;
  }

  private @Nullable Gutter tallestGutter(List<FragmentRow> rows) {
    Gutter tallest = null;
    for (float x : strips(rows)) {
      deadline.check();
      int start = 0;
      for (int end = 0; end <= rows.size(); end++) {
        boolean crossed = end == rows.size() || crosses(rows.get(end), x);
        if (crossed || (end > start && isParted(rows.get(end - 1), rows.get(end), x))) {
          Gutter gutter = new Gutter(x, start, end);
          if (gutter.height() > (tallest == null ? 1 : tallest.height())
              && partsRunningText(rows, gutter)
              && !isHeadedTable(rows, gutter)) {
            tallest = gutter;
          }
          start = crossed ? end + 1 : end;
        }
      }
    }
    return tallest;
  }

  /** Places just outside the edges that most fragments line up on. */
  private static List<Float> strips(List<FragmentRow> rows) {
    Map<Integer, Integer> counts = new TreeMap<>();
    for (Fragment fragment : FragmentRow.fragmentsOf(rows)) {
      float offset = STRIP_OFFSET * fragment.size();
      counts.merge(Math.round(fragment.left() - offset), 1, Integer::sum);
      counts.merge(Math.round(fragment.right() + offset), 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .filter(strip -> strip.getValue() > 1)
        .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
        .limit(MOST_STRIPS)
        .map(strip -> (float) strip.getKey())
        .toList();
  }

  private static boolean crosses(FragmentRow row, float x) {
    int before = row.indexFrom(x) - 1;
    return before >= 0 && row.fragments().get(before).right() > x;
  }

  private boolean isParted(FragmentRow above, FragmentRow row, float x) {
    return row.stepFrom(above) > PICTURE_HEIGHT
        || horizontal.separate(above.baseline(), row.baseline(), x);
  }

  /**
   * Sentences wrap on one side while the other side has lines of its own. In a table, a wrapped
   * cell has white beside it, or else both sides start afresh together, row after row.
   */
  private boolean partsRunningText(List<FragmentRow> rows, Gutter gutter) {
    List<Fragment> left = new ArrayList<>();
    List<Fragment> right = new ArrayList<>();
    int freshStarts = 0;
    float leading = Float.MAX_VALUE;
    for (int i = gutter.start(); i < gutter.end(); i++) {
      FragmentRow row = rows.get(i);
      int next = row.indexFrom(gutter.x());
      List<Fragment> pair =
          row.fragments().subList(Math.max(0, next - 1), Math.min(row.count(), next + 1));
      pair.forEach(fragment -> (fragment.left() < gutter.x() ? left : right).add(fragment));
      float step = i == gutter.start() ? 0 : row.stepFrom(rows.get(i - 1));
      if (pair.stream().anyMatch(wraps::contains)) {
        leading = Math.min(leading, Math.max(1, step));
      } else if (pair.size() == 2 && step > ROW_GAP_OVER_LEADING * leading) {
        freshStarts++;
      }
    }
    int opposed = wrapsOpposite(left, right) + wrapsOpposite(right, left);
    int lines = Math.min(left.size(), right.size());
    boolean tabular = freshStarts >= FEWEST_SIGNS && freshStarts * LINES_PER_SIGN >= lines;
    return opposed >= FEWEST_SIGNS
        && opposed * LINES_PER_SIGN >= lines
        && !tabular
        && isWide(left)
        && isWide(right);
  }

  /** How many wrapped lines have text across the gutter from both themselves and the line above. */
  private int wrapsOpposite(List<Fragment> side, List<Fragment> other) {
    int count = 0;
    int next = 0;
    for (Fragment line : side) {
      Fragment above = wraps.lineAbove(line);
      if (above != null) {
        float slack = LEVEL_SHARE * (line.baseline() - above.baseline());
        while (next < other.size() && other.get(next).baseline() < above.baseline() - slack) {
          next++;
        }
        count +=
            next + 1 < other.size() && other.get(next + 1).baseline() < line.baseline() + slack
                ? 1
                : 0;
      }
    }
    return count;
  }

  /** Terms, numbers and bullets beside their text are not a column. */
  private static boolean isWide(List<Fragment> side) {
    return side.stream().filter(line -> line.width() > NARROWEST_COLUMN * line.size()).count() >= 2;
  }
}
