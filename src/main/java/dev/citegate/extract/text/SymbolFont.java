package dev.citegate.extract.text;

import java.util.Locale;
import java.util.Map;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/**
 * The fonts that draw signs in place of letters, such as the µ of µg for an m, or a tick box. Word
 * may also give those private codes, in its own files and in the PDFs that it writes.
 */
public final class SymbolFont {
  private static final int PRIVATE_PAGE = 0xF0;

  /** Each font's codes, and the signs that they draw. Its others are only pictures. */
  private record Signs(String codes, String drawn) {}

  private static final Map<String, Signs> DINGBATS =
      Map.of(
          "wingdings", new Signs("opqr¨xýþûüßàáâçèéê", "☐☐☐☐☐☒☒☒✗✓←→↑↓←→↑↓"),
          "wingdings 2", new Signs("£*0QRSTOP", "☐☐☐☒☒☒☒✗✓"),
          "wingdings 3", new Signs("", ""),
          "webdings", new Signs("car", "☐✓✗"));

  private SymbolFont() {}

  /** What {@code font} draws for the text. */
  public static String translate(String text, String font) {
    String name = font.toLowerCase(Locale.ROOT);
    Signs signs = DINGBATS.get(name);
    if (signs == null
        && !name.equals("symbol")
        && !name.equals("symbol mt")
        && !name.equals("symbolmt")) {
      return text;
    }
    StringBuilder drawn = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char code = text.charAt(i);
      if (code >> Byte.SIZE != PRIVATE_PAGE && (code > 0xFF || (signs == null && isTyped(code)))) {
        drawn.append(code);
      } else if (signs == null) {
        drawn.append(character(code));
      } else {
        int index = signs.codes().indexOf(code & 0xFF);
        drawn.append(index < 0 ? ' ' : signs.drawn().charAt(index));
      }
    }
    return drawn.toString();
  }

  /** These were meant as themselves, though the font has ∝ and € at their codes. */
  private static boolean isTyped(char code) {
    return code == 'µ' || code == '\u00A0';
  }

  /** By the last byte of the code. A space if the font has no such character. */
  public static String character(int code) {
    String character =
        GlyphList.getAdobeGlyphList().toUnicode(SymbolEncoding.INSTANCE.getName(code & 0xFF));
    return character == null ? " " : character;
  }
}
