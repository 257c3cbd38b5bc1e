package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fragments of a page that plainly go on with a sentence from the line above. They are what
 * tells running text from a table.
 */
final class WrappedLines {
  /** Double spacing, in ems. */
  static final float WIDEST_LEADING = 2.7f;

  /** The narrowest column of running text, in ems. */
  private static final float NARROWEST_MEASURE = 9;

  private static final int FEWEST_WORDS = 3;
  private static final Pattern FULL_STOP = Pattern.compile("\\p{Ll}{3}\\.(?:$| \\p{Lu})");

  /** How far an indent or a bullet may put one line's start from the next one's, in ems. */
  private static final float DEEPEST_INDENT = 4;

  /** In ems: anything nearer is on the same line. */
  private static final double NARROWEST_LEADING = 0.5;

  /** Sizes within this share of each other may be lines of one paragraph. */
  private static final double SAME_SIZE = 0.15;

  /**
   * A line that wraps is at least this share of the next one's width. Without capitals to go by,
   * more is asked.
   */
  private static final double LEAST_CASELESS_FILL = 0.9;

  private static final double LEAST_FILL = 0.7;

  private final IdentityHashMap<Fragment, Fragment> lineAbove = new IdentityHashMap<>();

  WrappedLines(List<FragmentRow> rows) {
    // The lowest fragment so far over each stretch of the page's width, by its left edge.
    NavigableMap<Float, Fragment> lowest = new TreeMap<>();
    for (FragmentRow row : rows) {
      for (Fragment fragment : row.fragments()) {
        var above = lowest.floorEntry(fragment.left() + DEEPEST_INDENT * fragment.size());
        if (above != null && wraps(above.getValue(), fragment)) {
          lineAbove.put(fragment, above.getValue());
        }
        var before = lowest.lowerEntry(fragment.left());
        if (before != null && before.getValue().overlaps(fragment)) {
          lowest.remove(before.getKey());
        }
        lowest.subMap(fragment.left(), Math.max(fragment.left(), fragment.right())).clear();
        lowest.put(fragment.left(), fragment);
      }
    }
  }

  boolean contains(Fragment fragment) {
    return lineAbove.containsKey(fragment);
  }

  @Nullable Fragment lineAbove(Fragment fragment) {
    return lineAbove.get(fragment);
  }

  private static boolean wraps(Fragment above, Fragment line) {
    boolean caseless = LineText.startsCaseless(line.text());
    float size = line.size();
    float step = (line.baseline() - above.baseline()) / size;
    return step > NARROWEST_LEADING
        && step < WIDEST_LEADING
        && Math.abs(above.size() - size) < SAME_SIZE * size
        && Math.abs(above.left() - line.left()) < DEEPEST_INDENT * size
        && above.width()
            > Math.max(
                NARROWEST_MEASURE * size,
                (caseless ? LEAST_CASELESS_FILL : LEAST_FILL) * line.width())
        && LineText.words(above.text()) >= (caseless ? 2 : 1) * FEWEST_WORDS
        && !LineText.endsSentence(above.text())
        && (caseless || LineText.startsLowerCase(line.text()) || finishesSentence(above, line));
  }

  /** A table's cells all have full stops or all have none; the lines of a paragraph do not. */
  private static boolean finishesSentence(Fragment above, Fragment line) {
    return LineText.lowerCaseWords(above.text()) >= 2
        && !LineText.starts(line.text(), LineText.NUMBERED)
        && !LineText.starts(line.text(), LineText.BULLET)
        && FULL_STOP.matcher(line.text()).find();
  }
}
