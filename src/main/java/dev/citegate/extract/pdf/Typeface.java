package dev.citegate.extract.pdf;

import dev.citegate.extract.text.SymbolFont;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;
import org.apache.pdfbox.pdmodel.font.PDType3Font;
import org.apache.pdfbox.pdmodel.font.PDVectorFont;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.jspecify.annotations.Nullable;

/** What a font says of its glyphs. */
final class Typeface {
  /** The text of a glyph that its font does not name. */
  static final String UNKNOWN = "\uFFFD";

  private static final GlyphList GLYPH_NAMES = glyphNames();
  private static final Pattern BOLD_NAME =
      Pattern.compile("(?i)bold|black|heavy|demi|-medi(?:ital)?$|(?:CM|SF|EC)(?:SS)?BX|CMB\\d");
  private static final Pattern SYMBOL_NAME =
      Pattern.compile("(?:[A-Z]{6}\\+)?Symbol(?:MT)?(?:[-,].*)?");
  private static final Pattern ICONS_NAME = Pattern.compile("(?i)awesome|icon|symbols|nerd");
  private static final int BOLD_WEIGHT = 600;

  /** The size of a font's superior and inferior figures, as a share of its own. */
  static final float SMALL_FIGURE_SIZE = 0.65f;

  /** In the units of widths and outlines. */
  private static final int EM = 1000;

  /** In ems. Old-style figures also hang below the line, but are taller. */
  private static final float TALLEST_SMALL_FIGURE = 0.52f;

  private static final float WIDEST_SMALL_FIGURE = 0.48f;
  private static final float LEAST_RISE = 0.2f;
  private static final float LEAST_DROP = 0.1f;
  private static final float MOST_SHIFT = 0.45f;

  /** In ems: the average glyph of any real typeface is between these widths. */
  private static final double NARROWEST_USUAL_WIDTH = 0.2;

  private static final double WIDEST_USUAL_WIDTH = 1.5;

  private final PDFont font;
  private final boolean bold;
  private final float scale;
  private final Map<Integer, String> texts = new HashMap<>();
  private final Map<Integer, Float> rises = new HashMap<>();

  Typeface(PDFont font) {
    this.font = font;
    PDFontDescriptor descriptor = font.getFontDescriptor();
    bold =
        BOLD_NAME.matcher(Objects.toString(font.getName(), "")).find()
            || (descriptor != null && descriptor.getFontWeight() >= BOLD_WEIGHT);
    scale = font instanceof PDType3Font drawn ? scaleOf(drawn) : 1;
  }

  boolean isBold() {
    return bold;
  }

  /** The size of its letters, as a multiple of the size at which it is set. */
  float scale() {
    return scale;
  }

  /** Never empty. */
  String text(int code) {
    return texts.computeIfAbsent(code, key -> spell(unicode(code)));
  }

  /** Private codes would be dropped, so those with a settled meaning are given it. */
  private @Nullable String unicode(int code) {
    String text = font.toUnicode(code, GLYPH_NAMES);
    char only = text != null && text.length() == 1 ? text.charAt(0) : 0;
    String name = Objects.toString(font.getName(), "");
    if (only >= '\uF020' && only <= '\uF0FF' && SYMBOL_NAME.matcher(name).matches()) {
      return SymbolFont.character(only);
    }
    // Adobe's old-style figures and small capitals are in the order of ASCII. Icons use the same
    // codes.
    return only >= '\uF721' && only <= '\uF77A' && !ICONS_NAME.matcher(name).find()
        ? Character.toString(only - '\uF700')
        : text;
  }

  /**
   * How far above the baseline, in ems, the font itself sets a digit. Fine fonts have superior and
   * inferior figures, which are drawn on the line and in its size, and are named as plain digits.
   */
  float rise(int code) {
    return Character.isDigit(text(code).charAt(0))
        ? rises.computeIfAbsent(code, this::measureRise)
        : 0;
  }

  private float measureRise(int code) {
    try {
      if (!(font instanceof PDVectorFont outlines)
          || !font.isEmbedded()
          || font.getWidth(code) > WIDEST_SMALL_FIGURE * EM) {
        return 0;
      }
      Rectangle2D shape = outlines.getNormalizedPath(code).getBounds2D();
      float foot = (float) shape.getMinY() / EM;
      boolean small = shape.getHeight() < TALLEST_SMALL_FIGURE * EM;
      return small && (foot > LEAST_RISE || foot < -LEAST_DROP)
          ? Math.clamp(foot, -MOST_SHIFT, MOST_SHIFT)
          : 0;
    } catch (IOException | RuntimeException damagedOutline) {
      return 0;
    }
  }

  /** Ligatures and Arabic's positional forms become letters, and a drawn soft hyphen a hyphen. */
  static String spell(@Nullable String unicode) {
    if (unicode == null || unicode.isEmpty()) {
      return UNKNOWN;
    }
    char first = unicode.charAt(0);
    if (unicode.length() == 1 && (Character.isWhitespace(first) || Character.isSpaceChar(first))) {
      return " ";
    }
    if ((first >= 0xFB00 && first <= 0xFDFF) || (first >= 0xFE70 && first <= 0xFEFC)) {
      return Normalizer.normalize(unicode, Normalizer.Form.NFKC);
    }
    return switch (unicode) {
      case "\u00AD" -> "-";
      // Word's bullets, from symbol fonts.
      case "\uF0B7", "\uF0A7" -> "•";
      default -> unicode;
    };
  }

  /** A Type 3 font may have any unit, which only the widths of its glyphs show. */
  private static float scaleOf(PDType3Font font) {
    float usualWidth = Math.abs(font.getAverageFontWidth() * font.getFontMatrix().getScaleX());
    return usualWidth == 0
            || (usualWidth > NARROWEST_USUAL_WIDTH && usualWidth < WIDEST_USUAL_WIDTH)
        ? 1
        : 2 * usualWidth;
  }

  /** Adobe's names, and those that TeX's fonts add. */
  private static GlyphList glyphNames() {
    try (InputStream names =
        GlyphList.class.getResourceAsStream(
            "/org/apache/pdfbox/resources/glyphlist/additional.txt")) {
      return new GlyphList(GlyphList.getAdobeGlyphList(), names);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
