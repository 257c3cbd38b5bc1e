package dev.citegate.extract.text;

import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/**
 * The font from which Word takes signs such as the μ of μg or a minus. It gives them private codes,
 * in its own files and in the PDFs that it writes.
 */
public final class SymbolFont {
  private SymbolFont() {}

  /** By the last byte of the code. A space if the font has no such character. */
  public static String character(int code) {
    String character =
        GlyphList.getAdobeGlyphList().toUnicode(SymbolEncoding.INSTANCE.getName(code & 0xFF));
    return character == null ? " " : character;
  }
}
