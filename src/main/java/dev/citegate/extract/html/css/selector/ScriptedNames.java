package dev.citegate.extract.html.css.selector;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The names with which scripts open tabs and menus, and bring content in as a page loads. */
final class ScriptedNames {
  /** What a script is expected to do with a class. */
  enum Use {
    FIXED,
    ADDED,
    REMOVED
  }

  private static final Set<String> ADDED =
      Set.of(
          """
          active open opened show shown showing in on visible expanded selected current checked \
          toggled focus hover loaded ready initialized animate animated inview revealed"""
              .split(" "));
  private static final Pattern REMOVED =
      Pattern.compile(
          "(?:.*[-_])?(?:no-?js|collapsed|closed|inactive|loading|preload|lazy\\w*|wow|reveal|cloak)|elementor-invisible");
  private static final Pattern STATE_ATTRIBUTE =
      Pattern.compile(
          "hidden|open|checked|.*cloak|(?:aria|data)-(?:expanded|selected|checked|state|open|active)");
  private static final Pattern WORD_BREAK = Pattern.compile("[-_]+|(?<=[a-z])(?=[A-Z])");

  private ScriptedNames() {}

  static Use ofClass(String name) {
    for (String word : WORD_BREAK.split(name, -1)) {
      if (ADDED.contains(word.toLowerCase(Locale.ROOT))) {
        return Use.ADDED;
      }
    }
    return REMOVED.matcher(name).matches() ? Use.REMOVED : Use.FIXED;
  }

  static boolean isState(String attribute, String value) {
    return STATE_ATTRIBUTE.matcher(attribute).matches()
        || (attribute.equals("aria-hidden") && value.equals("false"));
  }

  /** The class that a modifier belongs to: {@code .tab} for {@code .tab--active}. */
  static String stem(String name) {
    int end = Math.max(0, Math.max(name.lastIndexOf('-'), name.lastIndexOf('_')));
    while (end > 0 && "-_".indexOf(name.charAt(end - 1)) >= 0) {
      end--;
    }
    return name.substring(0, end);
  }
}
