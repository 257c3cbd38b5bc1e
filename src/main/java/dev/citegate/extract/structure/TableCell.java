package dev.citegate.extract.structure;

import java.util.regex.Pattern;

/** A cell that has text, and the columns that it covers. */
public record TableCell(int firstColumn, int lastColumn, String text) {
  private static final int LONGEST_NUMBER = 40;
  private static final Pattern NUMBER =
      Pattern.compile(
          "[-−–+(<>~≈\\p{Sc} ]*+[.,]?\\d[\\d.,' ]*+(?:[eE][-+]?\\d++)?[%)\\p{Sc}* ]*+(?:\\[\\w++])?");
  private static final Pattern QUANTITY =
      Pattern.compile("[-−+(\\p{Sc} ]*+\\d[\\d.,]*+ ?[\\p{L}°²³/]{1,4}\\)?|[A-Z]{3} \\d[\\d.,]*+");
  private static final Pattern PERIOD =
      Pattern.compile("(?:1[89]|20)\\d\\d(?:\\[\\w++])?|\\d\\d?\\.\\d\\d?\\.\\d{2,4}");
  private static final Pattern NO_VALUE =
      Pattern.compile("(?i)[-–—.?:*x…]++|n/?a|n\\.a\\.|nan|null|none|unknown|tb[acd]|#.++");

  public TableCell(int column, String text) {
    this(column, column, text);
  }

  /** An amount, as opposed to a year or a date, either of which may head a column. */
  public boolean isAmount() {
    return isNumber() && !PERIOD.matcher(text).matches();
  }

  public boolean isNumber() {
    return text.length() <= LONGEST_NUMBER && NUMBER.matcher(text).matches();
  }

  /** A number with a short unit or currency, such as {@code 12 kg} or {@code CHF 40}. */
  boolean isQuantity() {
    return QUANTITY.matcher(text).matches();
  }

  /** Whether it could name a column: it is neither an amount nor a sign that one is missing. */
  public boolean isLabel() {
    return !isAmount() && !NO_VALUE.matcher(text).matches();
  }
}
