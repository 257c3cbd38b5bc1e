package dev.citegate.extract.pdf.text;

import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The glyphs of one fragment, from left to right. Glyphs that are drawn one after another and touch
 * stay together, so that text which overlaps is never shuffled; all else goes by position.
 */
final class GlyphLine {
  /** In ems: more than a typewriter's space, and less than the gap between two columns. */
  private static final float WIDEST_SPACE = 0.7f;

  /** A note's text may hang this far from its mark. */
  private static final float WIDEST_GAP_AFTER_MARK = 1.6f;

  private static final int LONGEST_MARK = 3;

  /** How far a baseline may be from its line's, in ems, for type of one size and for smaller. */
  private static final float MOST_DRIFT = 0.36f;

  private static final float MOST_SHIFT = 0.6f;

  /** The most glyphs that are searched for the first copy of one that is drawn twice. */
  private static final int REPEAT_REACH = 300;

  /** Baselines within half a point are filed together. */
  private static final int KEYS_PER_POINT = 2;

  /** In ems: glyphs of one run differ by less than this in baseline and in size. */
  private static final double SAME_TYPE = 0.08;

  /** In ems: a smaller gap is kerning or rounding. */
  private static final double LEAST_GAP = 0.1;

  /** In ems: gaps that differ by less were set alike. */
  private static final double SAME_GAP = 0.03;

  /**
   * In ems: a rule this near before a glyph starts a cell, even if the last cell's text overruns
   * it.
   */
  private static final float CELL_PADDING = 0.3f;

  /** In ems of a glyph: how far up and down its line is sought. The line's type may be larger. */
  private static final float LINE_REACH = 1.5f;

  /** Type under this share of its neighbour's size is other text, and no mark or index. */
  private static final double LEAST_SCRIPT_SIZE = 0.4;

  /** In ems: baselines this close are one. */
  private static final double LEVEL = 0.1;

  /** In ems: how far the mark that opens a note stands above the note's text. */
  private static final double LEAST_MARK_RISE = 0.2;

  /** Sizes further apart than this ratio are different type. */
  private static final double OTHER_SIZE_RATIO = 1.1;

  /** A run of small type sets a line's size only if it is this many times the longest so far. */
  private static final int SMALL_TYPE_MAJORITY = 3;

  private final List<Glyph> glyphs = new ArrayList<>();

  /** A glyph in the line's own type, rather than raised or lowered. */
  private Glyph typical;

  private int typicalRunLength;
  private float right;

  private GlyphLine(List<Glyph> run) {
    glyphs.addAll(run);
    typical = run.getLast();
    typicalRunLength = run.size();
    right = end(run);
  }

  static List<GlyphLine> gather(List<Glyph> drawn, RuledLines vertical, Deadline deadline) {
    List<List<Glyph>> runs = runs(drawn, vertical);
    runs.sort(Comparator.comparingDouble(run -> run.getFirst().left()));
    List<GlyphLine> lines = new ArrayList<>();
    NavigableMap<Integer, GlyphLine> open = new TreeMap<>();
    for (List<Glyph> run : runs) {
      deadline.check();
      GlyphLine line = nearest(open, run.getFirst(), vertical);
      if (line == null) {
        line = new GlyphLine(run);
        lines.add(line);
      } else {
        open.remove(key(line.typical.baseline()), line);
        line.append(run);
      }
      open.put(key(line.typical.baseline()), line);
    }
    return lines;
  }

  List<Glyph> glyphs() {
    return glyphs;
  }

  float left() {
    return glyphs.getFirst().left();
  }

  float right() {
    return right;
  }

  Glyph typical() {
    return typical;
  }

  private static int key(float baseline) {
    return Math.round(baseline * KEYS_PER_POINT);
  }

  private static List<List<Glyph>> runs(List<Glyph> drawn, RuledLines vertical) {
    List<List<Glyph>> runs = new ArrayList<>();
    Glyph last = null;
    Glyph space = null;
    for (Glyph glyph : drawn) {
      if (glyph.isSpace()) {
        if (space == null && last != null && follows(last, glyph)) {
          space = glyph;
          runs.getLast().add(glyph);
        }
        continue;
      }
      if (last == null
          || !follows(space != null && isLetterSpaced(last, space, glyph) ? space : last, glyph)
          || isRuledOff(last.right(), glyph, vertical)) {
        runs.add(new ArrayList<>());
      }
      runs.getLast().add(glyph);
      last = glyph;
      space = null;
    }
    return runs;
  }

