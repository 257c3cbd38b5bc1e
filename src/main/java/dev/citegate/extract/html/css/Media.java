package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Length;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The screens on which a rule applies, as one bit for each of {@link #WIDTHS}.
 *
 * @param surely where it applies whatever the reader's settings
 * @param possibly where it applies for some readers, such as those who prefer a dark theme
 */
record Media(int surely, int possibly) {
  /** A desktop, a tablet and a phone, in pixels. */
  static final List<Integer> WIDTHS = List.of(1440, 820, 390);

  private static final int EVERY_SCREEN = (1 << WIDTHS.size()) - 1;
  static final Media ALWAYS = new Media(EVERY_SCREEN, EVERY_SCREEN);
  static final Media SOMETIMES = new Media(0, EVERY_SCREEN);
  static final Media NEVER = new Media(0, 0);

  private static final Pattern AND = Pattern.compile("\\band\\b");
  private static final Pattern WIDTH =
      Pattern.compile(
          "\\(\\s*+(?:(min|max)-width\\s*+:|width\\s*+([<>])=?)\\s*+([\\w.]{1,20})\\s*+\\)");

  /** Of a list of media queries. */
  static Media of(String queries) {
    Media any = queries.isBlank() ? ALWAYS : NEVER;
    for (String query : queries.toLowerCase(Locale.ROOT).split(",", -1)) {
      Media one = query.isBlank() ? NEVER : ofQuery(query.strip());
      any = new Media(any.surely | one.surely, any.possibly | one.possibly);
    }
    return any;
  }

  Media and(Media other) {
    return new Media(surely & other.surely, possibly & other.possibly);
  }

  boolean surelyOn(int screen) {
    return (surely >> screen & 1) == 1;
  }

  boolean possiblyOn(int screen) {
    return (possibly >> screen & 1) == 1;
  }

  private static Media ofQuery(String query) {
    boolean negated = query.startsWith("not ");
    Media all = ALWAYS;
    for (String condition : AND.split(query.replaceFirst("^(?:not|only) ", ""), -1)) {
      all = all.and(ofCondition(condition.strip()));
    }
    return negated ? new Media(EVERY_SCREEN & ~all.possibly, EVERY_SCREEN & ~all.surely) : all;
  }

  private static Media ofCondition(String condition) {
    if (!condition.startsWith("(")) {
      return condition.equals("all") || condition.equals("screen") ? ALWAYS : NEVER;
    }
    Matcher width = WIDTH.matcher(condition);
    double bound = width.matches() ? Length.of(width.group(3)).pixels() : Double.NaN;
    if (Double.isNaN(bound)) {
      return SOMETIMES;
    }
    boolean least = "min".equals(width.group(1)) || ">".equals(width.group(2));
    int screens = 0;
    for (int screen = 0; screen < WIDTHS.size(); screen++) {
      if (least ? WIDTHS.get(screen) >= bound : WIDTHS.get(screen) <= bound) {
        screens |= 1 << screen;
      }
    }
    return new Media(screens, screens);
  }
}
