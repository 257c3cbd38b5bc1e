package dev.citegate.extract;

import dev.citegate.extract.Passage.Cell;
import dev.citegate.extract.text.TextRun;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** CSV and TSV. The first row with more than one value heads the columns. */
final class DelimitedReader {
  private static final int SAMPLE_LINES = 5;
  private static final Limit COLUMNS = new Limit(100_000, "columns");

  private final Outline outline = new Outline();
  private final List<Cell> row = new ArrayList<>();
  private final List<String> values = new ArrayList<>();
  private List<String> headers = List.of();

  private DelimitedReader() {}

  static Document read(String text, Deadline deadline) {
    DelimitedReader reader = new DelimitedReader();
    char separator = separator(text);
    StringBuilder value = new StringBuilder();
    boolean quoted = false;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : '\n';
      if (c == '"' && quoted && text.startsWith("\"", i + 1)) {
        value.append(text.charAt(i++));
      } else if (c == '"' && (quoted || value.isEmpty())) {
        quoted = !quoted;
      } else if ((quoted && i < text.length()) || (c != separator && c != '\n' && c != '\r')) {
        if (c != ' ' || !value.isEmpty()) {
          value.append(c);
        }
      } else {
        reader.endValue(TextRun.normalise(value.toString()));
        value.setLength(0);
        if (c != separator) {
          deadline.check();
          reader.endRow();
        }
      }
    }
    return reader.outline.toDocument(Metadata.titled(null));
  }

  /** Where the comma is the decimal mark, spreadsheets separate with semicolons. */
  private static char separator(String text) {
    List<String> sample = text.lines().filter(line -> !line.isBlank()).limit(SAMPLE_LINES).toList();
    return Stream.of('\t', ';', ',')
        .max(Comparator.comparingLong(c -> sample.stream().filter(s -> s.indexOf(c) >= 0).count()))
        .orElseThrow();
  }

  private void endValue(String text) {
    int column = values.size();
    values.add(text);
    COLUMNS.check(values.size());
    if (!text.isEmpty()) {
      row.add(new Cell(column < headers.size() ? headers.get(column) : "", text));
    }
  }

  private void endRow() {
    if (headers.isEmpty() && row.size() > 1) {
      headers = List.copyOf(values);
    }
    outline.row(row);
    row.clear();
    values.clear();
  }
}
