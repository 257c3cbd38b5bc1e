package dev.citegate.extract.structure;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Which of a table's first rows head its columns. Rows before {@code start} are a title or notes;
 * those from {@code end} are values. A table without a header has an empty range.
 */
record HeaderRows(int start, int end) {
  private static final int MOST_ROWS = 4;
  private static final int MOST_TITLE_ROWS = 16;

  /** The share of the usual number of cells that a row of column names has at least. */
  private static final double LEAST_FILLED = 0.6;

  /** Numbers head columns, as ages or sizes do, only in a rising series this long. */
  private static final int SHORTEST_SERIES = 3;

  /** A number with fewer digits always fits an int. */
  private static final int DIGITS_IN_AN_INT = 10;

  /** Above the median, since titles, notes and sparse rows have fewer cells than a full row. */
  private static final double USUAL_SIZE_QUANTILE = 0.75;

  private static final Pattern NAME = Pattern.compile("\\p{Lu}[^\\d ,:]*+(?: [^\\d ,:]++){0,3}");
  private static final Pattern NAMES_DOCUMENT =
      Pattern.compile(
          "(?i)\\b(?:form|ref|rev|revision|version|page|sheet|table|schedule|annex|appendix|exhibit|no)\\b[.:# ]*+[a-z-]{0,6}\\d"
              + "|\\w (?:report|survey|statement|register|summary)\\b|^(?:confidential|(?:as (?:of|at)|issued|printed|updated) .*\\d)");
  private static final Pattern UNIT = Pattern.compile("\\D{1,12}");

  /**
   * @param expected whether the format has a header by custom, so that plain words are enough
   */
  static HeaderRows of(List<TableRow> rows, boolean expected) {
    int titles = expected ? titleBlockLength(rows) : 0;
    int names = titles + firstFullRow(rows.subList(titles, rows.size()));
    if (names >= rows.size() - 1 || !namesColumns(rows, names, expected)) {
      return new HeaderRows(0, 0);
    }
    int start = names;
    while (start > titles && names - start < MOST_ROWS - 1 && namesGroups(rows, start - 1)) {
      start--;
    }
    int end = names + 1;
    while (end < rows.size() - 1 && end - start < MOST_ROWS && refinesHeader(rows, end)) {
      end++;
    }
    return new HeaderRows(start, end);
  }

  /** Whether the row has only labels, and one of them stands over an amount in {@code values}. */
  static boolean labelsAmounts(TableRow row, TableRow values) {
    return allLabels(row) && amountsUnder(row, values) > 0;
  }

  /**
   * How many rows stand above an empty row that is followed by a header. A title block, such as a
   * report's name, number and date, may be as wide as the table.
   */
  static int titleBlockLength(List<TableRow> rows) {
    int length = 0;
    for (int i = 1; i < Math.min(MOST_TITLE_ROWS, rows.size() - 1); i++) {
      if (rows.get(i).afterGap()) {
        if (isTable(rows.subList(length, i))) {
          break;
        }
        length = startsWithHeader(rows.subList(i, rows.size()), rows.subList(0, i)) ? i : length;
      }
    }
    return length;
  }

  /** Names for all the columns, over amounts or set off from two rows or more. */
  private static boolean isTable(List<TableRow> block) {
    int names = firstFullRow(block);
    if (names >= block.size() - 1) {
      return false;
    }
    TableRow header = block.get(names);
    List<TableRow> below = block.subList(names + 1, block.size());
    return !hasColon(header)
        && below.stream()
            .allMatch(
                row ->
                    row.size()
                            <= covered(header)
                                + (header.at(row.cells().getFirst().firstColumn()) == null ? 1 : 0)
                        && !row.cells().getFirst().text().endsWith(":"))
        && (below.stream().anyMatch(row -> labelsAmounts(header, row))
            || (below.size() > 1 && header.emphasised() && !below.getFirst().emphasised()));
  }

