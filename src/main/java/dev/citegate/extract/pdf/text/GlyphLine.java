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

  static List<GlyphLine> gather(List<Glyph> drawn, Rules vertical, Deadline deadline) {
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

  Glyph typical() {
    return typical;
  }

  private static int key(float baseline) {
    return Math.round(baseline * 2);
  }

  private static List<List<Glyph>> runs(List<Glyph> drawn, Rules vertical) {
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
    return Math.abs(glyph.baseline() - last.baseline()) < 0.08 * size
        && Math.abs(glyph.size() - size) < 0.08 * size
        && glyph.left() >= last.left()
        && glyph.left() - last.right() < WIDEST_SPACE * size
        && (glyph.isSpace() || glyph.text().equals("_") == last.text().equals("_"));
  }

  /** Spacing between letters also falls on both sides of a space, and makes it look like a gap. */
  private static boolean isLetterSpaced(Glyph last, Glyph space, Glyph next) {
    float before = (space.left() - last.right()) / last.size();
    float after = (next.left() - space.right()) / last.size();
    return before > 0.1 && Math.abs(after - before) < 0.03;
  }

  private static boolean isRuledOff(float right, Glyph glyph, Rules vertical) {
    float size = glyph.size();
    return Math.abs(glyph.left() - right) > 0.1 * size
        && !glyph.filledIn()
        && vertical.separate(
            Math.min(right, glyph.left() - 0.3f * size), glyph.left(), glyph.baseline() - size / 3);
  }

  private static @Nullable GlyphLine nearest(
      NavigableMap<Integer, GlyphLine> open, Glyph first, Rules vertical) {
    float reach = 1.5f * first.size();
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
    if (small < 0.4 * large) {
      return Math.abs(drop) < 0.1 * small && Math.abs(gap) < WIDEST_SPACE * small;
    }
    boolean mark =
        glyphs.size() <= LONGEST_MARK && typical.size() < 0.9 * glyph.size() && drop > 0.2 * large;
    boolean loose = small < 0.9 * large || glyph.filledIn();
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
    boolean larger = last.size() > 1.1 * typical.size();
    boolean smaller = last.size() < typical.size() / 1.1;
    boolean level = Math.abs(last.baseline() - typical.baseline()) < 0.1 * typical.size();
    // One large sign does not set a line's size, and small type sets it only from the same
    // baseline.
    if (larger
        ? known <= 2 * LONGEST_MARK || run.size() > LONGEST_MARK
        : run.size() > (smaller ? 3 : 1) * typicalRunLength && (level || !smaller)) {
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
