package dev.citegate.extract.pdf.text;

import java.util.ArrayList;
import java.util.List;

/** Leaves out the rows of dots that lead the eye across a table, so that the gap shows. */
final class DotLeaders {
  /** An ellipsis and a full stop make four. */
  private static final int FEWEST_DOTS = 5;

  /** The dots of one leader share a baseline, but for rounding. */
  private static final int MOST_DRIFT_POINTS = 1;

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
      }
    }
    return kept;
  }

  private static boolean isDot(Glyph glyph) {
    return glyph.text().equals(".") || glyph.text().equals("…");
  }
}
