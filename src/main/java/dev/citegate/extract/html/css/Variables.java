package dev.citegate.extract.html.css;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Puts values in the place of {@code var()}. Only the variables that are asked for are looked up.
 */
final class Variables {
  /** For a value that is too long or too roundabout to follow. */
  static final String NOT_FOLLOWED = "NaN";

  private static final String START = "var(";
  private static final int LONGEST = 400;
  private static final int DEEPEST = 16;

  private record Use(String name, Element element) {}

  private final BiFunction<String, Element, @Nullable String> declared;
  private final Map<Use, String> known = new HashMap<>();

  /** {@code declared} gives what an element itself sets a variable to. */
  Variables(BiFunction<String, Element, @Nullable String> declared) {
    this.declared = declared;
  }

  /** Empty if it needs a variable that is not set, which makes a browser drop the declaration. */
  String substitute(String value, Element element) {
    return substitute(value, element, 0);
  }

  private String substitute(String value, Element element, int depth) {
    StringBuilder done = new StringBuilder();
    int from = 0;
    for (int start = value.indexOf(START); start >= 0; start = value.indexOf(START, from)) {
      int end = closingBracket(value, start);
      if (end < 0 || depth > DEEPEST || done.length() > LONGEST) {
        return NOT_FOLLOWED;
      }
      String[] nameAndFallback = value.substring(start + START.length(), end).split(",", 2);
      String own = valueOf(nameAndFallback[0].strip(), element, depth);
      if (own.isEmpty() && nameAndFallback.length == 1) {
        return "";
      }
      done.append(value, from, start)
          .append(own.isEmpty() ? substitute(nameAndFallback[1].strip(), element, depth + 1) : own);
      from = end + 1;
    }
    return done.append(value, from, value.length()).toString();
  }

  private String valueOf(String name, Element element, int depth) {
    for (Element above = element; above != null; above = above.parent()) {
      String written = declared.apply(name, above);
      if (written != null && !written.equals("inherit")) {
        Use use = new Use(name, above);
        if (known.putIfAbsent(use, "") == null && !written.equals("initial")) {
          known.put(use, substitute(written, above, depth + 1));
        }
        return known.getOrDefault(use, "");
      }
    }
    return "";
  }

  private static int closingBracket(String value, int from) {
    int open = 0;
    for (int at = from; at < value.length(); at++) {
      open += value.charAt(at) == '(' ? 1 : 0;
      if (value.charAt(at) == ')' && --open == 0) {
        return at;
      }
    }
    return -1;
  }
}
