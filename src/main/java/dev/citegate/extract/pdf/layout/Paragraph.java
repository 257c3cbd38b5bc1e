package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.structure.PassageSink;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The lines of a paragraph or heading, which may go on over several columns and pages. */
final class Paragraph implements PageElement {
  private static final int LONGEST_HEADING = 160;

  /** In ems: room for a space, and for the error in a word's estimated width. */
  private static final int RAGGED_EDGE = 2;

  /** The body's size is known to the nearest half point. */
  private static final double SAME_SIZE_POINTS = 0.5;

  /** A share of the body's size. Smaller bold type is a caption or a label. */
  private static final double SMALLEST_BOLD_HEADING = 0.95;

  /** Type this many times the body's size is a heading, of the level that its place here gives. */
  private static final float[] HEADING_SIZES = {1.8f, 1.45f, 1.25f, 1.15f};

  /** Not after an abbreviation, which is short or has a capital. */
  private static final Pattern SURE_SENTENCE_END =
      Pattern.compile(" \\p{Ll}{4,30}+[.!?](?:\\[\\d++])?(?= \\p{Lu})");

  /** {@code edge} is the right edge of its region. */
  private record PlacedRow(FragmentRow row, int page, float edge) {}

  private final List<PlacedRow> lines = new ArrayList<>();
  private final BodyType body;
  private int length;
  private boolean aside;

  Paragraph(BodyType body) {
    this.body = body;
  }

  /** Roughly, since the widths of single glyphs are not kept. */
  static float firstWordWidth(Fragment line) {
    int space = line.text().indexOf(' ');
    return space < 0 ? line.width() : line.width() * space / line.text().length();
  }

  void add(FragmentRow row, int page, float edge) {
    lines.add(new PlacedRow(row, page, edge));
    length += row.text().length();
  }

  void absorb(Paragraph next) {
    lines.addAll(next.lines);
    length += next.length;
  }

  FragmentRow first() {
    return lines.getFirst().row();
  }

  FragmentRow last() {
    return lines.getLast().row();
  }

  int lastPage() {
    return lines.getLast().page();
  }

  /** Whether its last line left no room for the first word of the next paragraph. */
  boolean isFullBefore(Paragraph next) {
    float word = firstWordWidth(next.first().fragments().getFirst());
    return lines.getLast().edge() - last().right() < word + RAGGED_EDGE * last().size();
  }

  /** A stamp or a watermark heads nothing, however large it is. */
  void setAside() {
    aside = true;
  }

  boolean isOneLine() {
    return lines.size() == 1;
  }

  /** Its last line follows a full one, as a listing's or an address's does not. */
  boolean isWrapped() {
    if (isOneLine()) {
      return false;
    }
    PlacedRow above = lines.get(lines.size() - 2);
    return above.edge() - above.row().right() < ParagraphGrouper.SHORT_BY * above.row().size();
  }

  boolean isInBodyType() {
    return Math.abs(first().size() - body.size()) < SAME_SIZE_POINTS;
  }

  boolean isIndented() {
    return lines.size() > 1
        && first().left() - lines.get(1).row().left() > ParagraphGrouper.INDENT * first().size();
  }

  /** From 1 for a heading, and otherwise 0. */
  int level() {
    if (aside
        || length > LONGEST_HEADING
        || first().widestGap() > ParagraphGrouper.TABULAR_GAP
        || last().text().endsWith(".")
        || lines.stream()
            .noneMatch(line -> line.row().text().chars().anyMatch(Character::isLetter))) {
      return 0;
    }
    float ratio = first().size() / body.size();
    for (int i = 0; i < HEADING_SIZES.length; i++) {
      if (ratio >= HEADING_SIZES[i]) {
        return i + 1;
      }
    }
    return first().isBold() && ratio > SMALLEST_BOLD_HEADING ? HEADING_SIZES.length + 1 : 0;
  }

  /** A passage links to one page, so a new one starts with the first whole sentence of the next. */
  void writeTo(PassageSink sink, LineJoiner joiner) {
    LineJoiner.Joined joined = joiner.join(lines.stream().map(line -> line.row().text()).toList());
    sink.turnTo(lines.getFirst().page());
    int level = level();
    if (level > 0) {
      sink.heading(joined.text(), level);
      return;
    }
    boolean item = LineText.starts(joined.text(), LineText.BULLET);
    Matcher sentenceEnd = SURE_SENTENCE_END.matcher(joined.text());
    int from = 0;
    for (int i = 1; i < lines.size(); i++) {
      int page = lines.get(i).page();
      if (page != lines.get(i - 1).page()) {
        int next = i;
        while (next < lines.size() && lines.get(next).page() == page) {
          next++;
        }
        int pageEnd = next < lines.size() ? joined.starts().get(next) : joined.text().length();
        int lastWord = joined.text().lastIndexOf(' ', joined.starts().get(i) - 2);
        if (sentenceEnd.region(Math.clamp(lastWord, from, pageEnd), pageEnd).find()) {
          write(sink, joined, from, sentenceEnd.end(), item);
          from = sentenceEnd.end() + 1;
          sink.turnTo(page);
        }
      }
    }
    write(sink, joined, from, joined.text().length(), item);
  }

  private static void write(
      PassageSink sink, LineJoiner.Joined joined, int from, int to, boolean item) {
    sink.paragraph(
        joined.text().substring(from, to),
        item,
        joined.hyphenBreaks().subSet(from, to).stream().map(at -> at - from).toList());
  }
}
