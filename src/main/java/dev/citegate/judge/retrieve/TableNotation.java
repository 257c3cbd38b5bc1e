package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How a table writes its figures.
 *
 * @param scale what a note such as "in thousands" says of all its amounts
 */
record TableNotation(Scale scale, boolean decimalComma) {
  private static final Pattern COMMA_DECIMAL =
      Pattern.compile(
          "\\W{0,3}\\d{1,3}(?:[. ]?\\d{3}){0,4},(?:\\d{1,2}|\\d{4,9})(?: ?[^\\d,.]{1,9})?|\\W{0,3}\\d{1,3}(?:\\.\\d{3}){2,4}\\D{0,9}");
  private static final Pattern POINT_DECIMAL =
      Pattern.compile(
          "\\W{0,3}\\d{1,3}(?:,?\\d{3}){0,4}\\.(?:\\d{1,2}|\\d{4,9})\\D{0,9}|\\W{0,3}\\d{1,3}(?:,\\d{3}){2,4}\\D{0,9}");

  /** {@code notes} are the texts around the table, the nearest first. */
  static TableNotation of(List<String> notes, List<Passage.Cell> cells, boolean english) {
    Stream<String> corner = cells.stream().limit(1).map(Passage.Cell::header);
    Scale scale =
        Stream.concat(
                corner,
                notes.stream()
                    .filter(note -> cells.stream().noneMatch(cell -> isOwnScale(cell, note))))
            .map(Scale::in)
            .filter(each -> each.isGiven())
            .findFirst()
            .orElse(Scale.NONE);
    long commas =
        cells.stream().filter(cell -> COMMA_DECIMAL.matcher(cell.text()).matches()).count();
    long points =
        cells.stream().filter(cell -> POINT_DECIMAL.matcher(cell.text()).matches()).count();
    return new TableNotation(scale, commas == points ? !english : commas > points);
  }

  /** "Revenue ($m)" among other columns or rows is about itself alone. */
  private static boolean isOwnScale(Passage.Cell cell, String note) {
    return Stream.of(cell.header(), cell.text())
        .anyMatch(
            label ->
                !label.equals(note)
                    && note.contains(label)
                    && label.matches("\\p{L}.* \\(.*")
                    && Scale.in(label).isGiven());
  }
}
