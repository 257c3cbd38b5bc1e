package dev.citegate.extract.html.css;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * A CSS selector of tags, classes, ids and attribute names. Unlike jsoup's, it goes back only to
 * the last descendant step, so a page cannot make it take exponential time.
 *
 * @param steps the compounds, from the subject outwards
 */
record Selector(List<Step> steps, boolean childlessOnly) {
  /** A compound, such as {@code div.note}. An {@code immediate} one is the parent of the last. */
  record Step(List<String> parts, boolean immediate) {}

  private static final Pattern PLAIN = Pattern.compile("[\\w\\s.#>\\[\\]-]{1,200}");
  private static final Pattern SPACE = Pattern.compile("\\s+");
  private static final Pattern PART = Pattern.compile("(?=[.#\\[])");

  /** Null for any other selector. */
  static @Nullable Selector parse(String text) {
    if (!PLAIN.matcher(text).matches()) {
      return null;
    }
    List<Step> steps = new ArrayList<>();
    boolean immediate = false;
    for (String word : List.of(SPACE.split(text.replace(">", " > ").strip(), -1)).reversed()) {
      if (!word.equals(">")) {
        steps.add(new Step(List.of(PART.split(word.replace("]", ""), -1)), immediate));
      }
      immediate = word.equals(">");
    }
    return steps.isEmpty() ? null : new Selector(steps, false);
  }

  /** A tag, or a class, id or attribute with its sign, that every match has. */
  String name() {
    return steps.getFirst().parts().getLast();
  }

  boolean isOneName() {
    return steps.size() == 1 && steps.getFirst().parts().size() == 1;
  }

  /** For a style that children commonly undo, such as a font size of zero. */
  Selector childless() {
    return new Selector(steps, true);
  }

  boolean matches(Element element, ClassLists classes) {
    if (!has(element, steps.getFirst(), classes)
        || (childlessOnly && element.firstElementChild() != null)) {
      return false;
    }
    int next = 1;
    int lastFree = 0;
    Element lastFreeMatch = null;
    for (Element outer = element.parent();
        outer != null && next < steps.size();
        outer = outer.parent()) {
      Step step = steps.get(next);
      if (has(outer, step, classes)) {
        if (!step.immediate()) {
          lastFree = next;
          lastFreeMatch = outer;
        }
        next++;
      } else if (step.immediate()) {
        if (lastFreeMatch == null) {
          return false;
        }
        // That step may match again further out, under the right parent.
        next = lastFree;
        outer = lastFreeMatch;
      }
    }
    return next == steps.size();
  }

  private static boolean has(Element element, Step step, ClassLists classes) {
    for (String part : step.parts()) {
      String name = part.isEmpty() ? "" : part.substring(1);
      boolean has =
          switch (part.isEmpty() ? ' ' : part.charAt(0)) {
            // Scripts take no-js and v-cloak off, and VisibilityRules has already judged "hidden".
            case '.' -> !name.equals("no-js") && classes.has(element, name);
            case '[' -> !name.endsWith("cloak") && !name.equals("hidden") && element.hasAttr(name);
            case '#' -> element.id().equals(name);
            default -> element.nameIs(part.toLowerCase(Locale.ROOT));
          };
      if (!has) {
        return false;
      }
    }
    return true;
  }
}
