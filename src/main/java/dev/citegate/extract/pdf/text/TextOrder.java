package dev.citegate.extract.pdf.text;

import com.ibm.icu.text.Bidi;
import java.util.List;

/** Turns a line as it stands on the page into the order in which it is read. */
final class TextOrder {
  private static final char FIRST_RIGHT_TO_LEFT = '\u0590';

  private TextOrder() {}

  static boolean isMostlyRightToLeft(List<Glyph> glyphs) {
    int balance = 0;
    for (Glyph glyph : glyphs) {
      balance += !glyph.isLetter() ? 0 : isRightToLeft(glyph.text()) ? 1 : -1;
    }
    return balance > 0;
  }

  static boolean hasRightToLeft(List<Glyph> glyphs) {
    return glyphs.stream().anyMatch(glyph -> isRightToLeft(glyph.text()));
  }

  /** A ligature spells its letters in reading order, which the reversal of its line would undo. */
  static String asDrawn(String glyphText) {
    return glyphText.length() > 1 && isRightToLeft(glyphText)
        ? new StringBuilder(glyphText).reverse().toString()
        : glyphText;
  }

  static String asRead(String drawn, boolean rightToLeft) {
    Bidi bidi = new Bidi();
    bidi.setReorderingMode(Bidi.REORDER_INVERSE_LIKE_DIRECT);
    bidi.setPara(drawn, rightToLeft ? Bidi.RTL : Bidi.LTR, null);
    String mirrored = bidi.writeReordered(Bidi.DO_MIRRORING);
    // Some files name a bracket by its shape, and others by whether it opens.
    boolean backwards =
        mirrored.indexOf(')') >= 0
            && mirrored.indexOf(')') < mirrored.indexOf('(')
            && mirrored.lastIndexOf(')') < mirrored.lastIndexOf('(');
    return backwards ? bidi.writeReordered(0) : mirrored;
  }

  private static boolean isRightToLeft(String text) {
    if (text.isEmpty() || text.charAt(0) < FIRST_RIGHT_TO_LEFT) {
      return false;
    }
    byte direction = Character.getDirectionality(text.codePointAt(0));
    return direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT
        || direction == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
  }
}
