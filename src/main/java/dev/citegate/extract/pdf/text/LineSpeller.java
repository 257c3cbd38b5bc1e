package dev.citegate.extract.pdf.text;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.structure.RaisedText;
import dev.citegate.extract.text.Shift;
import dev.citegate.extract.text.TextRun;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a line's glyphs, with spaces where the gaps are and with raised type told apart. */
final class LineSpeller {
  /** In ems, beyond the line's letter spacing: more than any kern, less than the tightest space. */
  private static final float NARROWEST_SPACE = 0.11f;

  /** A space that is drawn counts unless the next glyph takes it back. */
  private static final float NARROWEST_DRAWN_SPACE = 0.03f;

  /** Letters further apart than this are words, however evenly they are set. */
  private static final float WIDEST_LETTER_SPACING = 0.26f;

  private static final int FEWEST_LETTER_PAIRS = 3;

  /** A mark or an exponent may stand this far off, and still belongs to the word before it. */
  private static final float WIDEST_GAP_BEFORE_RAISED = 0.24f;

  private static final int LONGEST_NOTE_LABEL = 3;

  /** In ems: justified Chinese and Japanese have gaps up to this, which are no spaces. */
  private static final double NARROWEST_IDEOGRAPH_SPACE = 0.5;

  /** In ems: a space within raised or lowered text. */
  private static final double NARROWEST_SHIFTED_SPACE = 0.2;

  /** In ems: a glyph nearer to the baseline than this stands on it. */
  private static final double LEAST_SHIFT = 0.1;

  /** In ems: how high a glyph stands to be raised, in small type and at full size. */
  private static final double LEAST_SMALL_RISE = 0.15;

  private static final double LEAST_FULL_SIZE_RISE = 0.25;

  private static final Pattern LEVEL_NOTE_LABEL =
      Pattern.compile("(\\d{1,3})[.)]? ?\\p{Lu}[\\p{Ll} ]");

  /** The fractions that measures are given in, and how many glyphs it takes to tell one. */
  private static final Pattern PART_OF_MIXED_NUMBER =
      Pattern.compile(
          "(?:1/2|[12]/3|[13]/4|[1-4]/5|[15]/6|[1357]/8|[1379]/10|\\d?[13579]/(?:16|32|64))(?![.,]?\\d)");

  private static final int FRACTION_REACH = 5;

  private final List<Glyph> glyphs;
  private final Glyph typical;
  private final Set<String> notes;
  private final RuledLines horizontal;
  private final float narrowestSpace;
  private final StringBuilder text = new StringBuilder();
  private @Nullable Glyph last;
  private float right = -Float.MAX_VALUE;
  private boolean spaceDrawn;

  private LineSpeller(GlyphLine line, Set<String> notes, RuledLines horizontal) {
    this.glyphs = line.glyphs();
    this.typical = line.typical();
    this.notes = notes;
    this.horizontal = horizontal;
    this.narrowestSpace = NARROWEST_SPACE + letterSpacing(glyphs);
  }

  /** Empty if the line spells nothing. */
  static Optional<Fragment> of(
      GlyphLine line, Set<String> notes, RuledLines horizontal, boolean rightToLeftPage) {
    LineSpeller speller = new LineSpeller(line, notes, horizontal);
    List<Glyph> glyphs = line.glyphs();
    String text = speller.spell();
    if (TextOrder.hasRightToLeft(glyphs)) {
      text = TextOrder.asRead(text, rightToLeftPage || TextOrder.isMostlyRightToLeft(glyphs));
    }
    text = TextRun.normalise(text);
    if (text.isEmpty()) {
      return Optional.empty();
    }
    boolean bold = true;
    for (Glyph glyph : glyphs) {
      bold &=
          glyph.bold()
              || glyph.isSpace()
              || glyph.size() < Glyph.SMALL_TYPE * line.typical().size();
    }
    Glyph typical = line.typical();
    return Optional.of(
        new Fragment(
            text,
            glyphs.getFirst().left(),
            speller.right,
            typical.baseline(),
            typical.size(),
            bold));
  }

