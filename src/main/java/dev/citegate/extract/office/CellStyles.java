package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.usermodel.BuiltinFormats;
import org.apache.poi.ss.usermodel.DataFormatter;
import org.apache.poi.ss.util.NumberToTextConverter;

/** A workbook's fonts and number formats, which decide what a cell shows. */
final class CellStyles {
  /** Excel allows no longer one. */
  private static final int LONGEST_FORMAT = 255;

  /** The built-in dates, which each reader's Excel shows in its own country's order. */
  private static final int LOCAL_DATE = 14;

  private static final int LOCAL_DATE_AND_TIME = 22;

  private record CellStyle(RunStyle font, int format) {}

  private final List<RunStyle> fonts = new ArrayList<>();
  private final List<CellStyle> styles = new ArrayList<>();
  private final Map<Integer, String> formats =
      new HashMap<>(Map.of(LOCAL_DATE, "yyyy-mm-dd", LOCAL_DATE_AND_TIME, "yyyy-mm-dd hh:mm"));
  private final DataFormatter formatter = new DataFormatter(Locale.US);
  private final boolean from1904;

  CellStyles(OfficePart workbook, boolean from1904) throws IOException, XMLStreamException {
    this.from1904 = from1904;
    // Named and conditional styles are taken whole, so that their parts are not counted as cells'.
    workbook.readRelated(
        "styles", Set.of("numFmt", "font", "cellStyleXfs", "xf", "dxf"), this::define);
  }

  static RunStyle font(XmlElement font) {
    return new RunStyle(
        font.child("strike").isOn(),
        font.child("b").isOn(),
        RunStyle.shift(font.child("vertAlign").attribute("val")));
  }

  RunStyle font(int style) {
    return at(style).font();
  }

  /** A format of three semicolons is the usual way to hide a cell. */
  boolean hides(int style) {
    return format(style).equals(";;;");
  }

  String number(String stored, int style) {
    try {
      double value = Double.parseDouble(stored);
      // With no format, Excel rounds a long number only to fit its column.
      return format(style).equalsIgnoreCase("General")
          ? NumberToTextConverter.toText(value)
          : formatter.formatRawCellContents(value, at(style).format(), format(style), from1904);
    } catch (IllegalArgumentException unreadable) {
      return stored;
    }
  }

  private String format(int style) {
    int id = at(style).format();
    String builtIn = BuiltinFormats.getBuiltinFormat(id);
    return formats.getOrDefault(
        id, builtIn == null || builtIn.startsWith("reserved") ? "General" : builtIn);
  }

  private CellStyle at(int style) {
    return style >= 0 && style < styles.size()
        ? styles.get(style)
        : new CellStyle(RunStyle.PLAIN, 0);
  }

  private void define(XmlElement node) {
    switch (node.name()) {
      case "numFmt" -> {
        if (node.attribute("formatCode").length() <= LONGEST_FORMAT) {
          formats.put(node.number("numFmtId", -1), node.attribute("formatCode"));
        }
      }
      case "font" -> fonts.add(font(node));
      case "xf" -> {
        int font = node.number("fontId", -1);
        styles.add(
            new CellStyle(
                font >= 0 && font < fonts.size() ? fonts.get(font) : RunStyle.PLAIN,
                node.number("numFmtId", 0)));
      }
      default -> {}
    }
  }
}
