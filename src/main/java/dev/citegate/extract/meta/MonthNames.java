package dev.citegate.extract.meta;

import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The names of the months, from the JDK's locale data. */
final class MonthNames {
  private static final int SHORTEST_NAME = 3;

  /** Tried after the page's own language, which is often missing or the template's default. */
  private static final List<String> COMMON =
      List.of("en", "de", "fr", "es", "pt", "it", "nl", "ru");

  private static final Set<String> LANGUAGES = Set.of(Locale.getISOLanguages());
  private static final Map<String, Map<String, Integer>> BY_LANGUAGE = new ConcurrentHashMap<>();
  private static final Map<String, Integer> VARIANTS = Map.of("sept", 9, "jänner", 1, "mrz", 3);

  private MonthNames() {}

  /** 1 to 12, or 0 if the word names no month. */
  static int number(String word, String language) {
    String name = word.toLowerCase(Locale.ROOT);
    Integer month = LANGUAGES.contains(language) ? in(language).get(name) : null;
    for (int i = 0; month == null && i < COMMON.size(); i++) {
      month = in(COMMON.get(i)).get(name);
    }
    return month != null ? month : VARIANTS.getOrDefault(name, 0);
  }

  private static Map<String, Integer> in(String language) {
    return BY_LANGUAGE.computeIfAbsent(language, MonthNames::load);
  }

  private static Map<String, Integer> load(String language) {
    Map<String, Integer> names = new HashMap<>();
    for (Month month : Month.values()) {
      for (TextStyle style : TextStyle.values()) {
        String name = month.getDisplayName(style, Locale.of(language)).replace(".", "");
        if (name.length() >= SHORTEST_NAME) {
          names.put(name.toLowerCase(Locale.ROOT), month.getValue());
        }
      }
    }
    return names;
  }
}