  /** The mark that a line starts with, as a footnote does: raised, or before small type. */
  static Optional<String> noteLabel(GlyphLine line, float usualSize) {
    if (line.typical().size() < Glyph.SMALL_TYPE * usualSize) {
      Matcher level =
          LEVEL_NOTE_LABEL.matcher(
              line.glyphs().stream()
                  .limit(2 * LONGEST_NOTE_LABEL + 1)
                  .map(Glyph::text)
                  .collect(joining()));
      if (level.lookingAt()) {
        return Optional.of(level.group(1));
      }
    }
    StringBuilder label = new StringBuilder();
    for (Glyph glyph : line.glyphs()) {
      if (shift(glyph, line.typical()) != Shift.RAISED || label.length() > LONGEST_NOTE_LABEL) {
        break;
      }
      label.append(glyph.text().strip());
    }
    return label.isEmpty() ? Optional.empty() : Optional.of(label.toString());
  }

  private String spell() {
    for (int start = 0, end; start < glyphs.size(); start = end) {
      Glyph glyph = glyphs.get(start);
      end = start + 1;
      if (glyph.isSpace() || shift(glyph, typical) == null) {
        write(glyph);
      } else {
        while (end < glyphs.size() && shift(glyphs.get(end), typical) != null) {
          end++;
        }
        writeShifted(glyphs.subList(start, end), glyphs.subList(end, glyphs.size()));
      }
    }
    return text.toString();
  }

  private void write(Glyph glyph) {
    if (glyph.isSpace()) {
      spaceDrawn = true;
      return;
    }
    if (glyph.text().equals(Glyph.ERASED) || isSpaceBefore(glyph, narrowestSpace)) {
      text.append(' ');
    }
    text.append(TextOrder.asDrawn(glyph.text()));
    pass(glyph);
  }

  private void pass(Glyph glyph) {
    spaceDrawn = glyph.isSpace();
    if (!spaceDrawn) {
      right = last != null && glyph.filledIn() ? glyph.right() : Math.max(right, glyph.right());
      last = glyph;
    }
  }

  private boolean isSpaceBefore(Glyph glyph, float narrowest) {
    if (last == null) {
      return false;
    }
    float size = Math.max(last.size(), glyph.size());
    float gap = (glyph.left() - last.right()) / size;
    if (gap < -1 || glyph.filledIn() != last.filledIn()) {
      return true;
    }
    gap = (glyph.left() - (glyph.left() < right - size ? last.right() : right)) / size;
    return spaceDrawn
        ? gap > narrowest - NARROWEST_SPACE + NARROWEST_DRAWN_SPACE || gap > NARROWEST_SPACE
        : gap > narrowest
            && !(isIdeograph(last) && isIdeograph(glyph) && gap < NARROWEST_IDEOGRAPH_SPACE);
  }

  private void writeShifted(List<Glyph> group, List<Glyph> rest) {
    Glyph next = rest.isEmpty() ? null : rest.getFirst();
    String raised = letters(group, Shift.RAISED);
    String lowered = letters(group, Shift.LOWERED);
    Glyph first = group.getFirst();
    boolean apart = isSpaceBefore(first, WIDEST_GAP_BEFORE_RAISED);
    boolean touchesNext =
        next != null && next.left() - group.getLast().right() < NARROWEST_SPACE * typical.size();
    if (!raised.isEmpty() && !lowered.isEmpty() && hasFractionBar(first)) {
      text.append(' ').append(bracketed(raised)).append('/').append(bracketed(lowered));
    } else if (touchesNext && isNumerator(raised, apart, rest)) {
      text.append(' ').append(raised).append(lowered);
    } else if (apart && touchesNext && next != null && next.isLetter()) {
      // As the mass of an isotope is.
      text.append(' ').append(Shift.RAISED.apply(raised)).append(lowered);
    } else {
      boolean startsLine = last == null;
      text.append(apart ? " " : "");
      // A power over an index belongs to what stands before both.
      String above =
          raised.isEmpty() ? "" : RaisedText.raised(text, raised, notes) + (startsLine ? " " : "");
      text.append(RaisedText.lowered(text, lowered)).append(above);
    }
    group.forEach(this::pass);
  }

