package dev.citegate.extract.pdf.text;

import dev.citegate.extract.pdf.text.RuledLines.RuledLine;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes a fraction whose terms stand on lines of their own into the line that it belongs to. Its
 * bar is as long as its longer term, both terms are centred on it, and the rest of the formula
 * stands level with it. A table's rule, an underline and the line above a sum each lack one of
 * these.
 */
final class DisplayedFractions {
  private static final String UNREADABLE = "[formula]";

  /**
   * In ems: how far the bar is above the baseline of its formula, and how far from the next sign.
   */
  private static final float LOWEST_BAR = 0.15f;

  private static final float HIGHEST_BAR = 0.4f;
  private static final float WIDEST_GAP = 0.6f;

  /** The bar's height is searched in points, before the type's size is known. */
  private static final float HIGHEST_BAR_POINTS = 12;

  /**
   * In ems: a term's baseline is further from the bar than an underlined word's, and nearer than
   * the next line's.
   */
  private static final float NEAREST_TERM = 0.2f;

  private static final float FURTHEST_TERM = 1.5f;

  /**
   * In ems: how far a term may be off centre, and an end of the bar from that of the longer term.
   */
  private static final float SLACK = 0.3f;

  /** A number or one letter, with any power. */
  private static final Pattern NEEDS_NO_BRACKETS =
      Pattern.compile("(?:\\d[\\d.,]*+|\\p{L})\\p{No}*+");

  /** The lines by their baseline to the nearest point, and then by their start. */
  private final NavigableMap<Integer, NavigableMap<Float, GlyphLine>> index = new TreeMap<>();

  private final Set<GlyphLine> terms = new HashSet<>();
  private final List<Glyph> fractions = new ArrayList<>();
  private final RuledLines horizontal;

  private DisplayedFractions(List<GlyphLine> lines, RuledLines horizontal) {
    this.horizontal = horizontal;
    for (GlyphLine line : lines) {
      index
          .computeIfAbsent(Math.round(baseline(line)), key -> new TreeMap<>())
          .put(line.left(), line);
    }
  }

  static List<GlyphLine> join(
      List<GlyphLine> lines, RuledLines horizontal, RuledLines vertical, Deadline deadline) {
    if (horizontal.count() == 0) {
      return lines;
    }
    DisplayedFractions page = new DisplayedFractions(lines, horizontal);
    // A fraction within a fraction has the shorter bar.
    for (RuledLine bar :
        horizontal.stream()
            .sorted(Comparator.comparingDouble(rule -> rule.from() - rule.to()))
            .toList()) {
      deadline.check();
      page.signBeside(bar).ifPresent(sign -> page.read(bar, sign));
    }
    if (page.fractions.isEmpty()) {
      return lines;
    }
    Stream<Glyph> others =
        lines.stream()
            .filter(line -> !page.terms.contains(line))
            .flatMap(line -> line.glyphs().stream());
    return GlyphLine.gather(
        Stream.concat(others, page.fractions.stream()).toList(), vertical, deadline);
  }

  /** A glyph in the type of the formula that the bar is part of. */
  private Optional<Glyph> signBeside(RuledLine bar) {
    return rows(bar.position(), bar.position() + HIGHEST_BAR_POINTS)
        .flatMap(row -> Stream.of(row.lowerEntry(bar.from()), row.higherEntry(bar.from())))
        .filter(Objects::nonNull)
        .map(Map.Entry::getValue)
        .filter(
            line -> {
              float size = line.typical().size();
              float height = (baseline(line) - bar.position()) / size;
              float gap = Math.max(bar.from() - line.right(), line.left() - bar.to()) / size;
              return height > LOWEST_BAR
                  && height < HIGHEST_BAR
                  && gap >= 0
                  && gap < WIDEST_GAP
                  && !terms.contains(line);
            })
        .map(GlyphLine::typical)
        .findFirst();
  }

  private void read(RuledLine bar, Glyph sign) {
    float em = sign.size();
    List<GlyphLine> above =
        within(bar, bar.position() - FURTHEST_TERM * em, bar.position() - NEAREST_TERM * em, em);
    List<GlyphLine> below =
        within(bar, bar.position() + NEAREST_TERM * em, bar.position() + FURTHEST_TERM * em, em);
    if (above.isEmpty() || below.isEmpty()) {
      return;
    }
    List<GlyphLine> parts = Stream.concat(above.stream(), below.stream()).toList();
    boolean centred =
        parts.stream()
            .allMatch(
                part ->
                    Math.abs(part.left() + part.right() - bar.from() - bar.to()) / 2 < SLACK * em);
    if (centred && parts.stream().anyMatch(part -> part.left() - bar.from() < SLACK * em)) {
      String text =
          parts.size() == 2 ? spell(above.getFirst()) + "/" + spell(below.getFirst()) : UNREADABLE;
      terms.addAll(parts);
      fractions.add(
          new Glyph(
              " " + text + " ", bar.from(), bar.to(), sign.baseline(), em, sign.bold(), false));
    }
  }

  /** The lines between two heights that reach past neither end of the bar. */
  private List<GlyphLine> within(RuledLine bar, float top, float bottom, float em) {
    return rows(top, bottom)
        .flatMap(row -> row.subMap(bar.from() - SLACK * em, bar.to()).values().stream())
        .filter(
            line ->
                baseline(line) > top
                    && baseline(line) < bottom
                    && line.right() < bar.to() + SLACK * em
                    && !terms.contains(line))
        .toList();
  }

  private Stream<NavigableMap<Float, GlyphLine>> rows(float top, float bottom) {
    return index.subMap(Math.round(top), true, Math.round(bottom), true).values().stream();
  }

  private String spell(GlyphLine term) {
    String text = LineSpeller.of(term, Set.of(), horizontal, false).map(Fragment::text).orElse("");
    return NEEDS_NO_BRACKETS.matcher(text).matches() ? text : "(" + text + ")";
  }

  private static float baseline(GlyphLine line) {
    return line.typical().baseline();
  }
}
