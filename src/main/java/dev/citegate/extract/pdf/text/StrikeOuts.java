package dev.citegate.extract.pdf.text;

import dev.citegate.extract.pdf.text.RuledLines.RuledLine;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Erases the glyphs that a line is drawn through. */
final class StrikeOuts {
  /** Heights above the baseline, in ems. A lower line underlines, and a higher one overlines. */
  private static final float LOWEST = 0.14f;

  private static final float HIGHEST = 0.52f;

  /** An annotation is known to be a strike-out, so only has to be on the right line. */
  private static final float HIGHEST_ANNOTATION = 0.8f;

  /** A strike-out is as long as its text; a chart's grid line merely passes behind a label. */
  private static final float LEAST_COVERED = 0.6f;

  private StrikeOuts() {}

  static List<Glyph> erase(
      List<Glyph> glyphs, RuledLines drawn, RuledLines annotated, Deadline deadline) {
    if (drawn.count() + annotated.count() == 0) {
      return glyphs;
    }
    List<Glyph> result = new ArrayList<>(glyphs);
    Map<RuledLine, List<Integer>> crossed = new HashMap<>();
    for (int i = 0; i < glyphs.size(); i++) {
      deadline.check();
      Glyph glyph = glyphs.get(i);
      float baseline = glyph.baseline();
      float size = glyph.size();
      RuledLine rule =
          drawn.between(baseline - HIGHEST * size, baseline - LOWEST * size, glyph.centre());
      if (annotated.separate(baseline - HIGHEST_ANNOTATION * size, baseline, glyph.centre())) {
        result.set(i, glyph.spelt(Glyph.ERASED));
      } else if (rule != null) {
        crossed.computeIfAbsent(rule, key -> new ArrayList<>()).add(i);
      }
    }
    crossed.forEach(
        (rule, indexes) -> {
          double covered =
              indexes.stream().map(glyphs::get).mapToDouble(g -> g.right() - g.left()).sum();
          if (covered >= LEAST_COVERED * (rule.to() - rule.from())) {
            indexes.forEach(i -> result.set(i, glyphs.get(i).spelt(Glyph.ERASED)));
          }
        });
    return result;
  }
}
