package dev.citegate.extract.office;

import dev.citegate.extract.cellformat.CellFormat;
import dev.citegate.extract.office.CellStyles.CellStyle;
import dev.citegate.extract.office.CellStyles.Font;
import dev.citegate.extract.office.StyledText.RunStyle;
import dev.citegate.extract.office.archive.OfficeAllowance;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.text.TextRun;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.poi.ss.usermodel.DateUtil;
import org.jspecify.annotations.Nullable;

/** XLSX: each visible sheet under its name. A formula gives the value that was saved with it. */
final class Workbook {
  /** How Excel writes a character that XML cannot hold, such as a carriage return. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  /** A piece of a cell's text. With no font of its own, it has the cell's. */
  private record Run(String text, @Nullable Font font) {}

  /**
   * What a cell shows.
   *
   * @param blended some of it was left out for having the colour of its fill
   */
  record CellText(String text, boolean blended) {}

  private final List<List<Run>> sharedStrings = new ArrayList<>();

  /** The names of the visible sheets, by the ids of their parts. */
  private final Map<String, String> sheets = new LinkedHashMap<>();

  private final CellStyles styles;
  private final OfficeAllowance allowance;
  private boolean from1904;

  /** Programs that cannot calculate save 0 for each formula, and ask Excel to do it on opening. */
  private boolean uncalculated;

  private Workbook(OfficePart part) {
    allowance = part.allowance();
    part.read(
        Set.of("sheet", "workbookPr", "calcPr"),
        Set.of(),
        node -> {
          part.allowance().keep();
          from1904 |= node.isTrue("date1904");
          uncalculated |=
              node.isTrue("fullCalcOnLoad")
                  || node.attribute("calcOnSave").matches("0|false")
                  || node.attribute("calcCompleted").matches("0|false");
          if (node.is("sheet") && Set.of("", "visible").contains(node.attribute("state"))) {
            sheets.put(node.attribute("r:id"), TextRun.normalise(node.attribute("name")));
          }
        });
    styles = new CellStyles(part, from1904);
    part.readRelated("sharedStrings", Set.of("si"), string -> sharedStrings.add(runs(string)));
  }

  static void write(OfficePart part, PassageSink sink, Omissions omissions) {
    Workbook workbook = new Workbook(part);
    for (Map.Entry<String, String> sheet : workbook.sheets.entrySet()) {
      OfficePart cells = part.byId(sheet.getKey());
      if (cells != null) {
        Worksheet.write(cells, sheet.getValue(), workbook, sink, omissions);
      }
    }
  }

  boolean isBold(XmlElement cell) {
    return styles.of(cell).font().style().bold();
  }

  /** Of a cell that a formula fills. */
  boolean lacksValue(XmlElement cell) {
    String stored = cell.child("v").text().strip();
    return (stored.isEmpty() && !cell.attribute("t").matches("str|inlineStr"))
        || (uncalculated && stored.matches("0(?:\\.0*+)?"));
  }

  /** With {@code painted}, something other than its own fill may colour the cell. */
  CellText text(XmlElement cell, boolean painted) {
    CellStyle style = styles.of(cell);
    int fill = painted ? Palette.UNKNOWN : style.fill();
    CellFormat format = styles.format(style);
    String stored = cell.child("v").text();
    String type = cell.attribute("t");
    if (stored.isEmpty() && !type.equals("inlineStr")) {
      return new CellText("", false);
    }
    Double number = number(stored, type);
    if (number != null) {
      CellFormat.Shown shown = format.show(number);
      int colour = shown.colour().isEmpty() ? style.font().colour() : Palette.named(shown.colour());
      return visible(
          List.of(new Run(shown.text(), null)), new Font(style.font().style(), colour), fill);
    }
    List<Run> runs =
        switch (type) {
          case "inlineStr" -> runs(cell.child("is"));
          case "s" -> sharedStrings.get(Integer.parseInt(stored.strip()));
          case "b" -> List.of(new Run(stored.equals("1") ? "TRUE" : "FALSE", null));
          default -> List.of(new Run(unescaped(stored), null));
        };
    CellText own = visible(runs, style.font(), fill);
    CellFormat.Shown shown = format.show(own.text());
    return own.text().isEmpty() || (shown.text().equals(own.text()) && shown.colour().isEmpty())
        ? own
        : visible(
            List.of(new Run(shown.text(), null)),
            new Font(RunStyle.PLAIN, Palette.named(shown.colour())),
            fill);
  }

  /** Null for text, and for a value that is not what its type says. */
  private @Nullable Double number(String stored, String type) {
    try {
      double value =
          switch (type) {
            case "", "n" -> Double.parseDouble(stored);
            case "d" -> days(stored);
            default -> Double.NaN;
          };
      return Double.isFinite(value) ? value : null;
    } catch (NumberFormatException | DateTimeParseException malformed) {
      return null;
    }
  }

  private double days(String iso) {
    double days =
        DateUtil.getExcelDate(
            iso.contains("T")
                ? LocalDateTime.parse(iso, DateTimeFormatter.ISO_DATE_TIME)
                : LocalDate.parse(iso).atStartOfDay(),
            from1904);
    return days < 0 ? Double.NaN : days;
  }

  private CellText visible(List<Run> runs, Font cellFont, int fill) {
    StyledText text = new StyledText();
    boolean blended = false;
    for (Run run : runs) {
      Font font = run.font() == null ? cellFont : run.font();
      RunStyle style = font.style();
      boolean blends = Palette.lookAlike(font.colour(), fill);
      blended |= blends;
      allowance.check();
      // A cell that is raised whole has nothing to be raised above.
      text.append(
          run.text(),
          new RunStyle(
              style.unseen() || blends,
              false,
              run.font() == null ? null : style.shift(),
              style.font()));
    }
    return new CellText(text.text(), blended);
  }

  private List<Run> runs(XmlElement string) {
    List<Run> runs = new ArrayList<>();
    runs.add(new Run(unescaped(string.child("t").text()), null));
    for (XmlElement run : string.all("r").toList()) {
      allowance.keep();
      XmlElement font = run.child("rPr");
      runs.add(new Run(unescaped(run.child("t").text()), font.exists() ? styles.font(font) : null));
    }
    runs.removeIf(run -> run.text().isEmpty());
    runs.forEach(run -> allowance.spell(run.text().length()));
    return List.copyOf(runs);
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
