package dev.citegate.extract.pdf.text;

import java.util.ArrayList;
import java.util.List;

/** Leaves out the rows of dots that lead the eye across a table, so that the gap shows. */
final class DotLeaders {
  /** An ellipsis and a full stop make four. */
  private static final int FEWEST_DOTS = 5;

  /** The dots of one leader share a baseline, but for rounding. */
  private static final int MOST_DRIFT_POINTS = 1;

  /** In ems: a decimal point is no further from its digit. */
  private static final float WIDEST_KERN = 0.05f;

  private DotLeaders() {}

  static List<Glyph> remove(List<Glyph> drawn) {
    List<Glyph> kept = new ArrayList<>(drawn.size());
    for (int start = 0, end; start < drawn.size(); start = end) {
      Glyph first = drawn.get(start);
      int dots = isDot(first) ? 1 : 0;
      for (end = start + 1; dots > 0 && end < drawn.size(); end++) {
        Glyph glyph = drawn.get(end);
        if (!(isDot(glyph) || glyph.isSpace())
            || Math.abs(glyph.baseline() - first.baseline()) > MOST_DRIFT_POINTS) {
          break;
        }
        dots += isDot(glyph) ? 1 : 0;
      }
      if (dots < FEWEST_DOTS) {
        kept.addAll(drawn.subList(start, end));
      } else if (end < drawn.size() && isDecimalPoint(drawn, end - 1)) {
        kept.add(drawn.get(end - 1));
      }
    }
    return kept;
  }

  /** The last dot of a row touches a digit after it, and is out of step with the dots before. */
  private static boolean isDecimalPoint(List<Glyph> drawn, int index) {
    Glyph dot = drawn.get(index);
    Glyph next = drawn.get(index + 1);
    int previous = dotBefore(drawn, index);
    float before = gapBefore(drawn, index);
    float after = Math.abs(next.left() - dot.right()) / dot.size();
    return dot.text().equals(".")
        && Character.isDigit(next.text().charAt(0))
        && after < WIDEST_KERN
        && before > 2 * WIDEST_KERN
        && Math.abs(before - gapBefore(drawn, previous)) > WIDEST_KERN;
  }

  /** In ems. */
  private static float gapBefore(List<Glyph> drawn, int index) {
    Glyph dot = drawn.get(index);
    return (dot.left() - drawn.get(dotBefore(drawn, index)).right()) / dot.size();
  }

  private static int dotBefore(List<Glyph> drawn, int index) {
    int previous = index - 1;
    while (drawn.get(previous).isSpace()) {
      previous--;
    }
    return previous;
  }

  private static boolean isDot(Glyph glyph) {
    return glyph.text().equals(".") || glyph.text().equals("…");
  }
}