  private static boolean startsWithHeader(List<TableRow> rows, List<TableRow> above) {
    int names = firstFullRow(rows);
    if (names >= rows.size() - 1) {
      return false;
    }
    TableRow row = rows.get(names);
    TableRow next = rows.get(names + 1);
    return allLabels(row)
        && row.cells().stream().noneMatch(TableCell::isQuantity)
        && (labelsAmounts(row, next)
            || (row.emphasised() && !next.emphasised())
            || above.stream().allMatch(title -> title.size() < row.size() || hasColon(title)));
  }

  private static boolean hasColon(TableRow row) {
    return row.texts().stream().anyMatch(text -> text.endsWith(":") || text.contains(": "));
  }

  private static int firstFullRow(List<TableRow> rows) {
    int[] sizes = rows.stream().mapToInt(TableRow::size).sorted().toArray();
    int usual = sizes[(int) (sizes.length * USUAL_SIZE_QUANTILE)];
    int index = 0;
    while (index < rows.size()
        && (covered(rows.get(index)) < Math.max(2, LEAST_FILLED * usual)
            || isNote(rows, index, usual))) {
      index++;
    }
    return index;
  }

  private static int covered(TableRow row) {
    return row.size() == 1
        ? 1
        : row.cells().stream().mapToInt(cell -> cell.lastColumn() - cell.firstColumn() + 1).sum();
  }

  /** A name and its value, such as the date of an export, above a table. */
  private static boolean isNote(List<TableRow> rows, int index, int usual) {
    TableRow row = rows.get(index);
    if (index + 1 == rows.size()) {
      return false;
    }
    TableRow next = rows.get(index + 1);
    if (isLetterhead(rows, index)) {
      return true;
    }
    if (row.size() == 2 && row.cells().getLast().lastColumn() == 1) {
      return usual > 2 && (next.afterGap() || next.size() == 2 || allLabels(next));
    }
    return allLabels(next)
        && isTitleLine(row, next)
        && (!hasColon(row)
            || row.size() < next.size()
            || (index + 2 < rows.size() && labelsAmounts(next, rows.get(index + 2))));
  }

  /**
   * A row of any width that names the document, over a header that is whole without it. Its shape
   * is that of a header's upper row, so its words or its lighter type must tell.
   */
  private static boolean isLetterhead(List<TableRow> rows, int index) {
    if (index + 2 >= rows.size()) {
      return false;
    }
    TableRow row = rows.get(index);
    TableRow names = rows.get(index + 1);
    TableRow values = rows.get(index + 2);
    return labelsAmounts(names, values)
        && names.size() >= Math.max(row.size(), values.size())
        && names.texts().stream().distinct().count() == names.size()
        && names.texts().stream().filter(NAME.asMatchPredicate()).count() * 2 > names.size()
        && row.texts().stream().map(text -> text.replaceAll("\\d", "")).distinct().count()
            == row.size()
        && (row.texts().stream().anyMatch(NAMES_DOCUMENT.asPredicate())
            || (row.size() == names.size() && names.emphasised() && !row.emphasised()));
  }

  /** Labelled values, or a title at one end and its number or date at the other. */
  private static boolean isTitleLine(TableRow row, TableRow names) {
    return (hasColon(row) && !row.texts().stream().allMatch(text -> text.endsWith(":")))
        || (row.size() == 2
            && names.size() > 2
            && row.cells().getFirst().firstColumn() == names.cells().getFirst().firstColumn()
            && row.cells().getLast().firstColumn() >= names.cells().getLast().firstColumn());
  }

  private static boolean namesColumns(List<TableRow> rows, int index, boolean expected) {
    TableRow row = rows.get(index);
    List<TableRow> below = rows.subList(index + 1, rows.size());
    if (row.emphasised() && !below.stream().allMatch(TableRow::emphasised)) {
      return true;
    }
    if (row.cells().stream().anyMatch(TableCell::isAmount)) {
      return expected && isSeries(row, below.getFirst());
    }
    // In two columns, a list of names and values may well have words first and amounts later.
    return expected
        || readsAsNames(row, below)
        || (row.size() > 2 ? below : below.subList(0, 1))
            .stream().anyMatch(values -> labelsAmounts(row, values) && isMostlyAmounts(row, below));
  }

