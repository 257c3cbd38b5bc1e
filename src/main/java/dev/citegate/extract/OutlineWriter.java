package dev.citegate.extract;

import dev.citegate.extract.Passage.Cell;
import dev.citegate.extract.Passage.Kind;
import dev.citegate.extract.structure.PassageSink;
import java.util.List;

/** Lets the readers of PDF, CSV and office files fill an outline. */
record OutlineWriter(Outline outline) implements PassageSink {
  @Override
  public void turnTo(int page) {
    outline.turnTo(page);
  }

  @Override
  public void heading(String text, int level) {
    outline.heading(text, level, true, List.of());
  }

  @Override
  public void paragraph(String text, boolean listItem, List<Integer> hyphenBreaks) {
    outline.addMain(text, listItem ? Kind.LIST_ITEM : Kind.PARAGRAPH, hyphenBreaks);
  }

  @Override
  public void row(List<Field> fields) {
    outline.row(fields.stream().map(field -> new Cell(field.header(), field.text())).toList());
  }

  @Override
  public void margin(String text) {
    outline.add(text, Kind.PARAGRAPH, false, List.of(), List.of());
  }
}