  /** A power may have a slash after it too, as in 10⁹/L, m³/100 km and 10⁶/24 h. */
  private boolean isNumerator(String raised, boolean apart, List<Glyph> rest) {
    String sign = rest.getFirst().text();
    if (!sign.equals("/") || rest.size() == 1) {
      return sign.equals("⁄");
    }
    if (rest.get(1).size() < Glyph.SMALL_TYPE * typical.size()) {
      return true;
    }
    if (raised.isEmpty() || !rest.get(1).text().matches("\\d")) {
      return false;
    }
    if (apart || last == null) {
      return true;
    }
    if (last.text().matches("\\d")) {
      String after = rest.stream().limit(FRACTION_REACH).map(Glyph::text).collect(joining());
      return PART_OF_MIXED_NUMBER.matcher(raised + after).lookingAt();
    }
    return !last.isLetter() && !last.text().equals(")");
  }

  private boolean hasFractionBar(Glyph glyph) {
    float baseline = typical.baseline();
    return horizontal.separate(baseline - typical.size() / 2, baseline - 1, glyph.centre());
  }

  private static String bracketed(String term) {
    return term.chars().allMatch(Character::isLetterOrDigit) ? term : "(" + term + ")";
  }

  private String letters(List<Glyph> group, Shift wanted) {
    StringBuilder letters = new StringBuilder();
    float end = Float.MAX_VALUE;
    for (Glyph glyph : group) {
      if (!glyph.isSpace() && shift(glyph, typical) == wanted) {
        letters
            .append(glyph.left() - end > NARROWEST_SHIFTED_SPACE * glyph.size() ? " " : "")
            .append(glyph.text());
        end = glyph.right();
      }
    }
    return letters.toString().strip();
  }

  private static @Nullable Shift shift(Glyph glyph, Glyph typical) {
    float rise = (typical.baseline() - glyph.baseline()) / typical.size();
    if (Math.abs(rise) < LEAST_SHIFT || glyph.filledIn() || typical.filledIn()) {
      return null;
    }
    boolean small = glyph.size() < Glyph.SMALL_TYPE * typical.size();
    if (rise > (small ? LEAST_SMALL_RISE : LEAST_FULL_SIZE_RISE) && (small || !glyph.isLetter())) {
      return Shift.RAISED;
    }
    return small && rise < 0 ? Shift.LOWERED : null;
  }

  /**
   * The usual gap between two letters, in ems. Most pairs are inside a word, so it is the median.
   */
  private static float letterSpacing(List<Glyph> glyphs) {
    float[] gaps = new float[glyphs.size()];
    int pairs = 0;
    for (int i = 1; i < glyphs.size(); i++) {
      Glyph glyph = glyphs.get(i);
      if (glyph.isLetter() && glyphs.get(i - 1).isLetter()) {
        gaps[pairs++] = (glyph.left() - glyphs.get(i - 1).right()) / glyph.size();
      }
    }
    if (pairs < FEWEST_LETTER_PAIRS) {
      return 0;
    }
    Arrays.sort(gaps, 0, pairs);
    float usual = gaps[(pairs - 1) / 2];
    boolean spacesDrawn = glyphs.stream().anyMatch(Glyph::isSpace);
    return usual > WIDEST_LETTER_SPACING && !spacesDrawn
        ? 0
        : Math.max(usual, -NARROWEST_SPACE / 2);
  }

  private static boolean isIdeograph(Glyph glyph) {
    return !glyph.text().isEmpty() && Glyph.isUnspaced(glyph.text().charAt(0));
  }
}
