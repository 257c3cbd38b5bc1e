package dev.citegate.extract.structure;

import dev.citegate.document.Passage.Cell;
import java.util.List;

/** Takes a file's passages in reading order. Texts are normalised, and empty ones are ignored. */
public interface PassageSink {

  /** Later passages are on this page of a PDF. */
  void turnTo(int page);

  void heading(String text, int level);

  /** Later passages also stand under these labels, below the headings in force. */
  void under(List<String> labels);

  /** {@code hyphenBreaks} are the offsets at which a word was split by a hyphen at a line's end. */
  void paragraph(String text, boolean listItem, List<Integer> hyphenBreaks);

  default void paragraph(String text) {
    paragraph(text, false, List.of());
  }

  void row(List<Cell> cells);

  /** A running header, footer or page number, which is not main text. */
  void margin(String text);
}
