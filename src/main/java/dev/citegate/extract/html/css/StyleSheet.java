package dev.citegate.extract.html.css;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/**
 * The rules in a page's own style elements that hide things. An element that another rule can
 * reveal (an inactive tab, a menu on hover, a wide-screen column) is one that a reader can see. As
 * in a browser, a rule undoes only the properties that it sets.
 */
public final class StyleSheet {
  /** Hides what it selects for as long as any of its {@code properties} stands. */
  private record Rule(Selector selector, List<String> properties, int rank) {
    boolean yieldsTo(@Nullable Style inline, String property) {
      return inline != null
          && !inline.get(property).isEmpty()
          && (rank < IMPORTANT || inline.isImportant());
    }
  }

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
  private static final int MAX_KEPT = 200_000;
  private static final int MAX_NESTING = 4;

  /** An ordinary rule ranks by its place in the page, and these rank above any. */
  private static final int CONDITIONAL = Integer.MAX_VALUE;

  private static final int IMPORTANT = CONDITIONAL - 1;

  private final Map<String, List<Rule>> hiding = new HashMap<>();

  /** The highest rank among the rules that reveal, by {@link #key}. */
  private final Map<String, Integer> revealing = new HashMap<>();

  /** Whether the page has any, in itself or in a file. */
  public final boolean present;

  private final ClassLists classLists = new ClassLists();
  private final Deadline deadline;
  private int place;
  private int hidingRules;

  public StyleSheet(Document page, Deadline deadline) {
    this.deadline = deadline;
    Elements sheets = page.select("style, link[rel*=stylesheet]");
    present = !sheets.isEmpty();
    for (Element style : sheets) {
      if (style.closest("noscript, template") == null) {
        read(Style.withoutComments(style.data()), MediaScope.ofMedia(style.attr("media")));
      }
    }
  }

  /** {@code displayed} is the element's own style, if that displays it. */
  Visibility of(Element element, List<String> classes, @Nullable Style displayed) {
    if (hiding.isEmpty()) {
      return Visibility.SHOWN;
    }
    List<String> names = namesOf(element, classes);
    Map<String, Integer> ranks = new HashMap<>();
    Set<String> standing = new HashSet<>();
    for (Rule rule : rulesFor(element, names)) {
      for (String property : rule.properties()) {
        int byNames = ranks.computeIfAbsent(property, unused -> revealingRank(names, property));
        // A rule for a bare tag, such as a reset, undoes only other rules for that tag.
        int bySameName = revealingRank(List.of(rule.selector().name()), property);
        if (rule.rank() > Math.max(byNames, bySameName) && !rule.yieldsTo(displayed, property)) {
          standing.add(property);
        }
      }
    }
    return Visibility.hiddenBy(standing);
  }

  /** Its classes, id and attributes, as {@link Selector#name} writes them. */
  private static List<String> namesOf(Element element, List<String> classes) {
    List<String> names = new ArrayList<>();
    classes.forEach(name -> names.add("." + name));
    if (element.attributesSize() > 0) {
      names.add("#" + element.id());
      element.attributes().forEach(attribute -> names.add("[" + attribute.getKey()));
    }
    return names;
  }

  private List<Rule> rulesFor(Element element, List<String> names) {
    List<Rule> rules = new ArrayList<>();
    Set<String> allNames = new HashSet<>(names);
    allNames.add(element.normalName());
    for (String name : allNames) {
      for (Rule rule : hiding.getOrDefault(name, List.of())) {
        deadline.check();
        if (rule.selector().matches(element, classLists)) {
          rules.add(rule);
        }
      }
    }
    return rules;
  }

  private int revealingRank(List<String> names, String property) {
    int rank = -1;
    for (String name : names) {
      rank = Math.max(rank, revealing.getOrDefault(key(name, property), -1));
    }
    return rank;
  }

  private static String key(String name, String property) {
    return property + " " + name;
  }

