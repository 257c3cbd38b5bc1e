package dev.citegate.extract.office;

import dev.citegate.extract.office.archive.OfficeAllowance;
import dev.citegate.extract.office.archive.OfficePart;
import dev.citegate.extract.office.archive.XmlElement;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.structure.SheetTables;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.structure.TableRow;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;

/**
 * One sheet's visible cells, then its text boxes. A cell that is merged down several rows stands in
 * each of them.
 */
final class Worksheet {
  /** Excel's own limit. */
  private static final int COLUMNS = 16_384;

  private record Tall(TableCell cell, int lastRow) {}

  private final Workbook workbook;
  private final OfficeAllowance allowance;
  private final PassageSink sink;
  private final Omissions omissions;
  private final SheetTables table;
  private final String name;
  private final BitSet hiddenColumns = new BitSet();

  /** By their first cells. */
  private final Map<CellAddress, CellRangeAddress> merged = new HashMap<>();

  /** The merged cells that reach down into later rows, by column. */
  private final Map<Integer, Tall> tall = new HashMap<>();

  /** By row, the columns in which Excel's own tables have headers, which their styles colour. */
  private final Map<Integer, BitSet> tableHeaders = new HashMap<>();

  /** For each column, the last row that an array formula above fills. */
  private final Map<Integer, Integer> filledTo = new HashMap<>();

  private boolean conditional;
  private boolean onPicture;
  private boolean drawn;
  private int rowNumber = -1;
  private int lastWritten = -1;
  private int hiddenSince;

  private Worksheet(
      OfficePart part, String name, Workbook workbook, PassageSink sink, Omissions omissions) {
    this.workbook = workbook;
    this.allowance = part.allowance();
    this.sink = sink;
    this.table = new SheetTables(sink);
    this.omissions = omissions;
    this.name = name;
  }

  static void write(
      OfficePart part, String name, Workbook workbook, PassageSink sink, Omissions omissions) {
    Worksheet sheet = new Worksheet(part, name, workbook, sink, omissions);
    // Merged cells are listed after the rows, so the sheet is read twice.
    part.read(
        Set.of("col", "mergeCell", "tablePart", "picture"),
        Set.of("conditionalFormatting"),
        node -> sheet.layOut(node, part));
    part.read(Set.of("row"), Set.of(), sheet::row);
    sheet.table.finish();
    omissions.addThoseOf(part);
    OfficePart drawing = part.byKind("drawing");
    if (drawing != null) {
      sheet.writeDrawing(drawing);
    }
  }

  private void writeDrawing(OfficePart drawing) {
    omissions.addThoseOf(drawing);
    drawing.read(
        Set.of("twoCellAnchor", "oneCellAnchor", "absoluteAnchor", "Fallback"),
        Set.of(),
        anchor -> {
          if (!drawn
              && (anchor.within("t").findAny().isPresent()
                  || anchor.within("relIds").findAny().isPresent())) {
            // The boxes belong to the sheet, and not under the title of its last table.
            sink.heading(name, 1);
            drawn = true;
          }
          DrawingText.writeAll(anchor, drawing, sink);
        });
  }

  private void layOut(XmlElement node, OfficePart part) {
    allowance.keep();
    if (node.is("mergeCell")) {
      CellRangeAddress range = CellRangeAddress.valueOf(node.attribute("ref"));
      merged.put(new CellAddress(range.getFirstRow(), range.getFirstColumn()), range);
    } else if (node.is("tablePart")) {
      OfficePart definition = part.byId(node.attribute("r:id"));
      if (definition != null) {
        definition.read(Set.of(), Set.of("table"), this::noteHeader);
      }
    } else if (node.is("conditionalFormatting")) {
      conditional = true;
    } else if (node.is("picture")) {
      onPicture = true;
    } else if (isHidden(node, "width")) {
      int first = Math.clamp(node.number("min", 1), 1, COLUMNS);
      hiddenColumns.set(first - 1, Math.clamp(node.number("max", first), first, COLUMNS));
    }
  }

  private void noteHeader(XmlElement definition) {
    if (definition.number("headerRowCount", 1) > 0) {
      CellRangeAddress range = CellRangeAddress.valueOf(definition.attribute("ref"));
      tableHeaders
          .computeIfAbsent(range.getFirstRow(), row -> new BitSet())
          .set(range.getFirstColumn(), Math.min(COLUMNS, range.getLastColumn() + 1));
    }
  }

  private void row(XmlElement row) {
    rowNumber = row.number("r", rowNumber + 2) - 1;
    NavigableMap<Integer, TableCell> cells = new TreeMap<>();
    tall.values().removeIf(cell -> cell.lastRow() < rowNumber);
    tall.forEach((column, cell) -> cells.put(column, cell.cell()));
    allowance.spell(cells.size());
    BitSet headers = tableHeaders.getOrDefault(rowNumber, new BitSet());
    boolean own = false;
    boolean bold = true;
    int column = -1;
    for (XmlElement cell : row.all("c").toList()) {
      column =
          cell.attribute("r").isEmpty()
              ? column + 1
              : new CellAddress(cell.attribute("r")).getColumn();
      var covering = cells.floorEntry(column);
      boolean covered = covering != null && covering.getValue().lastColumn() >= column;
      boolean header = headers.get(column);
      noteArray(cell.child("f"));
      String text = covered || hiddenColumns.get(column) ? "" : text(cell, column, header);
      if (!text.isEmpty()) {
        cells.put(column, place(column, text));
        own = true;
        bold &= header || workbook.isBold(cell);
      }
    }
    if (isHidden(row, "ht")) {
      hiddenSince++;
    } else if (own) {
      if (lastWritten < 0) {
        sink.heading(name, 1);
      }
      cells.values().forEach(cell -> allowance.spell(cell.text().length()));
      // A header that the file declares starts a table, whatever stands just above it.
      boolean afterGap = rowNumber - hiddenSince > lastWritten + 1 || !headers.isEmpty();
      table.add(new TableRow(List.copyOf(cells.values()), bold, afterGap, null));
      lastWritten = rowNumber;
      hiddenSince = 0;
    }
  }

  private void noteArray(XmlElement formula) {
    if (formula.attribute("t").equals("array")) {
      CellRangeAddress range = CellRangeAddress.valueOf(formula.attribute("ref"));
      for (int column = range.getFirstColumn();
          column <= Math.min(COLUMNS, range.getLastColumn());
          column++) {
        allowance.spell(1);
        filledTo.put(column, range.getLastRow());
      }
    }
  }

  private String text(XmlElement cell, int column, boolean header) {
    boolean formula = cell.child("f").exists() || filledTo.getOrDefault(column, -1) >= rowNumber;
    if (formula && workbook.lacksValue(cell)) {
      omissions.add(Omissions.Kind.UNCALCULATED);
      return "";
    }
    Workbook.CellText shown = workbook.text(cell, header || onPicture);
    if (shown.blended() && conditional) {
      omissions.add(Omissions.Kind.CONDITIONAL_COLOURS);
    }
    return shown.text();
  }

  private TableCell place(int column, String text) {
    CellRangeAddress range = merged.get(new CellAddress(rowNumber, column));
    if (range == null) {
      return new TableCell(column, text);
    }
    TableCell cell = new TableCell(column, Math.max(column, range.getLastColumn()), text);
    tall.put(column, new Tall(cell, range.getLastRow()));
    return cell;
  }

  private static boolean isHidden(XmlElement rowOrColumn, String size) {
    return rowOrColumn.isTrue("hidden") || rowOrColumn.attribute(size).equals("0");
  }
}
