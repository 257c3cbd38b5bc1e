package dev.citegate.extract.text;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.pdfbox.pdmodel.font.encoding.GlyphList;
import org.apache.pdfbox.pdmodel.font.encoding.SymbolEncoding;

/**
 * The fonts that draw signs in place of letters, such as the µ of µg for an m, or a tick box. Word
 * may also give those private codes, in its own files and in the PDFs that it writes.
 */
public final class SymbolFont {
  private static final int PRIVATE_PAGE = 0xF0;

  private static final Set<String> NAMES = Set.of("symbol", "symbol mt", "symbolmt");
  private static final Pattern ICONS =
      Pattern.compile("awesome|icon|ding|assets|sorts|extra|marlett");

  /** Each font's codes, and the signs that they draw. Its others are only pictures. */
  private record Signs(String codes, String drawn) {}

  private static final Map<String, Signs> DINGBATS =
      Map.of(
          "wingdings", new Signs("opqr¨xýþûüßàáâçèéê", "☐☐☐☐☐☒☒☒✗✓←→↑↓←→↑↓"),
          "wingdings 2", new Signs("£*0QRSTOP", "☐☐☐☒☒☒☒✗✓"),
          "wingdings 3", new Signs("", ""),
          "webdings", new Signs("car", "☐✓✗"));

  private SymbolFont() {}

  public static boolean isOne(String font) {
    String name = font.toLowerCase(Locale.ROOT);
    return NAMES.contains(name) || DINGBATS.containsKey(name);
  }

  /** What {@code font} draws for the text. */
  public static String translate(String text, String font) {
    String name = font.toLowerCase(Locale.ROOT);
    Signs signs = DINGBATS.get(name);
    boolean symbols = isOne(name);
    // Word draws a private code in the Symbol font if the run's own font has nothing there.
    if (!symbols && (text.chars().noneMatch(SymbolFont::isPrivate) || ICONS.matcher(name).find())) {
      return text;
    }
    StringBuilder drawn = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char code = text.charAt(i);
      if (!isPrivate(code) && (!symbols || code > 0xFF || (signs == null && isTyped(code)))) {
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

  private static boolean isPrivate(int code) {
    return code >> Byte.SIZE == PRIVATE_PAGE;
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
