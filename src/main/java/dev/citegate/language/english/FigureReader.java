package dev.citegate.language.english;

import dev.citegate.language.Figure;
import dev.citegate.language.english.Units.Unit;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one amount or date, such as "more than $2.5 million" or "3 May 1950", from words. */
final class FigureReader {
  private static final Pattern NUMBER =
      Pattern.compile("-?(?:\\d{1,3}(?:,\\d{3}){1,5}|\\d{1,18})(?:\\.\\d{1,12})?");
  private static final Pattern YEAR = Pattern.compile("1\\d{3}|20\\d{2}");
  private static final Pattern DAY = Pattern.compile("0?[1-9]|[12]\\d|3[01]");
  private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d{2}-\\d{2}");
  private static final List<String> MONTHS =
      list("january february march april may june july august september october november december");
  private static final List<String> ORDINALS =
      list("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth");
  private static final Set<String> ORDINAL_ENDINGS = Lexicon.words("st nd rd th");
  private static final Set<String> BEFORE_A_MONTH =
      Lexicon.words("in on since until early late mid");
  private static final Set<String> CURRENCY_SIGNS = Lexicon.words("$ € £ ¥ ₹ usd eur gbp");
  private static final Map<String, String> BOUNDS =
      Lexicon.pairs(
          """
          over:> above:> more_than:> greater_than:> higher_than:> at_least:>= under:< below:<
          less_than:< fewer_than:< lower_than:< at_most:<= up_to:<= about:~ around:~ roughly:~
          approximately:~ nearly:~ almost:~ some:~ after:later before:earlier""");
  private static final Map<String, String> RATIOS =
      Lexicon.pairs(
          "twice:2 double:2 doubled:2 doubling:2 triple:3 tripled:3 quadrupled:4 half:0.5 halved:0.5");
  private static final Set<String> BEFORE_A_YEAR =
      Lexicon.words(
          "in since until till by from to during before after between and of the a its their 's early late mid fiscal ( ,");
  private static final double APPROXIMATION = 0.1;

  /** A figure, and the index of the first word after it. */
  record Found(Figure figure, int end) {}

  private final List<Word> words;
  private int next;

  private FigureReader(List<Word> words, int start) {
    this.words = words;
    this.next = start;
  }

  static @Nullable Found read(List<Word> words, int start) {
    var reader = new FigureReader(words, start);
    String bound = reader.bound();
    Figure figure = reader.date();
    if (figure == null) {
      figure = reader.amount();
    }
    Figure bounded = figure == null ? null : bounded(figure, bound);
    return bounded == null ? null : new Found(bounded, reader.next);
  }

  private String bound() {
    boolean twoWords = peek(1).equals("than") || peek(0).equals("at") || peek(0).equals("up");
    String bound = BOUNDS.getOrDefault(twoWords ? peek(0) + "_" + peek(1) : peek(0), "");
    if (!bound.isEmpty()) {
      next += twoWords ? 2 : 1;
    }
    return bound;
  }

  private static @Nullable Figure bounded(Figure figure, String bound) {
    if (bound.isEmpty()) {
      return figure;
    }
    boolean inTime = bound.equals("later") || bound.equals("earlier");
    if (figure.month() != 0 || figure.isOrdinal() || (inTime && !figure.isDate())) {
      return null;
    }
    double step = Math.max(Math.abs(figure.low()), 1) * 1e-6;
    double spread = figure.isDate() ? 2 : Math.abs(figure.low()) * APPROXIMATION;
    double infinity = Double.POSITIVE_INFINITY;
    return switch (bound) {
      case ">", "later" -> range(figure.dimension(), figure.high() + step, infinity);
      case ">=" -> range(figure.dimension(), figure.low(), infinity);
      case "<", "earlier" -> range(figure.dimension(), -infinity, figure.low() - step);
      case "<=" -> range(figure.dimension(), -infinity, figure.high());
      default -> range(figure.dimension(), figure.low() - spread, figure.high() + spread);
    };
  }

  private @Nullable Figure date() {
    String first = peek(0);
    if (startsWithDigit(first) && ISO_DATE.matcher(first).matches()) {
      next++;
      int year = Integer.parseInt(first, 0, 4, 10);
      return new Figure(
          Figure.DATE,
          year,
          year,
          0,
          1,
          Integer.parseInt(first, 5, 7, 10),
          Integer.parseInt(first, 8, 10, 10));
    }
    int start = next;
    int day = day();
    if (day != 0) {
      skip("of");
    }
    int month = month(day != 0);
    if (month == 0) {
      next = start;
      return yearOrDecade();
    }
    if (day == 0) {
      day = day();
    }
    if ((peek(0).equals(",") || peek(0).equals("of")) && isYear(peek(1))) {
      next++;
    }
    if (!isYear(peek(0))) {
      return new Figure(
          Figure.DATE, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, 0, 1, month, day);
    }
    int year = Integer.parseInt(take());
    return new Figure(Figure.DATE, year, year, 0, 1, month, day);
  }

  private @Nullable Figure yearOrDecade() {
    if (!isYear(peek(0))
        || Units.named(peek(1)) != null
        || NumberWords.SCALES.containsKey(peek(1))
        || countsSomething()) {
      return null;
    }
    int year = Integer.parseInt(take());
    int years = !skip("s") ? 1 : year % 100 == 0 && year < 2000 ? 100 : 10;
    return range(Figure.DATE, year, year + years - 1);
  }

  /** As in "employs 1200 people", but not in "the 2020 elections" or "in 2020 sales rose". */
  private boolean countsSomething() {
    String noun = peek(1);
    boolean plural =
        noun.length() > 3 && (noun.endsWith("s") || noun.equals("people") || noun.equals("staff"));
    return plural
        && !words.get(next + 1).capital()
        && !Lexicon.isGrammar(noun)
        && (next == 0
            || !(words.get(next - 1).capital()
                || BEFORE_A_YEAR.contains(words.get(next - 1).lower())));
  }

