package dev.citegate.extract.cellformat;

import dev.citegate.extract.cellformat.Token.Kind;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.TextStyle;
import java.util.List;

/** Writes a count of days as the date, time or duration that a section asks for. */
final class Dates {
  private static final double DAYS_TO_YEAR_10000 = 2_958_466;
  private static final int SECONDS_A_DAY = 86_400;
  private static final int MOST_DECIMALS = 3;

  /** Excel counts a 29 February 1900, which never was. */
  private static final int FALSE_LEAP_DAY = 60;

  private final Section section;
  private final List<Token> tokens;
  private final Duration elapsed;
  private final LocalDateTime time;

  private Dates(Section section, double days, boolean from1904) {
    this.section = section;
    tokens = section.tokens;
    long decimals =
        tokens.stream().filter(token -> token.is(Kind.DIGIT)).limit(MOST_DECIMALS).count();
    long step = (long) Math.pow(10, (double) MOST_DECIMALS - decimals);
    elapsed = Duration.ofMillis(Math.round(days * SECONDS_A_DAY * 1000 / step) * step);
    LocalDate dayZero =
        from1904
            ? LocalDate.of(1904, 1, 1)
            : LocalDate.of(1899, 12, days < FALSE_LEAP_DAY ? 31 : 30);
    time = dayZero.atStartOfDay().plus(elapsed);
  }

  /** A number that is no date, for which Excel shows only hash signs, is given as it is stored. */
  static String spell(Section section, double days, boolean from1904) {
    if (Math.abs(days) >= DAYS_TO_YEAR_10000
        || (days < 0 && !from1904 && !section.has(Kind.ELAPSED))) {
      return Digits.general(days);
    }
    String text = new Dates(section, Math.abs(days), from1904).write();
    return days < 0 && !text.startsWith("-") ? "-" + text : text;
  }

  private String write() {
    // An era's or another calendar's year would not be the one that a reader of the text assumes.
    if (tokens.stream().anyMatch(token -> token.is(Kind.DATE) && token.text().matches("[gbe].*"))) {
      return time.toLocalDate().toString();
    }
    StringBuilder text = new StringBuilder();
    String decimals = padded(elapsed.toMillisPart(), MOST_DECIMALS);
    int decimal = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      text.append(
          switch (token.kind()) {
            case DATE -> part(i);
            case ELAPSED -> padded(total(token.text().charAt(0)), token.text().length());
            case AM_PM -> token.text().split("/", 2)[time.getHour() / 12];
            case DIGIT ->
                decimal < MOST_DECIMALS ? String.valueOf(decimals.charAt(decimal++)) : "0";
            default -> token.text();
          });
    }
    return text.toString();
  }

  private long total(char unit) {
    return unit == 'h'
        ? elapsed.toHours()
        : unit == 'm' ? elapsed.toMinutes() : elapsed.toSeconds();
  }

  private String part(int index) {
    String code = tokens.get(index).text();
    int length = code.length();
    int width = Math.min(2, length);
    TextStyle style = length == 3 ? TextStyle.SHORT : TextStyle.FULL;
    return switch (code.charAt(0)) {
      case 'y' -> length > 2 ? padded(time.getYear(), 4) : padded(time.getYear() % 100, 2);
      case 'h' ->
          padded(section.has(Kind.AM_PM) ? (time.getHour() + 11) % 12 + 1 : time.getHour(), width);
      case 's' -> padded(time.getSecond(), width);
      case 'm' ->
          length > 2
              ? time.getMonth()
                  .getDisplayName(length == 5 ? TextStyle.NARROW : style, section.language)
              : padded(isMinutes(index) ? time.getMinute() : time.getMonthValue(), width);
      default ->
          length > 2
              ? time.getDayOfWeek().getDisplayName(style, section.language)
              : padded(dayOfMonth(), width);
    };
  }

  /** A duration of less than a day, as under {@code d "days" h:mm}, is on day 0. */
  private int dayOfMonth() {
    return elapsed.toDays() == 0 && time.getDayOfMonth() > 1 ? 0 : time.getDayOfMonth();
  }

  /** An "m" is the month, unless it follows hours or comes before seconds. */
  private boolean isMinutes(int index) {
    return neighbour(index, -1) == 'h' || neighbour(index, 1) == 's';
  }

  private char neighbour(int index, int step) {
    for (int i = index + step; i >= 0 && i < tokens.size(); i += step) {
      if (tokens.get(i).is(Kind.DATE) || tokens.get(i).is(Kind.ELAPSED)) {
        return tokens.get(i).text().charAt(0);
      }
    }
    return ' ';
  }

  private static String padded(long number, int width) {
    String digits = Long.toString(number);
    return "0".repeat(Math.max(0, width - digits.length())) + digits;
  }
}
