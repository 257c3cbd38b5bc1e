package dev.citegate.extract.html;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import dev.citegate.document.TextRange;
import java.util.ArrayList;
import java.util.List;

/** Joins cells into the one block of their row. */
final class RowText {
  private final StringBuilder text = new StringBuilder();
  private final List<Integer> seams = new ArrayList<>();
  private final List<TextRange> transcribed = new ArrayList<>();
  private final List<Cell> cells = new ArrayList<>();
  private final List<Box> sources = new ArrayList<>();
  private long linked;
  private boolean doubtful;

  /** A cell that stands in this row. */
  void add(String header, List<TextBlock> parts) {
    if (parts.isEmpty()) {
      return;
    }
    for (TextBlock part : parts) {
      startPart();
      part.seams().forEach(seam -> seams.add(text.length() + seam));
      part.transcribed().forEach(span -> transcribed.add(span.movedBy(text.length())));
      text.append(part.text());
      doubtful |= part.doubtful;
      sources.addAll(part.sources);
      linked += (long) part.linkLength * part.text().length() / part.length;
    }
    cells.add(new Cell(header, textOf(parts)));
  }

  /** A cell that stands further up, and applies to this row too. */
  void repeat(Cell cell) {
    startPart();
    transcribed.add(new TextRange(text.length(), text.length() + cell.text().length()));
    text.append(cell.text());
    cells.add(cell);
  }

  TextBlock toBlock(Box box, List<String> labels) {
    TextBlock block =
        new TextBlock(
            new TextBlock.Content(text.toString(), seams, transcribed),
            Kind.TABLE_ROW,
            box,
            box,
            (int) linked);
    block.cells = cells;
    block.labels = labels;
    block.doubtful = doubtful;
    block.sources = sources;
    return block;
  }

  static String textOf(List<TextBlock> parts) {
    return parts.stream().map(TextBlock::text).collect(joining(" "));
  }

  private void startPart() {
    if (!text.isEmpty()) {
      seams.add(text.length());
      text.append(' ');
    }
  }
}