  /** A form's blank is a run of its own, so that the value written on it falls into place. */
  private static boolean follows(Glyph last, Glyph glyph) {
    float size = last.size();
    return Math.abs(glyph.baseline() - last.baseline()) < SAME_TYPE * size
        && Math.abs(glyph.size() - size) < SAME_TYPE * size
        && glyph.left() >= last.left()
        && glyph.left() - last.right() < WIDEST_SPACE * size
        && (glyph.isSpace() || glyph.text().equals("_") == last.text().equals("_"));
  }

  /** Spacing between letters also falls on both sides of a space, and makes it look like a gap. */
  private static boolean isLetterSpaced(Glyph last, Glyph space, Glyph next) {
    float before = (space.left() - last.right()) / last.size();
    float after = (next.left() - space.right()) / last.size();
    return before > LEAST_GAP && Math.abs(after - before) < SAME_GAP;
  }

  private static boolean isRuledOff(float right, Glyph glyph, RuledLines vertical) {
    float size = glyph.size();
    return Math.abs(glyph.left() - right) > LEAST_GAP * size
        && !glyph.filledIn()
        && vertical.separate(
            Math.min(right, glyph.left() - CELL_PADDING * size),
            glyph.left(),
            glyph.baseline() - Fragment.MIDDLE_HEIGHT * size);
  }

  private static @Nullable GlyphLine nearest(
      NavigableMap<Integer, GlyphLine> open, Glyph first, RuledLines vertical) {
    float reach = LINE_REACH * first.size();
    GlyphLine nearest = null;
    float least = Float.MAX_VALUE;
    for (GlyphLine line :
        open.subMap(key(first.baseline() - reach), true, key(first.baseline() + reach), true)
            .values()) {
      float distance = Math.abs(line.typical.baseline() - first.baseline());
      if (distance < least && line.accepts(first) && !isRuledOff(line.right, first, vertical)) {
        nearest = line;
        least = distance;
      }
    }
    return nearest;
  }

  private boolean accepts(Glyph glyph) {
    float large = Math.max(typical.size(), glyph.size());
    float small = Math.min(typical.size(), glyph.size());
    float drop = glyph.baseline() - typical.baseline();
    float gap = glyph.left() - right;
    if (small < LEAST_SCRIPT_SIZE * large) {
      return Math.abs(drop) < LEVEL * small && Math.abs(gap) < WIDEST_SPACE * small;
    }
    boolean mark =
        glyphs.size() <= LONGEST_MARK
            && typical.size() < Glyph.SMALL_TYPE * glyph.size()
            && drop > LEAST_MARK_RISE * large;
    boolean loose = small < Glyph.SMALL_TYPE * large || glyph.filledIn();
    return Math.abs(drop) < (loose ? MOST_SHIFT : MOST_DRIFT) * large
        && gap < (mark ? WIDEST_GAP_AFTER_MARK : WIDEST_SPACE) * large;
  }

  private void append(List<Glyph> run) {
    int known = glyphs.size();
    // Other words that overlap these may have a letter in the same place by chance.
    boolean reprint =
        run.stream()
            .allMatch(glyph -> glyph.centre() > right || glyph.isSpace() || isRepeat(glyph, known));
    for (Glyph glyph : run) {
      if (glyph.centre() > right || !reprint) {
        glyphs.add(glyph);
      }
    }
    Glyph last = run.getLast();
    boolean larger = last.size() > OTHER_SIZE_RATIO * typical.size();
    boolean smaller = last.size() < typical.size() / OTHER_SIZE_RATIO;
    boolean level = Math.abs(last.baseline() - typical.baseline()) < LEVEL * typical.size();
    // One large sign does not set a line's size, and small type sets it only from the same
    // baseline.
    if (larger
        ? known <= 2 * LONGEST_MARK || run.size() > LONGEST_MARK
        : run.size() > (smaller ? SMALL_TYPE_MAJORITY : 1) * typicalRunLength
            && (level || !smaller)) {
      typical = last;
      typicalRunLength = run.size();
    }
    right = Math.max(right, end(run));
  }

  private boolean isRepeat(Glyph glyph, int known) {
    for (int i = known - 1; i >= Math.max(0, known - REPEAT_REACH); i--) {
      if (Overprints.repeats(glyph, glyphs.get(i))) {
        return true;
      }
    }
    return false;
  }

  private static float end(List<Glyph> run) {
    return run.get(run.size() - (run.getLast().isSpace() ? 2 : 1)).right();
  }
}
