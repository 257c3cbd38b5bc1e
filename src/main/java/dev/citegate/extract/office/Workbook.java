package dev.citegate.extract.office;

import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.TextRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** XLSX: each visible sheet under its name. A formula gives the value that was saved with it. */
final class Workbook {
  /** How Excel writes a character that XML cannot hold, such as a carriage return. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final List<String> sharedStrings = new ArrayList<>();

  /** The names of the visible sheets, by the ids of their parts. */
  private final Map<String, String> sheets = new LinkedHashMap<>();

  private final CellStyles styles;
  private boolean from1904;

  private Workbook(OfficePart part) throws IOException, XMLStreamException {
    part.read(
        Set.of("sheet", "workbookPr"),
        Set.of(),
        node -> {
          part.allowance().keep();
          from1904 |= node.isTrue("date1904");
          if (node.is("sheet") && Set.of("", "visible").contains(node.attribute("state"))) {
            sheets.put(node.attribute("r:id"), TextRun.normalise(node.attribute("name")));
          }
        });
    styles = new CellStyles(part, from1904);
    part.readRelated(
        "sharedStrings",
        Set.of("si"),
        string -> {
          sharedStrings.add(richText(string));
          part.allowance().spell(sharedStrings.getLast().length());
        });
  }

  static void write(OfficePart part, PassageSink sink) throws IOException, XMLStreamException {
    Workbook workbook = new Workbook(part);
    for (Map.Entry<String, String> sheet : workbook.sheets.entrySet()) {
      OfficePart cells = part.byId(sheet.getKey());
      if (cells != null) {
        Worksheet.write(cells, sheet.getValue(), workbook, sink);
      }
    }
  }

  boolean isBold(XmlElement cell) {
    return styles.font(cell.number("s", 0)).bold();
  }

  /** What the cell shows. */
  String text(XmlElement cell) {
    int style = cell.number("s", 0);
    String stored = cell.child("v").text();
    if (styles.font(style).unseen() || styles.hides(style)) {
      return "";
    }
    return switch (cell.attribute("t")) {
      case "inlineStr" -> richText(cell.child("is"));
      case "s" -> stored.isEmpty() ? "" : sharedStrings.get(Integer.parseInt(stored.strip()));
      case "b" -> stored.equals("1") ? "TRUE" : "FALSE";
      case "", "n" -> stored.isEmpty() ? "" : TextRun.normalise(styles.number(stored, style));
      default -> TextRun.normalise(unescaped(stored));
    };
  }

  private static String richText(XmlElement string) {
    StyledText text = new StyledText();
    text.append(unescaped(string.child("t").text()), RunStyle.PLAIN);
    string
        .all("r")
        .forEach(
            run ->
                text.append(unescaped(run.child("t").text()), CellStyles.font(run.child("rPr"))));
    return text.text();
  }

  private static String unescaped(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(
                    Character.toString(HexFormat.fromHexDigits(code.group(1)))));
  }
}
