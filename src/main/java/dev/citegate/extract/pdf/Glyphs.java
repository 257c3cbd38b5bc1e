package dev.citegate.extract.pdf;

import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;

/** What can be told of one drawn glyph. */
final class Glyphs {
  private Glyphs() {}

  /** For a glyph that its font does not name, PDFBox guesses a letter from the code. */
  static boolean isKnown(TextPosition glyph) {
    int[] codes = glyph.getCharacterCodes();
    return codes.length != 1 || glyph.getFont().toUnicode(codes[0]) != null;
  }

  static float size(TextPosition glyph) {
    Matrix matrix = glyph.getTextMatrix();
    float scaled = (float) Math.hypot(matrix.getShearX(), matrix.getScaleY());
    // A Type 3 font has a scale of its own, which only its glyphs' width shows.
    return Math.max(scaled, glyph.getWidthDirAdj() / 2);
  }

  static boolean isBold(TextPosition glyph) {
    String name = glyph.getFont().getName();
    return name != null && (name.contains("Bold") || name.contains("CMBX"));
  }
}
