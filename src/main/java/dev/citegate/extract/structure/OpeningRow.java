package dev.citegate.extract.structure;

import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** What the first row of a page is, where it stands in the columns of the last page's table. */
public enum OpeningRow {
  /** The table goes on. */
  SEQUEL,
  /** It heads another table. */
  HEADER,
  /** It could be either, so no header is safe for the rows below it. */
  UNCLEAR;

  /** A row of values seldom has this many different words where the others have amounts. */
  private static final int FEWEST_SURE_NAMES = 3;

  /** At each end of the earlier table. */
  private static final int ROWS_COMPARED = 4;

  private static final Pattern ROUGH_AMOUNT =
      Pattern.compile(
          "(?i)(?:about|approx\\.|ca?\\.)?[-−–+<>≤≥~≈\\p{Sc} ]*+\\d[\\d.,]*+ ?"
              + "(?:[kmb]|[mbt]n|thousand|[mb]illion|[+†‡])");
  private static final Pattern MISSING_AMOUNT =
      Pattern.compile(
          "(?i)(?:not?|data) .++|withheld|suppressed|redacted|confidential|missing|pending|nil"
              + "|negligible|trace|un(?:available|reported|disclosed)|n[./]?[dr]\\.?");

  /**
   * Compares the row with those of the {@code earlier} table.
   *
   * @param ruledOff whether a rule sets this row apart from those below
   */
  public static OpeningRow of(TableRow row, List<TableRow> earlier, boolean ruledOff) {
    int compared = Math.min(earlier.size(), ROWS_COMPARED);
    List<TableRow> head = earlier.subList(0, compared);
    List<TableRow> foot = earlier.reversed().subList(0, compared);
    List<String> overAmounts =
        row.cells().stream()
            .filter(cell -> hasAmountIn(cell.firstColumn(), foot))
            .map(TableCell::text)
            .toList();
    long values = overAmounts.stream().filter(OpeningRow::standsForAmount).count();
    if (overAmounts.size() < 2
        || values == overAmounts.size()
        || !row.cells().stream().allMatch(TableCell::isLabel)
        || row.texts().stream().distinct().count() < row.size()
        || head.stream().anyMatch(own -> own.texts().equals(row.texts()))) {
      return SEQUEL;
    }
    boolean sharesName =
        HeaderRows.labelsAmounts(head.getFirst(), earlier.getLast())
            && !Collections.disjoint(head.getFirst().cells(), row.cells());
    boolean names =
        values == 0
            && overAmounts.size() >= FEWEST_SURE_NAMES
            && overAmounts.stream().flatMapToInt(String::chars).noneMatch(Character::isDigit);
    return ruledOff || sharesName || names ? HEADER : UNCLEAR;
  }

  private static boolean hasAmountIn(int column, List<TableRow> rows) {
    return rows.stream()
        .map(row -> row.at(column))
        .anyMatch(cell -> cell != null && cell.isAmount());
  }

  private static boolean standsForAmount(String text) {
    return ROUGH_AMOUNT.matcher(text).matches() || MISSING_AMOUNT.matcher(text).matches();
  }
}
