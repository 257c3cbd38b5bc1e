package dev.citegate.extract.office;

import dev.citegate.extract.structure.PassageSink;
import dev.citegate.extract.structure.TableCell;
import dev.citegate.extract.structure.TableRow;
import dev.citegate.extract.structure.TableWriter;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.apache.poi.ss.util.CellAddress;
import org.apache.poi.ss.util.CellRangeAddress;

/** One sheet's visible cells. A cell that is merged down several rows stands in each of them. */
final class Worksheet {
  /** Excel's own limit. */
  private static final int COLUMNS = 16_384;

  private record Tall(TableCell cell, int lastRow) {}

  private final Workbook workbook;
  private final OfficeAllowance allowance;
  private final PassageSink sink;
  private final TableWriter table;
  private final String name;
  private final BitSet hiddenColumns = new BitSet();

  /** By their first cells. */
  private final Map<CellAddress, CellRangeAddress> merged = new HashMap<>();

  /** The merged cells that reach down into later rows, by column. */
  private final Map<Integer, Tall> tall = new HashMap<>();

  private int rowNumber = -1;
  private int lastWritten = -1;
  private int hiddenSince;

  private Worksheet(OfficePart part, String name, Workbook workbook, PassageSink sink) {
    this.workbook = workbook;
    this.allowance = part.allowance();
    this.sink = sink;
    this.table = TableWriter.forSheet(sink);
    this.name = name;
  }

  static void write(OfficePart part, String name, Workbook workbook, PassageSink sink)
      throws IOException, XMLStreamException {
    Worksheet sheet = new Worksheet(part, name, workbook, sink);
    // Merged cells are listed after the rows, so the sheet is read twice.
    part.read(Set.of("col", "mergeCell"), Set.of(), sheet::layOut);
    part.read(Set.of("row"), Set.of(), sheet::row);
    sheet.table.finish();
  }

  private void layOut(XmlElement node) {
    allowance.keep();
    if (node.is("mergeCell")) {
      CellRangeAddress range = CellRangeAddress.valueOf(node.attribute("ref"));
      merged.put(new CellAddress(range.getFirstRow(), range.getFirstColumn()), range);
    } else if (isHidden(node, "width")) {
      int first = Math.clamp(node.number("min", 1), 1, COLUMNS);
      hiddenColumns.set(first - 1, Math.clamp(node.number("max", first), first, COLUMNS));
    }
  }

  private void row(XmlElement row) {
    rowNumber = row.number("r", rowNumber + 2) - 1;
    NavigableMap<Integer, TableCell> cells = new TreeMap<>();
    tall.values().removeIf(cell -> cell.lastRow() < rowNumber);
    tall.forEach((column, cell) -> cells.put(column, cell.cell()));
    allowance.spell(cells.size());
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
      String text = covered || hiddenColumns.get(column) ? "" : workbook.text(cell);
      if (!text.isEmpty()) {
        cells.put(column, place(column, text));
        own = true;
        bold &= workbook.isBold(cell);
      }
    }
    if (isHidden(row, "ht")) {
      hiddenSince++;
    } else if (own) {
      if (lastWritten < 0) {
        sink.heading(name, 1);
      }
      cells.values().forEach(cell -> allowance.spell(cell.text().length()));
      boolean afterGap = rowNumber - hiddenSince > lastWritten + 1;
      table.add(new TableRow(List.copyOf(cells.values()), bold, afterGap, null));
      lastWritten = rowNumber;
      hiddenSince = 0;
    }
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
