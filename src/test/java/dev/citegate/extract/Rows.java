package dev.citegate.extract;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** A document's table rows, each written as {@code Header=value | value}. */
final class Rows {
  private Rows() {}

  static List<String> of(Document document) {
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
