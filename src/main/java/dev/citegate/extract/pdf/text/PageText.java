package dev.citegate.extract.pdf.text;

import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The text of one page that runs in one direction, with the rules drawn among it.
 *
 * @param top the paper's upper edge, and {@code bottom} its lower
 */
public record PageText(
    int page,
    List<Fragment> fragments,
    RuledLines horizontal,
    RuledLines vertical,
    float top,
    float bottom) {

  /** Above the median, since notes may make up half of a page. */
  private static final double USUAL_SIZE_QUANTILE = 0.75;

  /**
   * What a page draws besides its glyphs.
   *
   * @param diagonal from one corner of the paper to the opposite one
   * @param strikeOuts where annotations cross text out
   */
  public record Paper(int page, Segment diagonal, List<Segment> lines, List<Segment> strikeOuts) {}

  /** {@code glyphs} are in the order drawn. */
  public static PageText of(
      List<Glyph> glyphs, Direction direction, Paper paper, Deadline deadline) {
    // Slanted text is a stamp or a label, which no table holds.
    List<Segment> lines = direction.degrees() % 90 == 0 ? paper.lines() : List.of();
    RuledLines horizontal = RuledLines.horizontal(lines, direction);
    RuledLines vertical = RuledLines.vertical(lines, direction);
    List<Glyph> standing =
        StrikeOuts.erase(
            DotLeaders.remove(Overprints.resolve(glyphs)),
            horizontal,
            RuledLines.horizontal(paper.strikeOuts(), direction),
            deadline);
    List<GlyphLine> glyphLines =
        DisplayedFractions.join(
            GlyphLine.gather(standing, vertical, deadline), horizontal, vertical, deadline);

    boolean rightToLeft = TextOrder.isMostlyRightToLeft(standing);
    Set<String> notes = new HashSet<>();
    float usualSize = usualSize(standing);
    glyphLines.forEach(line -> LineSpeller.noteLabel(line, usualSize).ifPresent(notes::add));
    List<Fragment> fragments = new ArrayList<>();
    for (GlyphLine line : glyphLines) {
      deadline.check();
      LineSpeller.of(line, notes, horizontal, rightToLeft)
          .ifPresent(fragment -> fragments.add(rightToLeft ? fragment.mirrored() : fragment));
    }
    Segment diagonal = paper.diagonal();
    float one = direction.down(diagonal.x1(), diagonal.y1());
    float other = direction.down(diagonal.x2(), diagonal.y2());
    return new PageText(
        paper.page(),
        fragments,
        rightToLeft ? horizontal.mirrored(true) : horizontal,
        rightToLeft ? vertical.mirrored(false) : vertical,
        Math.min(one, other),
        Math.max(one, other));
  }

  public PageText with(List<Fragment> more) {
    return new PageText(
        page,
        Stream.concat(fragments.stream(), more.stream()).toList(),
        horizontal,
        vertical,
        top,
        bottom);
  }

  public PageText withoutRules() {
    return new PageText(page, fragments, RuledLines.NONE, RuledLines.NONE, top, bottom);
  }

  private static float usualSize(List<Glyph> glyphs) {
    double[] sizes = glyphs.stream().mapToDouble(Glyph::size).sorted().toArray();
    return sizes.length == 0 ? 0 : (float) sizes[(int) (sizes.length * USUAL_SIZE_QUANTILE)];
  }
}
