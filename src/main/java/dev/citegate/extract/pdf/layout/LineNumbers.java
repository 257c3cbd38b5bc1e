package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.Glyph;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * Leaves out the numbers beside the lines of a manuscript, a bill or a transcript. A table's first
 * column also counts upwards, but never gives a new number to the rest of a sentence.
 */
final class LineNumbers {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,5}");
  private static final Set<Integer> STEPS = Set.of(1, 5, 10);
  private static final int FEWEST_NUMBERS = 2;

  private static final Pattern LEADING_NUMBER = Pattern.compile("(\\d{1,5}) ");
  private static final Pattern SENTENCE_BREAK = Pattern.compile("\\p{Ll}{3}\\. \\p{Lu}");
  private static final int FEWEST_WRAPS = 2;
  private static final int FEWEST_WORDS = 4;

  /** At least one number in so many stands beside a wrapped line, or beside nothing. */
  private static final int NUMBERS_PER_SIGN = 6;

  /** How many rows either way may be level with a number that is on a grid of its own. */
  private static final int REACH = 1;

  /** In numbered prose, at least one row in so many goes on with a sentence. */
  private static final int ROWS_PER_WRAP = 3;

  /** Manuscripts that do not number every line number every fifth. */
  private static final int USUAL_STEP = 5;

  /** The share of steps that must be regular. A stray number may stand among them. */
  private static final double LEAST_REGULAR = 0.75;

  /** Pleading paper has more numbered lines to a page than this. */
  private static final int FEWEST_PLEADING_LINES = 20;

  /** In ems: how far a number's baseline may be from that of its line. */
  private static final double MOST_DRIFT = 0.8;

  private record Numbered(Fragment fragment, int value, int row) {}

  private LineNumbers() {}

  static List<FragmentRow> remove(List<FragmentRow> rows, WrappedLines wraps) {
    Set<Fragment> numbers = Collections.newSetFromMap(new IdentityHashMap<>());
    DoubleSummaryStatistics text =
        FragmentRow.fragmentsOf(rows).stream()
            .filter(fragment -> !NUMBER.matcher(fragment.text()).matches())
            .flatMapToDouble(fragment -> DoubleStream.of(fragment.left(), fragment.right()))
            .summaryStatistics();
    for (List<Numbered> stack : stacks(rows)) {
      if ((countsLines(stack) || isAloneInMargin(stack, text, rows))
          && isBesideRunningText(stack, rows, wraps)) {
        stack.forEach(number -> numbers.add(number.fragment()));
      }
    }
    return numbers.isEmpty()
        ? rows
        : FragmentRow.group(
            FragmentRow.fragmentsOf(rows).stream().filter(f -> !numbers.contains(f)).toList());
  }

  /** For numbers that stand no further from their lines than a space, and so start their text. */
  static List<FragmentRow> removeLeading(List<FragmentRow> rows) {
    List<FragmentRow> kept = new ArrayList<>();
    for (int start = 0, end; start < rows.size(); start = end) {
      int first = leadingNumber(rows.get(start));
      int wrapped = 0;
      for (end = start + 1;
          first > 0 && end < rows.size() && leadingNumber(rows.get(end)) == first + end - start;
          end++) {
        String above = rows.get(end - 1).text();
        boolean goesOn =
            LineText.startsLowerCase(withoutNumber(rows.get(end)).text())
                && !LineText.endsSentence(above);
        wrapped += goesOn && LineText.lowerCaseWords(above) >= FEWEST_WORDS ? 1 : 0;
      }
      List<FragmentRow> run = rows.subList(start, end);
      // A list of amounts may count upwards too, but has no full stop within a line.
      boolean numbered =
          wrapped >= FEWEST_WRAPS
              && wrapped * ROWS_PER_WRAP >= run.size()
              && run.stream().anyMatch(row -> SENTENCE_BREAK.matcher(row.text()).find());
      run.forEach(row -> kept.add(numbered ? withoutNumber(row) : row));
    }
    return kept;
  }

  /** Zero if there is none. */
  private static int leadingNumber(FragmentRow row) {
    Matcher number = LEADING_NUMBER.matcher(row.fragments().getFirst().text());
    return number.lookingAt() ? Integer.parseInt(number.group(1)) : 0;
  }

  private static FragmentRow withoutNumber(FragmentRow row) {
    List<Fragment> fragments = new ArrayList<>(row.fragments());
    Fragment line = fragments.getFirst();
    String text = line.text().substring(line.text().indexOf(' ') + 1);
    fragments.set(
        0,
        new Fragment(text, line.left(), line.right(), line.baseline(), line.size(), line.bold()));
    return FragmentRow.of(fragments);
  }

  /**
   * Where every fifth line is numbered, a short page has only one number. At the right, one in the
   * type of its line is an amount.
   */
  private static boolean isAloneInMargin(
      List<Numbered> stack, DoubleSummaryStatistics text, List<FragmentRow> rows) {
    Fragment number = stack.getFirst().fragment();
    boolean small = number.size() < Glyph.SMALL_TYPE * rows.get(stack.getFirst().row()).size();
    return stack.size() == 1
        && stack.getFirst().value() % USUAL_STEP == 0
        && (number.right() < text.getMin() || (small && number.left() > text.getMax()));
  }

  /** The whole numbers that stand above one another. */
  private static List<List<Numbered>> stacks(List<FragmentRow> rows) {
    NavigableMap<Float, List<Numbered>> stacks = new TreeMap<>();
    for (int row = 0; row < rows.size(); row++) {
      for (Fragment fragment : rows.get(row).fragments()) {
        if (NUMBER.matcher(fragment.text()).matches()) {
          Float key = stacks.ceilingKey(fragment.centre() - fragment.size());
          boolean known = key != null && key < fragment.centre() + fragment.size();
          stacks
              .computeIfAbsent(known ? key : fragment.centre(), centre -> new ArrayList<>())
              .add(new Numbered(fragment, Integer.parseInt(fragment.text()), row));
        }
      }
    }
    return List.copyOf(stacks.values());
  }

  private static boolean countsLines(List<Numbered> stack) {
    int regular = 0;
    for (int i = 1; i < stack.size(); i++) {
      int step = stack.get(i).value() - stack.get(i - 1).value();
      boolean round = STEPS.contains(step) && stack.get(i).value() % step == 0;
      regular += round ? 1 : 0;
    }
    return stack.size() >= FEWEST_NUMBERS && regular >= LEAST_REGULAR * (stack.size() - 1);
  }

  private static boolean isBesideRunningText(
      List<Numbered> stack, List<FragmentRow> rows, WrappedLines wraps) {
    int wrapped = 0;
    int alone = 0;
    for (Numbered number : stack) {
      List<Fragment> beside = beside(number, rows);
      wrapped += beside.stream().anyMatch(wraps::contains) ? 1 : 0;
      alone += beside.isEmpty() ? 1 : 0;
    }
    // Pleading paper numbers its blank lines too, but a list of numbers alone is content.
    boolean pleading =
        stack.getFirst().value() == 1
            && stack.size() > FEWEST_PLEADING_LINES
            && alone < stack.size();
    return (wrapped + (pleading ? alone : 0)) * NUMBERS_PER_SIGN >= stack.size();
  }

  /** The nearest fragment on each side. */
  private static List<Fragment> beside(Numbered number, List<FragmentRow> rows) {
    Fragment own = number.fragment();
    List<Fragment> beside = new ArrayList<>();
    for (int i = Math.max(0, number.row() - REACH);
        i <= Math.min(rows.size() - 1, number.row() + REACH);
        i++) {
      FragmentRow row = rows.get(i);
      if (i == number.row()
          || Math.abs(row.baseline() - own.baseline()) < MOST_DRIFT * row.size()) {
        int before = row.indexFrom(own.left()) - 1;
        int after = row.indexFrom(own.right());
        if (before >= 0 && after == row.count()) {
          beside.add(row.fragments().get(before));
        } else if (after < row.count()
            && (before < 0 || own.size() < Glyph.SMALL_TYPE * row.size())) {
          beside.add(row.fragments().get(after));
        }
      }
    }
    return beside;
  }
}
