package dev.citegate.extract.meta;

import static java.lang.Integer.parseInt;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates as machines and people write them, into ISO 8601 of the same precision. */
public final class DateText {
  private static final int LONGEST_FIELD = 100;
  private static final int FEWEST_DIGITS = 4;
  private static final int SHORTEST_DOTTED_DATE = 8;
  private static final int MONTHS = 12;

  /** A date, and where it stands in the text. */
  record FoundDate(String iso, int start, int end) {}

  private static final String YEAR = "((?:1[6-9]|20)\\d\\d)";
  private static final String ORDINAL = "(?:st|nd|rd|th|er|º|\\.)?";
  private static final String MONTH = "([\\p{L}\\p{M}]{3,12}+)\\.?";
  private static final Pattern YEAR_FIRST =
      Pattern.compile("(?<!\\d)" + YEAR + " ?[-/.年년] ?(\\d\\d?) ?[-/.月월] ?(\\d\\d?)(?!\\d)");
  private static final Pattern YEAR_LAST =
      Pattern.compile(
          "(?<![\\d./-])(\\d\\d?)([-/.]) ?(\\d\\d?)\\2 ?((?:19|20)\\d\\d|[0-3]\\d(?![./-]\\d))(?!\\d)");
  private static final Pattern DAY_MONTH =
      Pattern.compile(
          "(?<![\\d:])(\\d\\d?)"
              + ORDINAL
              + "[ /-]?(?:de |of )?"
              + MONTH
              + "[ ,/-]{0,2}(?:del? )?"
              + YEAR
              + "(?!\\d)");
  private static final Pattern MONTH_DAY =
      Pattern.compile(
          "(?<!\\p{L})"
              + MONTH
              + " ?(\\d\\d?)"
              + ORDINAL
              + "(?: \\d\\d:\\d\\d:\\d\\d(?: [A-Z]{3,4})?)?(?:, ?| , | )"
              + YEAR
              + "(?!\\d)");
  private static final Pattern TIME =
      Pattern.compile(
          "(?:T| |,? at )(\\d\\d:\\d\\d)(:\\d\\d)?(?:[.,]\\d++)? ?"
              + "(?:(?:GMT|UTC)?([+-]\\d\\d(?::?\\d\\d)?)|(Z|UTC|GMT))?");
  private static final Pattern COMPACT =
      Pattern.compile(YEAR + "(\\d\\d)(\\d\\d)(?:T?\\d{4,6}.*)?");
  private static final Pattern YEAR_OR_MONTH = Pattern.compile(YEAR + "(?:[-/](0[1-9]|1[0-2]))?");
  private static final Pattern MONTH_YEAR = Pattern.compile(MONTH + ",? " + YEAR);
  private static final Pattern EPOCH = Pattern.compile("(1\\d{9})(?:\\d{3})?");

  private final String language;
  private final String region;

  /** The language tag settles month names, and whether 01/02 is in January or February. */
  public DateText(@Nullable String languageTag) {
    Locale locale = Locale.forLanguageTag(languageTag == null ? "" : languageTag);
    language = locale.getLanguage();
    region = locale.getCountry();
  }

  /** Reads a field that holds a date, keeping its time and offset where those are plain. */
  public @Nullable String parse(@Nullable String field) {
    if (field == null || field.length() > LONGEST_FIELD) {
      return null;
    }
    String value = field.strip();
    List<FoundDate> found = findAll(value);
    if (!found.isEmpty()) {
      return found.getFirst().iso() + time(value.substring(found.getFirst().end()));
    }
    Matcher match = COMPACT.matcher(value);
    if (match.matches()) {
      return day(match.group(1), parseInt(match.group(2)), parseInt(match.group(3)));
    }
    if (YEAR_OR_MONTH.matcher(value).matches()) {
      return value.replace('/', '-');
    }
    match = MONTH_YEAR.matcher(value);
    if (match.matches()) {
      String first = named(match.group(2), match.group(1), "1");
      return first == null ? null : first.substring(0, "yyyy-mm".length());
    }
    match = EPOCH.matcher(value);
    return match.matches()
        ? Instant.ofEpochSecond(Long.parseLong(match.group(1))).toString()
        : null;
  }

  /** The first of the dates if they all fall on one day, or else null. */
  static @Nullable String agreed(List<String> dates) {
    boolean agreed = dates.stream().map(date -> date.split("T", 2)[0]).distinct().count() == 1;
    return agreed ? dates.getFirst() : null;
  }

  /** Every whole date in the text, in order. */
  List<FoundDate> findAll(String text) {
    List<FoundDate> found = new ArrayList<>();
    if (text.chars().filter(Character::isDigit).limit(FEWEST_DIGITS).count() < FEWEST_DIGITS) {
      return found;
    }
    scan(YEAR_FIRST, text, found, m -> day(m.group(1), parseInt(m.group(2)), parseInt(m.group(3))));
    scan(YEAR_LAST, text, found, this::numeric);
    scan(DAY_MONTH, text, found, m -> named(m.group(3), m.group(2), m.group(1)));
    scan(MONTH_DAY, text, found, m -> named(m.group(3), m.group(1), m.group(2)));
    found.sort(Comparator.comparingInt(FoundDate::start));
    return found;
  }

  private static void scan(
      Pattern form,
      String text,
      List<FoundDate> found,
      Function<Matcher, @Nullable String> reader) {
    for (Matcher match = form.matcher(text); match.find(); ) {
      String iso = reader.apply(match);
      if (iso != null) {
        found.add(new FoundDate(iso, match.start(), match.end()));
      }
    }
  }

  private @Nullable String named(String year, String month, String day) {
    return day(year, MonthNames.number(month, language), parseInt(day));
  }

  private @Nullable String numeric(Matcher match) {
    int first = parseInt(match.group(1));
    int second = parseInt(match.group(3));
    boolean dotted = match.group(2).equals(".");
    String year = match.group(4);
    if (year.length() == 2) {
      // Otherwise it could as well be a version number.
      if (dotted && match.group().length() < SHORTEST_DOTTED_DATE) {
        return null;
      }
      year = "20" + year;
    }
    boolean english = language.isEmpty() || language.equals("en");
    if (second > MONTHS || (first <= MONTHS && !dotted && english && region.equals("US"))) {
      return day(year, first, second);
    }
    boolean ambiguous =
        first <= MONTHS && first != second && !dotted && english && region.isEmpty();
    return ambiguous ? null : day(year, second, first);
  }

  private static @Nullable String day(String year, int month, int day) {
    try {
      String iso = LocalDate.of(parseInt(year), month, day).toString();
      // The zero of Unix time is what a template prints for no date.
      return iso.equals("1970-01-01") || iso.equals("1969-12-31") ? null : iso;
    } catch (DateTimeException impossible) {
      return null;
    }
  }

  private static String time(String rest) {
    Matcher time = TIME.matcher(rest);
    if (!time.matches()) {
      return "";
    }
    try {
      String clock = time.group(1) + (time.group(2) == null ? "" : time.group(2));
      LocalTime unused = LocalTime.parse(clock);
      String offset = time.group(4) != null ? "Z" : time.group(3);
      if (offset != null && !offset.equals("Z")) {
        offset = ZoneOffset.of(offset).getId().replace("Z", "+00:00");
      }
      return "T" + clock + (offset == null ? "" : offset);
    } catch (DateTimeException impossible) {
      return "";
    }
  }
}
