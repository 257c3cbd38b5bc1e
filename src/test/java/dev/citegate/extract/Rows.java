package dev.citegate.extract;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import java.util.List;

/** A document's table rows, each written as {@code Header=value | value}. */
public final class Rows {
  private Rows() {}

  public static List<String> of(Document document) {
    return document.passages().stream()
        .filter(passage -> passage.kind() == Passage.Kind.TABLE_ROW)
        .map(
            row ->
                row.cells().stream()
                    .map(cell -> (cell.header().isEmpty() ? "" : cell.header() + "=") + cell.text())
                    .collect(joining(" | ")))
        .toList();
  }
}
