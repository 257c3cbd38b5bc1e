package dev.citegate.extract.html;

import dev.citegate.extract.html.Visibility.Sight;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * The rules in a page's own style elements that hide things. An element that another rule can
 * reveal (an inactive tab, a menu on hover, a wide-screen column) is one that a reader can see.
 */
final class StyleSheet {
  private record Rule(Selector selector, Sight sight, int order) {}

  private static final Pattern UNCONDITIONAL =
      Pattern.compile("(?:@media\\s+)?(?:only\\s+)?(?:all|screen|)|@layer.*");
  private static final Pattern NAME = Pattern.compile("[.#](?:[\\w-]|\\\\.){1,100}");
  private static final List<String> TELLING =
      List.of("display", "visibility", "opacity", "clip", "-99", "-100", "line-through");
  private static final Pattern NO_SIZE = Pattern.compile("font-size: ?[01](?:px)?+(?![.\\w])");
  private static final int MAX_RULES_PER_NAME = 32;

  private final Map<String, List<Rule>> hiding = new HashMap<>();

  /** The place of the last rule that shows elements of a name; the highest if it is conditional. */
  private final Map<String, Integer> showing = new HashMap<>();

  private int order;

  StyleSheet(Document page, Deadline deadline) {
    for (Element style : page.getElementsByTag("style")) {
      if (style.closest("noscript, template") == null && !style.attr("media").equals("print")) {
        read(Style.withoutComments(style.data()), isUnconditional(style.attr("media")), deadline);
      }
    }
  }

  Sight of(Element element, List<String> classes) {
    if (hiding.isEmpty()) {
      return Sight.SHOWN;
    }
    List<String> names = new ArrayList<>();
    classes.forEach(name -> names.add("." + name));
    names.add("#" + element.id());
    int lastShown = -1;
    for (String name : names) {
      lastShown = Math.max(lastShown, showing.getOrDefault(name, -1));
    }
    for (String name : names) {
      for (Rule rule : hiding.getOrDefault(name, List.of())) {
        if (rule.order() > lastShown && rule.selector().matches(element)) {
          return rule.sight();
        }
      }
    }
    return Sight.SHOWN;
  }

  private void read(String css, boolean unconditional, Deadline deadline) {
    List<String> open = new ArrayList<>();
    int start = 0;
    boolean innermost = false;
    for (int i = 0; i < css.length(); i++) {
      char c = css.charAt(i);
      if (c == '{') {
        String prelude = css.substring(start, i);
        open.add(prelude.substring(prelude.lastIndexOf(';') + 1).strip());
        innermost = true;
        start = i + 1;
      } else if (c == '}' && !open.isEmpty()) {
        String selectors = open.removeLast();
        if (innermost && open.size() < 4) {
          deadline.check();
          rule(selectors, css.substring(start, i).toLowerCase(Locale.ROOT), open, unconditional);
        }
        innermost = false;
        start = i + 1;
      }
    }
  }

  private void rule(String selectors, String declarations, List<String> around, boolean always) {
    boolean tiny = declarations.contains("font-size") && NO_SIZE.matcher(declarations).find();
    if ((!tiny && TELLING.stream().noneMatch(declarations::contains))
        || around.contains("@media print")) {
      return;
    }
    Style style = new Style(declarations);
    Sight sight = Visibility.of(style);
    boolean unconditional = always && around.stream().allMatch(StyleSheet::isUnconditional);
    order++;
    for (String text : selectors.split(",", -1)) {
      Selector selector = Selector.parse(text);
      if (sight != Sight.SHOWN || tiny) {
        if (selector != null && unconditional) {
          hide(sight == Sight.SHOWN ? selector.childless() : selector, sight);
        }
      } else if (style.shows() && !text.contains(":before") && !text.contains(":after")) {
        boolean plain = unconditional && selector != null && selector.isOneName();
        show(text.strip(), plain ? order : Integer.MAX_VALUE);
      }
    }
  }

  private void hide(Selector selector, Sight sight) {
    List<Rule> rules = hiding.computeIfAbsent(selector.name(), name -> new ArrayList<>());
    if (rules.size() < MAX_RULES_PER_NAME) {
      rules.add(new Rule(selector, sight == Sight.SHOWN ? Sight.OMITTED : sight, order));
    }
  }

  private void show(String selector, int place) {
    int subject = Math.max(selector.lastIndexOf(' '), selector.lastIndexOf('>')) + 1;
    for (Matcher name = NAME.matcher(selector.substring(subject)); name.find(); ) {
      showing.merge(name.group().replace("\\", ""), place, Math::max);
    }
  }

  private static boolean isUnconditional(String condition) {
    return condition.isEmpty() || UNCONDITIONAL.matcher(condition).matches();
  }
}
