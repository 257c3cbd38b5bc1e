package dev.citegate.extract.pdf;

import dev.citegate.extract.pdf.text.Direction;
import dev.citegate.extract.pdf.text.Glyph;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds back glyphs that one instruction draws, or that follow each other closely in the same pen.
 * If any can be seen, all are kept, since a word or number that is cut short would be another.
 */
final class GlyphRun {
  /** In ems: enough for the space in 1 250 000, and for an exponent's rise. */
  private static final float WIDEST_STEP = 0.5f;

  private final PlacedGlyphs shown;
  private final List<Map.Entry<Direction, Glyph>> glyphs = new ArrayList<>();
  private InkTracker.@Nullable Pen pen;
  private boolean seen;
  private boolean sameInstruction;

  GlyphRun(PlacedGlyphs shown) {
    this.shown = shown;
  }

  void add(Direction direction, Glyph glyph, InkTracker.Pen drawnWith, boolean visible) {
    if (!sameInstruction && !(drawnWith.equals(pen) && followsLast(direction, glyph))) {
      end();
    }
    glyphs.add(Map.entry(direction, glyph));
    pen = drawnWith;
    seen |= visible;
    sameInstruction = true;
  }

  void endInstruction() {
    sameInstruction = false;
  }

  void end() {
    if (seen) {
      glyphs.forEach(placed -> shown.add(placed.getKey(), placed.getValue()));
    }
    glyphs.clear();
    pen = null;
    seen = false;
  }

  private boolean followsLast(Direction direction, Glyph glyph) {
    Glyph last = glyphs.getLast().getValue();
    float reach = WIDEST_STEP * Math.max(last.size(), glyph.size());
    // Right-to-left text may be drawn from either end.
    float gap = Math.max(glyph.left() - last.right(), last.left() - glyph.right());
    return direction.equals(glyphs.getLast().getKey())
        && gap < reach
        && Math.abs(glyph.baseline() - last.baseline()) < reach;
  }
}
