package dev.citegate.language;

import java.util.List;

/**
 * An amount or a date, as the range of values that its wording allows.
 *
 * @param dimension what is measured, such as {@code length} or {@code usd}; empty for a plain count
 * @param slack how far outside the range a value may lie and still be the same figure, rounded
 * @param unitSize the unit that it was written in, as a multiple of the one that it is held in
 * @param month from 1, or 0 if none is given; likewise {@code day}
 */
public record Figure(
    String dimension, double low, double high, double slack, double unitSize, int month, int day) {
  public static final String DATE = "date";
  public static final String ORDINAL = "ordinal";
  public static final String TIME = "time";
  public static final String PERCENT = "percent";
  public static final String POINTS = "points";
  public static final String RATIO = "ratio";
  private static final double CONVERSION_ERROR = 0.03;
  private static final double FLOATING_POINT_ERROR = 1e-9;

  /** How a page's figure bears on a claim's. */
  public enum Agreement {
    AGREES,
    CONFLICTS,
    /** They measure different things, or may both be right. */
    OPEN
  }

  /** One exact amount. */
  public static Figure of(String dimension, double value) {
    return new Figure(dimension, value, value, 0, 1, 0, 0);
  }

  public boolean isDate() {
    return dimension.equals(DATE);
  }

  public boolean isOrdinal() {
    return dimension.equals(ORDINAL);
  }

  /** Compares this, the claim's figure, with one that a page states. */
  public Agreement comparedWith(Figure stated) {
    if (!dimension.equals(stated.dimension)) {
      return acrossDimensions(stated);
    }
    // "5 km" may be a rounded "3.1 miles", but "1,200 kg" is not "1,205 kg".
    double conversion =
        unitSize == stated.unitSize
            ? 0
            : Math.min(magnitude(), stated.magnitude()) * CONVERSION_ERROR;
    double allowed = Math.max(conversion, Math.max(slack, stated.slack)) + error(stated);
    if (stated.low - high > allowed
        || low - stated.high > allowed
        || differ(month, stated.month)
        || differ(day, stated.day)) {
      return Agreement.CONFLICTS;
    }
    boolean within = stated.low >= low - error(stated) && stated.high <= high + error(stated);
    return within && (month == 0 || month == stated.month) && (day == 0 || day == stated.day)
        ? Agreement.AGREES
        : Agreement.OPEN;
  }

  /** Whether this figure could be the stated one, rounded or less a word such as "nearly". */
  public boolean mayStandFor(Figure stated) {
    Agreement agreement = comparedWith(stated);
    boolean loose = slack > 0 || low != high || stated.low != stated.high;
    return agreement == Agreement.AGREES
        || (agreement == Agreement.OPEN
            && loose
            && !isDate()
            && dimension.equals(stated.dimension));
  }

  /** The year of a date, and its day: a page may give them in different places. */
  List<Figure> pieces() {
    return month == 0 || !Double.isFinite(low)
        ? List.of(this)
        : List.of(
            new Figure(DATE, low, high, 0, 1, 0, 0),
            new Figure(DATE, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0, 1, month, day));
  }

  private Agreement acrossDimensions(Figure stated) {
    if (low != stated.low || high != stated.high) {
      return Agreement.OPEN;
    }
    // "2000" may be a year or a count, and a day of the month may be written "3" or "3rd".
    if (isPlain() && stated.isPlain()) {
      return Agreement.AGREES;
    }
    // The same number with another unit: "5 km" against "5 kg", or dollars against euros.
    return isPlain() || stated.isPlain() ? Agreement.OPEN : Agreement.CONFLICTS;
  }

  private boolean isPlain() {
    return dimension.isEmpty() || isOrdinal() || (isDate() && month == 0);
  }

  private static double error(Figure figure) {
    return figure.magnitude() * FLOATING_POINT_ERROR;
  }

  private double magnitude() {
    return Double.isFinite(low) ? Math.abs(low) : 0;
  }

  private static boolean differ(int claimed, int stated) {
    return claimed != 0 && stated != 0 && claimed != stated;
  }
}
