package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.PageText;
import dev.citegate.extract.structure.PassageSink;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Set;

/** Writes a PDF's text as passages, in reading order. */
public final class PdfLayout {
  private PdfLayout() {}

  /** A page's main text is the first that it has. Margins come last, so that they part no quote. */
  public static void write(List<PageText> pageTexts, PassageSink sink, Deadline deadline) {
    BodyType body = BodyType.of(pageTexts);
    Set<Fragment> margins = Margins.of(pageTexts, body);
    LineJoiner joiner = new LineJoiner(pageTexts);
    TextFlow flow = new TextFlow();
    int previousPage = 0;
    for (PageText pageText : pageTexts) {
      List<FragmentRow> rows =
          LineNumbers.removeLeading(
              FragmentRow.group(
                  pageText.fragments().stream().filter(f -> !margins.contains(f)).toList()));
      WrappedLines wraps = new WrappedLines(rows);
      var tables = new TableFinder(pageText, new ParagraphGrouper(body), joiner, deadline);
      for (TextColumns.Region region :
          TextColumns.cut(
              LineNumbers.remove(rows, wraps), pageText.horizontal(), wraps, deadline)) {
        if (pageText.page() == previousPage || region.inset()) {
          flow.addAside(tables.blocks(region.rows()));
        } else {
          flow.add(tables.blocks(region.rows()), pageText.page());
        }
      }
      previousPage = pageText.page();
    }
    for (PageElement block : flow.blocks()) {
      deadline.check();
      switch (block) {
        case Paragraph paragraph -> paragraph.writeTo(sink, joiner);
        case PdfTable table -> table.writeTo(sink);
      }
    }
    for (PageText pageText : pageTexts) {
      sink.turnTo(pageText.page());
      FragmentRow.group(pageText.fragments().stream().filter(margins::contains).toList())
          .forEach(row -> sink.margin(row.text()));
    }
  }
}
