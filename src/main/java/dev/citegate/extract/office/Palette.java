package dev.citegate.extract.office;

import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.poi.hssf.util.HSSFColor;

/** A file's colours as numbers, however each is named, so that text and fill can be compared. */
final class Palette {
  static final int BLACK = 0;
  static final int WHITE = 0xFFFFFF;

  /** Like no colour, not even itself. */
  static final int UNKNOWN = -1;

  /** Colours this close in each of red, green and blue cannot be told apart. */
  private static final int LEAST_DIFFERENCE = 6;

  private static final int FULL = 0xFF;
  private static final int RGB_DIGITS = 6;

  /** The first colours by number are there twice, and Excel's own two follow the last. */
  private static final int REPEATED = 8;

  private static final int WINDOW_BACKGROUND = 65;

  private static final List<String> THEME_ORDER =
      List.of(
          "lt1", "dk1", "lt2", "dk2", "accent1", "accent2", "accent3", "accent4", "accent5",
          "accent6");

  private final List<Integer> theme = new ArrayList<>(List.of(WHITE, BLACK));
  private final List<Integer> numbered = new ArrayList<>();

  Palette(OfficePart workbook) {
    workbook.readRelated("theme", Set.of("clrScheme"), this::readTheme);
    workbook.readRelated(
        "styles", Set.of("rgbColor"), colour -> numbered.add(parse(colour.attribute("rgb"))));
  }

  static boolean lookAlike(int one, int other) {
    return one != UNKNOWN
        && other != UNKNOWN
        && shifts()
            .allMatch(
                shift ->
                    Math.abs((one >> shift & FULL) - (other >> shift & FULL)) <= LEAST_DIFFERENCE);
  }

  /** Of a name in a number format. */
  static int named(String name) {
    return Map.of("white", WHITE, "color2", WHITE, "color 2", WHITE, "black", BLACK)
        .getOrDefault(name, UNKNOWN);
  }

  /** {@code automatic} is for an element that names no colour. */
  int of(XmlElement colour, int automatic) {
    int base = automatic;
    if (!colour.attribute("theme").isEmpty()) {
      base = at(theme, colour.number("theme", -1));
    } else if (!colour.attribute("rgb").isEmpty()) {
      base = parse(colour.attribute("rgb"));
    } else if (!colour.attribute("indexed").isEmpty()) {
      base = numbered(colour.number("indexed", -1), automatic);
    }
    String tint = colour.attribute("tint");
    return base == UNKNOWN || tint.isEmpty() ? base : tinted(base, Double.parseDouble(tint));
  }

  /** Of a drawing's plain fill. {@code names} gives the theme's name for each of a slide's. */
  int ofFill(XmlElement fill, XmlElement names) {
    XmlElement colour = fill.children().isEmpty() ? XmlElement.ABSENT : fill.children().getFirst();
    String value = colour.attribute("val");
    String name =
        names.exists() ? names.attribute(value) : value.replace("bg", "lt").replace("tx", "dk");
    // Its children shade it or make it translucent.
    return switch (colour.children().isEmpty() ? colour.name() : "") {
      case "srgbClr" -> parse(value);
      case "sysClr" -> parse(colour.attribute("lastClr"));
      case "prstClr" -> named(value);
      case "schemeClr" -> at(theme, THEME_ORDER.indexOf(name));
      default -> UNKNOWN;
    };
  }

  private int numbered(int index, int automatic) {
    if (index >= WINDOW_BACKGROUND - 1) {
      return index == WINDOW_BACKGROUND ? WHITE : automatic;
    }
    if (!numbered.isEmpty()) {
      return at(numbered, index);
    }
    HSSFColor usual = HSSFColor.getIndexHash().get(index < REPEATED ? index + REPEATED : index);
    if (usual == null) {
      return UNKNOWN;
    }
    short[] parts = usual.getTriplet();
    return parts[0] << 16 | parts[1] << 8 | parts[2];
  }

  /** Towards white, or towards black if it is negative. */
  private static int tinted(int colour, double tint) {
    int goal = tint < 0 ? 0 : FULL;
    double share = Math.min(1, Math.abs(tint));
    return shifts()
        .map(
            shift ->
                (int) Math.round((colour >> shift & FULL) * (1 - share) + goal * share) << shift)
        .sum();
  }

  private void readTheme(XmlElement scheme) {
    if (theme.size() < THEME_ORDER.size()) {
      theme.clear();
      for (String name : THEME_ORDER) {
        XmlElement colour = scheme.child(name);
        theme.add(
            parse(
                colour.child("srgbClr").attribute("val")
                    + colour.child("sysClr").attribute("lastClr")));
      }
    }
  }

  /** Excel ignores the opacity that may come first. */
  private static int parse(String hex) {
    return hex.matches("\\p{XDigit}{6,8}")
        ? HexFormat.fromHexDigits(hex, hex.length() - RGB_DIGITS, hex.length())
        : UNKNOWN;
  }

  private static int at(List<Integer> colours, int index) {
    return index >= 0 && index < colours.size() ? colours.get(index) : UNKNOWN;
  }

  private static IntStream shifts() {
    return IntStream.of(0, Byte.SIZE, 2 * Byte.SIZE);
  }
}
