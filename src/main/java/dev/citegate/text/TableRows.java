package dev.citegate.text;

import dev.citegate.document.Passage.Cell;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts a table row into sentences, for a model that has never seen a table. */
public final class TableRows {
  private static final int MAX_CELLS = 24;
  private static final Pattern UNIT_IN_HEADER = Pattern.compile("(.+) \\((?:in )?([^()]{1,20})\\)");
  private static final Pattern NUMBER = Pattern.compile("[-\\d.,]+");

  private TableRows() {}

  /** Each cell gives one property of what the first cell names. */
  public static List<String> asProse(List<Cell> cells) {
    String subject = cells.getFirst().text();
    return cells.stream()
        .skip(1)
        .limit(MAX_CELLS)
        .filter(cell -> !cell.text().isEmpty())
        .map(cell -> fact(subject, Labels.label(cell.header()), cell.text()))
        .toList();
  }

  /** A bare number takes its unit from a header such as "Weight (kg)". */
  private static String fact(String subject, String header, String value) {
    if (header.isEmpty()) {
      return subject + ": " + Labels.closed(value);
    }
    Matcher unit = UNIT_IN_HEADER.matcher(header);
    return unit.matches() && NUMBER.matcher(value).matches()
        ? "The %s of %s is %s %s.".formatted(unit.group(1), subject, value, unit.group(2))
        : "The %s of %s is %s".formatted(header, subject, Labels.closed(value));
  }
}
