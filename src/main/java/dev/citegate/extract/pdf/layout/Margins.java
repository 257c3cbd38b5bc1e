package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.Glyph;
import dev.citegate.extract.pdf.text.PageText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds running headers, footers and page numbers: rows set apart at an edge, that pages share. */
final class Margins {
  private static final Pattern DIGITS = Pattern.compile("\\d++");
  private static final Pattern PAGE_NUMBER =
      Pattern.compile(
          "(?i)[-–—\\[ ]*+(?:page |p\\. ?)?(?:\\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\\d++)?[-–—\\] ]*+");
  private static final Pattern OUTER_NUMBER = Pattern.compile("^\\d{1,6}(?= )|(?<= )\\d{1,6}$");

  private static final int MOST_ROWS = 4;
  private static final int FEWEST_REPEATS = 3;

  /** Shares of the paper's height: where a margin may be, and where body text hardly ever is. */
  private static final float MARGIN = 0.2f;

  private static final float OUTER_MARGIN = 0.065f;

  /** The gap to the body is at least this many ems, and this many times the body's own spacing. */
  private static final float NARROWEST_GAP = 1.6f;

  private static final float GAP_OVER_SPACING = 1.25f;

  /** Larger type is a heading, as a slide's is, even if every page has it. */
  private static final float LARGEST_TYPE = 1.3f;

  private static final float POSITION_POINTS = 4;

  /** A gap this many times the narrowest sets a row apart, whatever follows it. */
  private static final int SURE_GAP_FACTOR = 3;

  /** In ems: wider steps between the body's first rows are not its line spacing. */
  private static final int WIDEST_SPACING = 2;

  /** {@code signs} are what it must share with rows on other pages: its words, or its numbering. */
  private record EdgeRow(FragmentRow row, int position, boolean evident, List<String> signs) {}

  private final BodyType body;
  private final List<EdgeRow> candidates = new ArrayList<>();

  private Margins(BodyType body) {
    this.body = body;
  }

  /** The fragments that are in margins, by identity. */
  static Set<Fragment> of(List<PageText> pageTexts, BodyType body) {
    Margins margins = new Margins(body);
    for (PageText pageText : pageTexts) {
      List<FragmentRow> rows = FragmentRow.group(pageText.fragments());
      margins.collect(pageText, rows, pageText.top());
      margins.collect(pageText, rows.reversed(), pageText.bottom());
    }
    int pages = pageTexts.getLast().page();
    Set<Fragment> running = margins.running(Math.clamp(pages, 2, FEWEST_REPEATS));
    int all = pageTexts.stream().mapToInt(pageText -> pageText.fragments().size()).sum();
    return running.size() == all ? Set.of() : running;
  }

  private void collect(PageText pageText, List<FragmentRow> inward, float edge) {
    int apart = 0;
    for (int count = 1; count <= Math.min(MOST_ROWS, inward.size()); count++) {
      apart = isSetApart(inward, count) ? count : apart;
    }
    for (int i = 0; i < apart; i++) {
      FragmentRow row = inward.get(i);
      float depth = Math.abs(row.baseline() - edge) / (pageText.bottom() - pageText.top());
      if (depth > MARGIN || row.size() > LARGEST_TYPE * body.size()) {
        return;
      }
      String text = row.text();
      int position = Math.round((row.baseline() - edge) / POSITION_POINTS);
      List<String> signs = new ArrayList<>();
      signs.add(position + " " + DIGITS.matcher(text).replaceAll("#"));
      for (Matcher number = OUTER_NUMBER.matcher(text); i == 0 && number.find(); ) {
        signs.add(position + "+" + (Integer.parseInt(number.group()) - pageText.page()));
      }
      boolean evident =
          (PAGE_NUMBER.matcher(text).matches() && (i == 0 || isSetApart(inward, i + 1)))
              || (depth < OUTER_MARGIN
                  && row.size() < Glyph.SMALL_TYPE * body.size()
                  && !LineText.endsSentence(text));
      candidates.add(new EdgeRow(row, position, evident, signs.stream().distinct().toList()));
    }
  }

  /** Whether a gap follows the first {@code count} rows. */
  private boolean isSetApart(List<FragmentRow> inward, int count) {
    if (count == inward.size()) {
      return count == 1;
    }
    FragmentRow outer = inward.get(count - 1);
    FragmentRow inner = inward.get(count);
    float gap = Math.abs(inner.baseline() - outer.baseline());
    float spacing =
        count + 1 < inward.size()
            ? Math.abs(inward.get(count + 1).baseline() - inner.baseline())
            : 0;
    boolean headsTable = outer.count() > 2 && outer.count() == inner.count();
    float size = Math.min(body.size(), outer.size());
    return gap > SURE_GAP_FACTOR * NARROWEST_GAP * size
        || (gap > NARROWEST_GAP * size
            && !headsTable
            && gap
                > GAP_OVER_SPACING
                    * Math.min(spacing, outer.count() > 2 ? spacing : WIDEST_SPACING * size));
  }

  private Set<Fragment> running(int repeats) {
    Map<String, Integer> shared = new HashMap<>();
    candidates.forEach(c -> c.signs().forEach(sign -> shared.merge(sign, 1, Integer::sum)));
    Set<Fragment> running = Collections.newSetFromMap(new IdentityHashMap<>());
    // Where most rows at one height are running, so are the rest: a short chapter's title, say.
    Map<Integer, Integer> majority = new HashMap<>();
    for (EdgeRow candidate : candidates) {
      boolean repeated =
          candidate.signs().stream().anyMatch(s -> shared.getOrDefault(s, 0) >= repeats);
      majority.merge(candidate.position(), repeated ? 1 : -1, Integer::sum);
      if (repeated || candidate.evident()) {
        running.addAll(candidate.row().fragments());
      }
    }
    candidates.stream()
        .filter(candidate -> majority.getOrDefault(candidate.position(), 0) >= repeats)
        .forEach(candidate -> running.addAll(candidate.row().fragments()));
    return running;
  }
}