  private int day() {
    if (!startsWithDigit(peek(0)) || !DAY.matcher(peek(0)).matches()) {
      return 0;
    }
    int day = Integer.parseInt(take());
    if (ORDINAL_ENDINGS.contains(peek(0))) {
      next++;
    }
    return day;
  }

  /** "May", "March" and "Jan" are other words too, so a month needs a number or "in" beside it. */
  private int month(boolean afterDay) {
    String word = peek(0);
    if (word.length() < 3 || !words.get(next).capital()) {
      return 0;
    }
    boolean afterIn = next > 0 && BEFORE_A_MONTH.contains(words.get(next - 1).lower());
    for (int month = 1; month <= MONTHS.size(); month++) {
      String name = MONTHS.get(month - 1);
      boolean shortened = word.length() <= 4 && name.startsWith(word) && !name.equals(word);
      int length = shortened && peek(1).equals(".") ? 2 : 1;
      if ((shortened || name.equals(word))
          && (afterDay || startsWithDigit(peek(length)) || (afterIn && !shortened))) {
        next += length;
        return month;
      }
    }
    return 0;
  }

  /** "2 hours and 30 minutes" is one amount, which "2 hours" neither states nor contradicts. */
  private @Nullable Figure amount() {
    Figure first = amountInOneUnit();
    if (first == null || first.dimension().isEmpty()) {
      return first;
    }
    double total = first.low();
    for (Figure part = partOf(first); part != null; part = partOf(part)) {
      total += part.low();
    }
    return total == first.low()
        ? first
        : new Figure(first.dimension(), total, total, first.unitSize(), first.unitSize(), 0, 0);
  }

  /** The amount that comes next, if it is in a smaller unit and less than one of the larger. */
  private @Nullable Figure partOf(Figure larger) {
    int start = next;
    skip("and");
    Figure part = amountInOneUnit();
    if (part != null
        && part.dimension().equals(larger.dimension())
        && part.unitSize() < larger.unitSize()
        && part.low() >= 0
        && part.low() < larger.unitSize()) {
      return part;
    }
    next = start;
    return null;
  }

  private @Nullable Figure amountInOneUnit() {
    String ratio = RATIOS.get(peek(0));
    if (ratio != null) {
      next++;
      return Figure.of(Figure.RATIO, Double.parseDouble(ratio));
    }
    int ordinal = ORDINALS.indexOf(peek(0)) + 1;
    if (ordinal > 0) {
      next++;
      return range(Figure.ORDINAL, ordinal, ordinal);
    }
    Unit unit = CURRENCY_SIGNS.contains(peek(0)) ? Units.named(take()) : null;
    String written = peek(0);
    double value = number();
    if (Double.isNaN(value)) {
      return null;
    }
    if (ORDINAL_ENDINGS.contains(peek(0))) {
      next++;
      return range(Figure.ORDINAL, value, value);
    }
    if (peek(0).equals("and") && peek(1).equals("a") && peek(2).equals("half")) {
      next += 3;
      value += 0.5;
    }
    double scale =
        unit != null && (skip("m") || skip("mn")) ? 1e6 : unit != null && skip("b") ? 1e9 : 1;
    for (int i = 0; i < 2 && NumberWords.SCALES.containsKey(peek(0)); i++) {
      scale *= NumberWords.SCALES.getOrDefault(take(), 1.0);
    }
    if (unit == null) {
      unit = unit();
    }
    int decimals = written.contains(".") ? written.length() - written.indexOf('.') - 1 : 0;
    double rounding = scale > 1 || decimals > 0 ? 0.499 * scale / Math.pow(10, decimals) : 0;
    double total = value * scale * unit.factor();
    return new Figure(
        unit.dimension(), total, total, rounding * unit.factor(), unit.factor(), 0, 0);
  }

  private double number() {
    String word = peek(0);
    if ((startsWithDigit(word) || word.startsWith("-")) && NUMBER.matcher(word).matches()) {
      return Double.parseDouble(take().replace(",", ""));
    }
    NumberWords.Found found = NumberWords.read(words, next);
    if (found == null) {
      return Double.NaN;
    }
    next = found.end();
    return found.value();
  }

  private Unit unit() {
    for (int length = 3; length >= 1; length--) {
      String name =
          switch (length) {
            case 3 -> peek(0) + peek(1) + peek(2);
            case 2 -> peek(0).equals("degrees") ? peek(1) : peek(0) + peek(1);
            default -> next < words.size() ? words.get(next).written() : "";
          };
      Unit unit = next + length <= words.size() ? Units.named(name) : null;
      if (unit != null) {
        next += length;
        return unit;
      }
    }
    return new Unit("", 1);
  }

  private static Figure range(String dimension, double low, double high) {
    return new Figure(dimension, low, high, 0, 1, 0, 0);
  }

  private String peek(int ahead) {
    return next + ahead < words.size() ? words.get(next + ahead).lower() : "";
  }

  private String take() {
    return words.get(next++).lower();
  }

  private boolean skip(String word) {
    boolean there = peek(0).equals(word);
    if (there) {
      next++;
    }
    return there;
  }

  private static boolean isYear(String word) {
    return word.length() == 4 && startsWithDigit(word) && YEAR.matcher(word).matches();
  }

  private static boolean startsWithDigit(String word) {
    return !word.isEmpty() && word.charAt(0) >= '0' && word.charAt(0) <= '9';
  }

  private static List<String> list(String text) {
    return List.of(text.split("\\s+"));
  }
}
