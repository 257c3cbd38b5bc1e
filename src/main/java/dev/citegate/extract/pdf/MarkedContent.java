package dev.citegate.extract.pdf;

import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.jspecify.annotations.Nullable;

/** Follows the marks around a page's drawing: layers that are off, and spellings of ligatures. */
final class MarkedContent {
  /** Glyphs that are already spelt, or spell nothing, still take up room. Normalising drops it. */
  private static final String NOTHING = "\u200B";

  /** A longer replacement is not a spelling but other text, which no reader sees. */
  private static final int LONGEST_SPELLING = 8;

  private static final int NEVER = Integer.MAX_VALUE;

  private final OptionalContent layers;
  private int depth;
  private int hiddenFrom = NEVER;
  private int respeltFrom = NEVER;
  private String spelling = NOTHING;

  MarkedContent(OptionalContent layers) {
    this.layers = layers;
  }

  void begin(@Nullable COSDictionary properties) {
    depth++;
    if (properties == null) {
      return;
    }
    if (layers.isOff(properties)) {
      hiddenFrom = Math.min(hiddenFrom, depth);
    }
    String actual = properties.getString(COSName.ACTUAL_TEXT);
    if (actual != null && !actual.isEmpty() && actual.length() <= LONGEST_SPELLING) {
      respeltFrom = depth;
      spelling = Typeface.spell(actual);
    }
  }

  void end() {
    hiddenFrom = depth == hiddenFrom ? NEVER : hiddenFrom;
    respeltFrom = depth == respeltFrom ? NEVER : respeltFrom;
    depth--;
  }

  boolean isHidden() {
    return hiddenFrom != NEVER;
  }

  /** The text of the next glyph, given what its font calls it. */
  String respell(String text) {
    if (respeltFrom == NEVER) {
      return text;
    }
    String next = spelling;
    spelling = NOTHING;
    return next;
  }
}
