package dev.citegate.extract.html;

import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;

/**
 * The rules in a page's own style elements that hide things. An element that another rule can
 * reveal (an inactive tab, a menu on hover, a wide-screen column) is one that a reader can see.
 */
final class StyleSheet {
  private record Rule(Selector selector, Sight sight, int order) {}

  private static final Pattern UNCONDITIONAL =
      Pattern.compile("(?:@media\\s+)?(?:only\\s+)?(?:all|screen|)|@layer.*");
  private static final Pattern NAME = Pattern.compile("(?:^|[.#\\[])(?:[\\w-]|\\\\.){1,100}");

  /** Most rules hold none of these, and need not be parsed. */
  private static final List<String> TELLING =
      List.of(
          "display",
          "visibility",
          "opacity",
          "clip",
          ":-",
          ": -",
          "overflow",
          "transparent",
          "line-through");

  private static final Pattern NO_SIZE = Pattern.compile("font-size: ?[01](?:px)?+(?![.\\w])");
  private static final int MAX_RULES_PER_NAME = 32;

  /** Places in the order of rules that come after every ordinary one. */
  private static final int CONDITIONAL = Integer.MAX_VALUE;

  private static final int IMPORTANT = CONDITIONAL - 1;

  private final Map<String, List<Rule>> hiding = new HashMap<>();

  /** The place of the last rule that shows elements of a name; the highest if it is conditional. */
  private final Map<String, Integer> showing = new HashMap<>();

  /** Whether the page has any, in itself or in a file. */
  final boolean present;

  private final Deadline deadline;
  private int order;

  StyleSheet(Document page, Deadline deadline) {
    this.deadline = deadline;
    Elements sheets = page.select("style, link[rel*=stylesheet]");
    present = !sheets.isEmpty();
    for (Element style : sheets) {
      if (style.closest("noscript, template") == null && !style.attr("media").equals("print")) {
        read(Style.withoutComments(style.data()), isUnconditional(style.attr("media")));
      }
    }
  }

  Sight of(Element element, List<String> classes) {
    if (hiding.isEmpty()) {
      return Sight.SHOWN;
    }
    List<String> names = new ArrayList<>();
    classes.forEach(name -> names.add("." + name));
    names.add(element.normalName());
    if (element.attributesSize() > 0) {
      names.add("#" + element.id());
      element.attributes().forEach(attribute -> names.add("[" + attribute.getKey()));
    }
    int lastShown = -1;
    for (String name : names) {
      if (!name.equals(element.normalName())) {
        lastShown = Math.max(lastShown, showing.getOrDefault(name, -1));
      }
    }
    for (String name : names) {
      for (Rule rule : hiding.getOrDefault(name, List.of())) {
        deadline.check();
        if (rule.order() > Math.max(lastShown, showing.getOrDefault(name, -1))
            && rule.selector().matches(element)) {
          return rule.sight();
        }
      }
    }
    return Sight.SHOWN;
  }

  private void read(String css, boolean unconditional) {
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
    Sight sight = style.sight();
    boolean unconditional = always && around.stream().allMatch(StyleSheet::isUnconditional);
    order++;
    for (String text : selectors.split(",", -1)) {
      Selector selector = Selector.parse(text);
      if (sight != Sight.SHOWN || tiny || style.hasClearInk()) {
        if (selector != null && unconditional) {
          hide(
              sight == Sight.SHOWN
                  ? new Rule(selector.childless(), Sight.OMITTED, order)
                  : new Rule(selector, sight, style.isImportant() ? IMPORTANT : order));
        }
      } else if (style.reveals() && !text.contains(":before") && !text.contains(":after")) {
        boolean plain = unconditional && selector != null && selector.isOneName();
        show(text.strip(), plain && !style.isImportant() ? order : CONDITIONAL);
      }
    }
  }

  private void hide(Rule rule) {
    List<Rule> rules = hiding.computeIfAbsent(rule.selector().name(), name -> new ArrayList<>());
    if (rules.size() < MAX_RULES_PER_NAME) {
      rules.add(rule);
    }
  }

  private void show(String selector, int place) {
    int subject = Math.max(selector.lastIndexOf(' '), selector.lastIndexOf('>')) + 1;
    List<String> names =
        NAME.matcher(selector.substring(subject)).results().map(MatchResult::group).toList();
    // "div.open" says nothing of other divs.
    for (String name :
        names.size() > 1 && Character.isLetter(names.getFirst().charAt(0))
            ? names.subList(1, names.size())
            : names) {
      showing.merge(name.replace("\\", ""), place, Math::max);
    }
  }

  private static boolean isUnconditional(String condition) {
    return condition.isEmpty() || UNCONDITIONAL.matcher(condition).matches();
  }
}