  /** Over words alone: a short name for every column, none of which comes again as a value. */
  private static boolean readsAsNames(TableRow row, List<TableRow> below) {
    return row.size() > 2
        && row.cells().stream().allMatch(cell -> NAME.matcher(cell.text()).matches())
        && below.stream()
            .filter(values -> !values.texts().equals(row.texts()))
            .flatMap(values -> values.cells().stream())
            .allMatch(
                cell -> {
                  TableCell name = row.at(cell.firstColumn());
                  return name != null && !name.text().equals(cell.text());
                });
  }

  private static boolean isMostlyAmounts(TableRow header, List<TableRow> below) {
    return below.stream().filter(row -> amountsUnder(header, row) > 0).count() * 2 > below.size();
  }

  private static boolean isSeries(TableRow row, TableRow next) {
    List<Integer> series = wholeNumbers(row);
    for (int i = 1; i < series.size(); i++) {
      if (series.get(i) <= series.get(i - 1)) {
        return false;
      }
    }
    List<Integer> values = wholeNumbers(next);
    return series.size() >= Math.max(SHORTEST_SERIES, row.size() - 1)
        && (row.at(0) == null || (isEven(series) && !isEven(values)));
  }

  static boolean isEven(List<Integer> series) {
    for (int i = 2; i < series.size(); i++) {
      if (series.get(i) - series.get(i - 1) != series.get(1) - series.get(0)) {
        return false;
      }
    }
    return series.size() >= SHORTEST_SERIES;
  }

  private static List<Integer> wholeNumbers(TableRow row) {
    List<Integer> numbers = new ArrayList<>();
    for (String text : row.texts()) {
      if (text.length() < DIGITS_IN_AN_INT && text.chars().allMatch(c -> c >= '0' && c <= '9')) {
        numbers.add(Integer.parseInt(text));
      }
    }
    return numbers;
  }

  /** A sparse row just above the names, whose cells each stand for several columns. */
  private static boolean namesGroups(List<TableRow> rows, int index) {
    TableRow row = rows.get(index);
    TableCell last = row.cells().getLast();
    int firstColumn = rows.get(index + 1).cells().getFirst().firstColumn();
    boolean titleOrNote =
        row.size() == 1
            ? last.firstColumn() <= firstColumn && last.firstColumn() <= leftEdge(rows)
            : row.cells().getFirst().text().endsWith(":")
                || isTitleLine(row, rows.get(index + 1))
                || (row.size() == 2 && last.lastColumn() == 1 && firstColumn == 0);
    return !rows.get(index + 1).afterGap()
        && allLabels(row)
        && !titleOrNote
        && !isLetterhead(rows, index);
  }

  private static int leftEdge(List<TableRow> rows) {
    return rows.stream().mapToInt(row -> row.cells().getFirst().firstColumn()).min().orElse(0);
  }

  /** A further row of names or units, rather than the first row of values. */
  private static boolean refinesHeader(List<TableRow> rows, int index) {
    TableRow above = rows.get(index - 1);
    TableRow row = rows.get(index);
    TableRow below = rows.get(index + 1);
    if (row.afterGap() || row.size() < 2 || !allLabels(row)) {
      return false;
    }
    boolean grouped =
        above.texts().stream().distinct().count() < above.size()
            || covered(above) > above.size()
            || row.cells().stream().skip(1).anyMatch(cell -> above.at(cell.firstColumn()) == null);
    if (row.emphasised() && above.emphasised() && !below.emphasised()) {
      return true;
    }
    int amounts = amountsUnder(row, below);
    boolean units =
        row.cells().stream().skip(1).allMatch(cell -> UNIT.matcher(cell.text()).matches());
    boolean unnamed = row.cells().getFirst().firstColumn() > leftEdge(rows);
    return amounts > 0
        ? grouped || unnamed || (amounts > 1 && units)
        : grouped && (unnamed || covered(above) > above.size() || above.size() < row.size() - 1);
  }

  private static int amountsUnder(TableRow header, TableRow row) {
    int amounts = 0;
    for (TableCell cell : row.cells()) {
      amounts += header.at(cell.firstColumn()) != null && cell.isAmount() ? 1 : 0;
    }
    return amounts;
  }

  private static boolean allLabels(TableRow row) {
    return row.cells().stream().allMatch(TableCell::isLabel);
  }
}
