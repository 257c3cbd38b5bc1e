package dev.citegate.document;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One block of visible text.
 *
 * @param text normalised, with single spaces
 * @param headings the headings above it, outermost first
 * @param main false for navigation, footers, comments and the like
 * @param cells for a table row, the cells whose texts make up {@code text}; otherwise empty
 * @param page the page of a PDF, from 1
 * @param seams ascending offsets in {@code text} that a browser's search cannot cross: line breaks,
 *     cell edges, and places where something that it draws was left out
 * @param transcribed ascending parts of {@code text} that the page shows in another form or place:
 *     footnote marks, formulas, and cells that are repeated from a row above
 * @param doubtful a rule that can hide text applies to some of it, and whether it does could not be
 *     decided; so a reader may never see it
 */
public record Passage(
    String text,
    Kind kind,
    List<String> headings,
    boolean main,
    List<Cell> cells,
    @Nullable Integer page,
    List<Integer> seams,
    List<TextRange> transcribed,
    boolean doubtful) {
  /** What a reader would call the block. */
  public enum Kind {
    PARAGRAPH,
    HEADING,
    LIST_ITEM,
    TABLE_ROW,
    CODE
  }

  /** A table cell, with its column's header, or an empty one where the table gives none. */
  public record Cell(String header, String text) {}

  public Passage {
    headings = List.copyOf(headings);
    cells = List.copyOf(cells);
    seams = List.copyOf(seams);
    transcribed = List.copyOf(transcribed);
  }

  /** With nothing transcribed, and surely seen. */
  public Passage(
      String text,
      Kind kind,
      List<String> headings,
      boolean main,
      List<Cell> cells,
      @Nullable Integer page,
      List<Integer> seams) {
    this(text, kind, headings, main, cells, page, seams, List.of(), false);
  }
}