  /** Takes each innermost block for a rule, within the scopes of the blocks around it. */
  private void read(String css, MediaScope outermost) {
    MediaScope[] scopes = new MediaScope[MAX_NESTING];
    scopes[0] = outermost;
    int depth = 0;
    int start = 0;
    String prelude = null;
    for (int i = 0; i < css.length(); i++) {
      char c = css.charAt(i);
      if (c == '{') {
        String before = css.substring(start, i);
        prelude = before.substring(before.lastIndexOf(';') + 1).strip();
        if (++depth < MAX_NESTING) {
          scopes[depth] = scopes[depth - 1].and(MediaScope.ofBlock(prelude));
        }
        start = i + 1;
      } else if (c == '}' && depth > 0) {
        if (--depth < MAX_NESTING && prelude != null && scopes[depth] != MediaScope.NEVER) {
          deadline.check();
          readRule(prelude, css.substring(start, i).toLowerCase(Locale.ROOT), scopes[depth]);
        }
        prelude = null;
        start = i + 1;
      }
    }
  }

  private void readRule(String selectors, String declarations, MediaScope scope) {
    boolean tiny = declarations.contains("font-size") && NO_SIZE.matcher(declarations).find();
    if (!tiny && TELLING.stream().noneMatch(declarations::contains)) {
      return;
    }
    Style style = new Style(declarations);
    List<String> properties = style.hidingProperties();
    place++;
    if (!properties.isEmpty()) {
      int rank = style.isImportant() ? IMPORTANT : place;
      hide(selectors, scope, selector -> new Rule(selector, properties, rank));
    } else if (tiny || style.hasClearInk()) {
      List<String> inherited = List.of(tiny ? "font-size" : "color");
      hide(selectors, scope, selector -> new Rule(selector.childless(), inherited, place));
    } else if (style.reveals()) {
      reveal(selectors, style.overrides(), scope == MediaScope.ALWAYS && !style.isImportant());
    }
  }

  private void hide(String selectors, MediaScope scope, Function<Selector, Rule> rule) {
    if (scope != MediaScope.ALWAYS) {
      return;
    }
    for (String text : selectors.split(",", -1)) {
      Selector selector = Selector.parse(text);
      if (selector != null) {
        List<Rule> rules = hiding.computeIfAbsent(selector.name(), name -> new ArrayList<>());
        if (rules.size() < MAX_RULES_PER_NAME) {
          rules.add(rule.apply(selector));
          hidingRules++;
          refuseTooMany();
        }
      }
    }
  }

  private void reveal(String selectors, List<String> properties, boolean ordinary) {
    for (String text : selectors.split(",", -1)) {
      if (text.contains(":before") || text.contains(":after")) {
        continue;
      }
      Selector selector = Selector.parse(text);
      int rank = ordinary && selector != null && selector.isOneName() ? place : CONDITIONAL;
      for (String name : subjectNames(text.strip())) {
        properties.forEach(property -> revealing.merge(key(name, property), rank, Math::max));
        refuseTooMany();
      }
    }
  }

  /** A selector of a few characters takes a few hundred bytes to keep. */
  private void refuseTooMany() {
    if (hidingRules + revealing.size() > MAX_KEPT) {
      throw new Failure(
          ErrorCode.EXTRACTION_FAILURE,
          "The document has more than " + MAX_KEPT + " style rules that hide or reveal.");
    }
  }

  private static List<String> subjectNames(String selector) {
    int subject = Math.max(selector.lastIndexOf(' '), selector.lastIndexOf('>')) + 1;
    List<String> names =
        NAME.matcher(selector.substring(subject))
            .results()
            .map(name -> name.group().replace("\\", ""))
            .toList();
    // "div.open" says nothing of other divs.
    boolean tagged = names.size() > 1 && Character.isLetter(names.getFirst().charAt(0));
    return tagged ? names.subList(1, names.size()) : names;
  }
}
