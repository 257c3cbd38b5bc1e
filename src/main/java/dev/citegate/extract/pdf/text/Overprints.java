package dev.citegate.extract.pdf.text;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one character of what is drawn in several strokes, and sets a drop capital on its line. */
final class Overprints {
  private static final String SPACING_ACCENTS = "`´ˆ˜¯ˉ˘˙¨˚˝ˇ¸˛";
  private static final String COMBINING_ACCENTS =
      "\u0300\u0301\u0302\u0303\u0304\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327\u0328";

  /** A drop capital is at least this many times the size of its paragraph. */
  private static final float DROP_CAPITAL_RATIO = 1.8f;

  /** In ems: how far above or below a glyph its second copy is drawn. */
  private static final double DEEPEST_SHADOW = 0.2;

  /** No script stacks marks beyond this, and each would copy those before it. */
  private static final int MOST_STACKED_MARKS = 8;

  /** In ems: how far an accent may be from its letter's baseline, and from its centre. */
  private static final double MOST_ACCENT_RISE = 0.6;

  private static final double MOST_ACCENT_OFFSET = 1.5;

  /** In ems of its paragraph: a drop capital stands about a line lower, or more. */
  private static final double LEAST_CAPITAL_DROP = 0.8;

  /** In ems: how far off the line the E of the TeX logo and its kin are set. */
  private static final double LEAST_TUCK_SHIFT = 0.1;

  private static final double MOST_TUCK_SHIFT = 0.4;

  /** In ems: baselines this close are one. */
  private static final double LEVEL = 0.02;

  /** In ems: how far such a letter reaches into each neighbour. */
  private static final double LEAST_TUCK_OVERLAP = 0.05;

  /** How far to one side a glyph's second copy is drawn, as a share of its width. */
  private static final float WIDEST_SHADOW = 1f / 3;

  private Overprints() {}

  static List<Glyph> resolve(List<Glyph> drawn) {
    List<Glyph> glyphs = new ArrayList<>(drawn.size());
    for (int i = 0; i < drawn.size(); i++) {
      Glyph glyph = drawn.get(i);
      Glyph previous = glyphs.isEmpty() ? null : glyphs.getLast();
      Glyph next = i + 1 < drawn.size() ? drawn.get(i + 1) : null;
      String accent = asAccent(glyph.text());
      if (previous != null && repeats(glyph, previous)) {
        continue;
      }
      if (accent != null
          && next != null
          && (negates(glyph, next) || (carries(next, glyph) && !carries(previous, glyph)))) {
        glyphs.add(accented(next, accent));
        i++;
      } else if (accent != null
          && previous != null
          && (carries(previous, glyph)
              || (accent.equals(glyph.text()) && isNear(previous, glyph)))) {
        glyphs.set(glyphs.size() - 1, accented(previous, accent));
      } else if (previous != null && next != null && isTuckedIn(previous, glyph, next)) {
        glyphs.add(
            new Glyph(
                glyph.text().toLowerCase(Locale.ROOT),
                /* left= */ previous.right(),
                /* right= */ next.left(),
                next.baseline(),
                next.size(),
                glyph.bold(),
                false));
      } else if (next != null && isDropCapital(glyph, next)) {
        glyphs.add(
            new Glyph(
                glyph.text(),
                glyph.left(),
                next.left(),
                next.baseline(),
                next.size(),
                false,
                false));
      } else {
        glyphs.add(glyph);
      }
    }
    return glyphs;
  }

  /** Bold type and shadows are faked by drawing a glyph again, a little to one side. */
  static boolean repeats(Glyph glyph, Glyph earlier) {
    return Math.abs(glyph.left() - earlier.left()) < (glyph.right() - glyph.left()) * WIDEST_SHADOW
        && Math.abs(glyph.baseline() - earlier.baseline()) < DEEPEST_SHADOW * glyph.size()
        && glyph.text().equals(earlier.text());
  }

  private static @Nullable String asAccent(String text) {
    char first = text.charAt(0);
    if (first < '`' || (first > '`' && first < '¨')) {
      return null;
    }
    int spacing = SPACING_ACCENTS.indexOf(first);
    if (spacing >= 0) {
      return COMBINING_ACCENTS.substring(spacing, spacing + 1);
    }
    return Character.getType(first) == Character.NON_SPACING_MARK ? text : null;
  }

  private static boolean carries(@Nullable Glyph letter, Glyph accent) {
    return letter != null
        && letter.isLetter()
        && asAccent(letter.text()) == null
        && accent.centre() > letter.left()
        && accent.centre() < letter.right()
        && isNear(letter, accent);
  }

  /** TeX draws "≠" as a stroke of no width, and then the sign. */
  private static boolean negates(Glyph stroke, Glyph sign) {
    return stroke.text().equals("\u0338")
        && Character.getType(sign.text().charAt(0)) == Character.MATH_SYMBOL
        && isNear(sign, stroke);
  }

  private static boolean isNear(Glyph letter, Glyph accent) {
    return letter.text().length() < MOST_STACKED_MARKS
        && !letter.isSpace()
        && Math.abs(accent.baseline() - letter.baseline()) < MOST_ACCENT_RISE * letter.size()
        && Math.abs(accent.centre() - letter.centre()) < MOST_ACCENT_OFFSET * letter.size();
  }

  private static Glyph accented(Glyph letter, String accent) {
    String base = letter.text().equals("ı") ? "i" : letter.text();
    return letter.spelt(Normalizer.normalize(base + accent, Normalizer.Form.NFC));
  }

  private static boolean isDropCapital(Glyph glyph, Glyph next) {
    float drop = glyph.baseline() - next.baseline();
    return glyph.size() > DROP_CAPITAL_RATIO * next.size()
        && Character.isUpperCase(glyph.text().charAt(0))
        && next.isLetter()
        && drop > LEAST_CAPITAL_DROP * next.size()
        && drop < glyph.size()
        && Math.abs(next.left() - glyph.right()) < next.size();
  }

  /** A capital set off the line and into both its neighbours stands for a small letter: TeX. */
  private static boolean isTuckedIn(Glyph previous, Glyph glyph, Glyph next) {
    float shift = Math.abs(glyph.baseline() - next.baseline()) / next.size();
    return shift > LEAST_TUCK_SHIFT
        && shift < MOST_TUCK_SHIFT
        && Math.abs(previous.baseline() - next.baseline()) < LEVEL * next.size()
        && previous.left() < glyph.left()
        && glyph.left() < previous.right() - LEAST_TUCK_OVERLAP * next.size()
        && glyph.left() < next.left()
        && next.left() < glyph.right() - LEAST_TUCK_OVERLAP * next.size()
        && Stream.of(previous, glyph, next)
            .allMatch(each -> Character.isUpperCase(each.text().charAt(0)));
  }
}
