package dev.citegate.extract.html;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A CSS selector of tags, classes and ids. Unlike jsoup's, it matches in one pass up the tree, so a
 * page cannot make it slow; to that end it reads "child of" as "inside".
 *
 * @param steps the parts of each compound, the subject's first
 */
record Selector(List<List<String>> steps, boolean childlessOnly) {
  private static final Pattern PLAIN = Pattern.compile("[\\w\\s.#>-]{1,200}");
  private static final Pattern COMBINATOR = Pattern.compile("[\\s>]+");
  private static final Pattern PART = Pattern.compile("(?=[.#])");

  /** Null for any other selector, and for one whose subject has no class or id. */
  static @Nullable Selector parse(String text) {
    if (!PLAIN.matcher(text).matches()) {
      return null;
    }
    List<List<String>> steps = new ArrayList<>();
    for (String compound : COMBINATOR.split(text.strip(), -1)) {
      steps.addFirst(List.of(PART.split(compound, -1)));
    }
    Selector selector = new Selector(steps, false);
    String name = selector.name();
    return name.length() > 1 && (name.startsWith(".") || name.startsWith("#")) ? selector : null;
  }

  /** A class or id, with its sign, that every match has. */
  String name() {
    return steps.getFirst().getLast();
  }

  boolean isOneName() {
    return steps.size() == 1 && steps.getFirst().size() == 1;
  }

  /** For a style that children commonly undo, such as a font size of zero. */
  Selector childless() {
    return new Selector(steps, true);
  }

  boolean matches(Element element) {
    if (!has(element, steps.getFirst()) || (childlessOnly && element.firstElementChild() != null)) {
      return false;
    }
    int step = 1;
    for (Element outer = element.parent(); outer != null && step < steps.size(); ) {
      step += has(outer, steps.get(step)) ? 1 : 0;
      outer = outer.parent();
    }
    return step == steps.size();
  }

  private static boolean has(Element element, List<String> parts) {
    for (String part : parts) {
      boolean has =
          part.startsWith(".")
              // A script takes this class off before a reader sees the page.
              ? !part.equals(".no-js") && element.hasClass(part.substring(1))
              : part.startsWith("#")
                  ? element.id().equals(part.substring(1))
                  : element.normalName().equalsIgnoreCase(part);
      if (!has) {
        return false;
      }
    }
    return true;
  }
}
