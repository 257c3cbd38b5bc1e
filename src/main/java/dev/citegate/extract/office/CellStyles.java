package dev.citegate.extract.office;

import dev.citegate.extract.cellformat.CellFormat;
import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** A workbook's fonts, fills and number formats, which decide what a cell shows. */
final class CellStyles {
  record Font(RunStyle style, int colour) {
    static final Font PLAIN = new Font(RunStyle.PLAIN, Palette.BLACK);
  }

  record CellStyle(Font font, int fill, int format) {}

  /** Excel allows no longer one. */
  private static final int LONGEST_FORMAT = 255;

  /** Excel allows about 250, and each that is used is kept in parsed form. */
  private static final int MOST_FORMATS_KEPT = 1000;

  private final Palette palette;
  private final List<Font> fonts = new ArrayList<>();
  private final List<Integer> fills = new ArrayList<>();
  private final List<CellStyle> styles = new ArrayList<>();
  private final Map<Integer, String> codes = new HashMap<>();
  private final Map<Integer, CellFormat> formats = new HashMap<>();
  private final boolean from1904;

  CellStyles(OfficePart workbook, boolean from1904) {
    this.from1904 = from1904;
    palette = new Palette(workbook);
    // Named and conditional styles are taken whole, so that their parts are not counted as cells'.
    workbook.readRelated(
        "styles", Set.of("numFmt", "font", "fill", "cellStyleXfs", "xf", "dxf"), this::define);
  }

  /** Of a cell, or of a run of its text. */
  Font font(XmlElement font) {
    return new Font(
        new RunStyle(
            font.child("strike").isOn(),
            font.child("b").isOn(),
            RunStyle.shift(font.child("vertAlign").attribute("val")),
            font.child(font.is("font") ? "name" : "rFont").attribute("val")),
        palette.of(font.child("color"), Palette.BLACK));
  }

  CellStyle of(XmlElement cell) {
    return at(styles, cell.number("s", 0), new CellStyle(Font.PLAIN, Palette.WHITE, 0));
  }

  CellFormat format(CellStyle style) {
    if (formats.size() > MOST_FORMATS_KEPT) {
      formats.clear();
    }
    return formats.computeIfAbsent(
        style.format(), id -> new CellFormat(codes.getOrDefault(id, builtIn(id)), from1904));
  }

  /** Each reader's Excel shows the built-in dates in its own country's order, so we use ISO's. */
  private static String builtIn(int id) {
    return switch (id) {
      case 14, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58, 71, 72, 73, 74, 81 ->
          "yyyy-mm-dd";
      case 22, 77 -> "yyyy-mm-dd hh:mm";
      case 32, 34, 55, 75 -> "h:mm";
      case 33, 35, 56, 76 -> "h:mm:ss";
      default -> {
        String code = BuiltinFormats.getBuiltinFormat(id);
        yield code == null || code.startsWith("reserved") ? "General" : code;
      }
    };
  }

  private void define(XmlElement node) {
    switch (node.name()) {
      case "numFmt" -> {
        if (node.attribute("formatCode").length() <= LONGEST_FORMAT) {
          codes.put(node.number("numFmtId", -1), node.attribute("formatCode"));
        }
      }
      case "font" -> fonts.add(font(node));
      case "fill" -> fills.add(fill(node));
      case "xf" ->
          styles.add(
              new CellStyle(
                  at(fonts, node.number("fontId", -1), Font.PLAIN),
                  at(fills, node.number("fillId", -1), Palette.WHITE),
                  node.number("numFmtId", 0)));
      default -> {}
    }
  }

  private int fill(XmlElement fill) {
    XmlElement pattern = fill.child("patternFill");
    return switch (pattern.attribute("patternType")) {
      case "", "none" -> fill.child("gradientFill").exists() ? Palette.UNKNOWN : Palette.WHITE;
      case "solid" -> palette.of(pattern.child("fgColor"), Palette.UNKNOWN);
      default -> Palette.UNKNOWN;
    };
  }

  private static <T> T at(List<T> list, int index, T otherwise) {
    return index >= 0 && index < list.size() ? list.get(index) : otherwise;
  }
}
