package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.Sheet;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Set;

/** Writes a PDF's sheets as passages, in reading order. */
public final class PageLayout {
  private PageLayout() {}

  /** A page's first sheet holds its main text. Margins come last, so that they part no quote. */
  public static void write(List<Sheet> sheets, PassageSink sink, Deadline deadline) {
    BodyType body = BodyType.of(sheets);
    Set<Fragment> margins = Margins.of(sheets, body);
    LineJoiner joiner = new LineJoiner(sheets);
    Flow flow = new Flow();
    int previousPage = 0;
    for (Sheet sheet : sheets) {
      List<Row> rows =
          LineNumbers.removeLeading(
              Row.group(sheet.fragments().stream().filter(f -> !margins.contains(f)).toList()));
      Wraps wraps = new Wraps(rows);
      var tables = new TableFinder(sheet, new Paragraphs(body), joiner, deadline);
      for (Columns.Region region :
          Columns.cut(LineNumbers.remove(rows, wraps), sheet.horizontal(), wraps, deadline)) {
        if (sheet.page() == previousPage || region.inset()) {
          flow.addAside(tables.blocks(region.rows()));
        } else {
          flow.add(tables.blocks(region.rows()), sheet.page());
        }
      }
      previousPage = sheet.page();
    }
    for (PageElement block : flow.blocks()) {
      deadline.check();
      switch (block) {
        case Paragraph paragraph -> paragraph.writeTo(sink, joiner);
        case Table table -> table.writeTo(sink);
      }
    }
    for (Sheet sheet : sheets) {
      sink.turnTo(sheet.page());
      Row.group(sheet.fragments().stream().filter(margins::contains).toList())
          .forEach(row -> sink.margin(row.text()));
    }
  }
}
