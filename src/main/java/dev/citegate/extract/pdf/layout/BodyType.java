package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.PageText;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The type that most of a document is set in.
 *
 * @param leading the usual distance between two lines of a paragraph, in ems
 */
record BodyType(float size, float leading) {

  /** For a document with no lines to measure. */
  private static final float DEFAULT_POINTS = 10f;

  private static final float DEFAULT_LEADING = 1.2f;

  static BodyType of(List<PageText> pageTexts) {
    Map<Float, Integer> sizes = new TreeMap<>(Map.of(DEFAULT_POINTS, 0));
    Map<Float, Integer> leadings = new TreeMap<>(Map.of(DEFAULT_LEADING, 0));
    for (PageText pageText : pageTexts) {
      WrappedLines wraps = new WrappedLines(FragmentRow.group(pageText.fragments()));
      for (Fragment line : pageText.fragments()) {
        sizes.merge(Math.round(line.size() * 2) / 2f, line.text().length(), Integer::sum);
        Fragment above = wraps.lineAbove(line);
        if (above != null) {
          float step = (line.baseline() - above.baseline()) / line.size();
          leadings.merge(Math.round(step * 10) / 10f, 1, Integer::sum);
        }
      }
    }
    return new BodyType(commonest(sizes), commonest(leadings));
  }

  private static float commonest(Map<Float, Integer> counts) {
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
