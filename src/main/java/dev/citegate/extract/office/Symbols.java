package dev.citegate.extract.office;

import java.util.HexFormat;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/** Characters that Word takes from a symbol font, such as the μ of μg or a minus sign. */
final class Symbols {
  private Symbols() {}

  /** Those of other fonts are pictures, and only keep their neighbours apart. */
  static String of(String font, String hexadecimal) {
    if (!font.equals("Symbol") || !hexadecimal.matches("\\p{XDigit}{2,4}")) {
      return " ";
    }
    String name = SymbolEncoding.INSTANCE.getName(HexFormat.fromHexDigits(hexadecimal) & 0xFF);
    String character = GlyphList.getAdobeGlyphList().toUnicode(name);
    return character == null ? " " : character;
  }
}
