package dev.citegate.extract.pdf;

import dev.citegate.extract.text.Shift;
import org.apache.pdfbox.text.TextPosition;
import org.jspecify.annotations.Nullable;

/** Follows a page's glyphs, and marks a number in small type just above or below a digit's line. */
final class ShiftedNumbers {
  /** The last digit on the line, for as long as only shifted glyphs have followed it. */
  private @Nullable TextPosition base;

  private float end;

  /** The glyph, or a copy that spells it as raised or lowered. */
  TextPosition follow(TextPosition glyph) {
    String plain = glyph.getUnicode();
    String spelt =
        base != null && isShiftedFrom(base, glyph)
            ? (glyph.getYDirAdj() < base.getYDirAdj() ? Shift.RAISED : Shift.LOWERED).apply(plain)
            : plain;
    end = glyph.getXDirAdj() + glyph.getWidthDirAdj();
    if (!spelt.equals(plain)) {
      return respelt(glyph, spelt);
    }
    base = plain.length() == 1 && Character.isDigit(plain.charAt(0)) ? glyph : null;
    return glyph;
  }

  private boolean isShiftedFrom(TextPosition digit, TextPosition glyph) {
    float size = Glyphs.size(digit);
    float offset = Math.abs(glyph.getYDirAdj() - digit.getYDirAdj());
    return Glyphs.size(glyph) < 0.9 * size
        && offset > 0.1 * size
        && offset < 0.7 * size
        && Math.abs(glyph.getXDirAdj() - end) < 0.2 * size;
  }

  private static TextPosition respelt(TextPosition glyph, String text) {
    return new TextPosition(
        glyph.getRotation(),
        glyph.getPageWidth(),
        glyph.getPageHeight(),
        glyph.getTextMatrix(),
        glyph.getEndX(),
        glyph.getEndY(),
        glyph.getHeight(),
        glyph.getIndividualWidths()[0],
        glyph.getWidthOfSpace(),
        text,
        glyph.getCharacterCodes(),
        glyph.getFont(),
        glyph.getFontSize(),
        (int) glyph.getFontSizeInPt());
  }
}
