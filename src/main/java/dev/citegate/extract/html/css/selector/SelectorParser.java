package dev.citegate.extract.html.css.selector;

import dev.citegate.extract.html.css.selector.Selector.Attribute;
import dev.citegate.extract.html.css.selector.Selector.Changeable;
import dev.citegate.extract.html.css.selector.Selector.Choice;
import dev.citegate.extract.html.css.selector.Selector.Compound;
import dev.citegate.extract.html.css.selector.Selector.Condition;
import dev.citegate.extract.html.css.selector.Selector.Name;
import dev.citegate.extract.html.css.selector.Selector.Position;
import dev.citegate.extract.html.css.selector.Selector.Relation;
import dev.citegate.extract.html.css.selector.Selector.Tag;
import dev.citegate.extract.html.css.selector.Selector.Undecided;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads selectors. One that is malformed, or selects a pseudo-element, selects no text and is left
 * out. A first line or letter is undecided, since only a layout shows which text it is.
 */
public final class SelectorParser {
  private static final int LONGEST = 2000;
  private static final int MAX_COMPOUNDS = 32;
  private static final int MAX_NESTING = 6;
  private static final Pattern ATTRIBUTE =
      Pattern.compile(
          "\\s*+([\\w:-]++)\\s*+(?:([~|^$*]?=)\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|(\\S++))\\s*+[is]?\\s*+)?");
  private static final Pattern NTH = Pattern.compile("(?:([-+]?)(\\d{0,6})n)?([-+]?\\d{1,6})?");
  private static final Pattern LEADING_COMBINATOR = Pattern.compile("(^|,)\\s*+[>+~]");

  /** Pseudo-classes for what a reader or a script does, and browsers' own. */
  private static final Pattern STATE =
      Pattern.compile(
          "hover|active|focus.*|target.*|visited|checked|indeterminate|.*open|modal|fullscreen|disabled|.*valid|placeholder-shown|autofill|defined|host.*|-.*");

  private static final Pattern HEX_ESCAPE = Pattern.compile("([0-9a-fA-F]{1,4}) ?");

  /** The classes and ids of one style sheet, so that it keeps each once. */
  public static final class Names {
    private final Map<String, Name> byText = new HashMap<>();
  }

  private final String text;
  private final int nesting;
  private final Map<String, Name> names;
  private int at;

  private SelectorParser(String text, int nesting, Map<String, Name> names) {
    this.text = text;
    this.nesting = nesting;
    this.names = names;
  }

  /** Hands on each selector of a list. */
  public static void parse(String list, Names names, Consumer<Selector> each) {
    parse(list, 0, names.byText, each);
  }

  private static void parse(
      String list, int nesting, Map<String, Name> names, Consumer<Selector> each) {
    for (int start = 0; start < list.length() && nesting <= MAX_NESTING; ) {
      int end = find(list, start, ',');
      Selector selector =
          end - start > LONGEST
              ? null
              : new SelectorParser(list.substring(start, end).strip(), nesting, names).selector();
      if (selector != null) {
        each.accept(selector);
      }
      start = end + 1;
    }
  }

  /** The next {@code wanted} that is outside brackets, or else the end. */
  private static int find(String text, int from, char wanted) {
    int depth = 0;
    for (int i = from; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == wanted && depth == 0) {
        return i;
      } else if (c == '\\') {
        i++;
      } else if (c == '(' || c == '[') {
        depth++;
      } else if (c == ')' || c == ']') {
        depth--;
      }
    }
    return text.length();
  }

  private @Nullable Selector selector() {
    List<Compound> compounds = new ArrayList<>();
    Relation relation = Relation.ANCESTOR;
    while (at < text.length()) {
      int start = at;
      List<Condition> conditions = new ArrayList<>();
      while (at < text.length() && !isCombinator(text.charAt(at))) {
        if (!readCondition(conditions)) {
          return null;
        }
      }
      if (at == start || compounds.size() == MAX_COMPOUNDS) {
        return null;
      }
      compounds.add(new Compound(List.copyOf(conditions), relation));
      relation = relation();
    }
    return compounds.isEmpty() ? null : new Selector(List.copyOf(compounds.reversed()));
  }

  private static boolean isCombinator(char c) {
    return c <= ' ' || c == '>' || c == '+' || c == '~';
  }

  private Relation relation() {
    Relation relation = Relation.ANCESTOR;
    for (; at < text.length() && isCombinator(text.charAt(at)); at++) {
      relation =
          switch (text.charAt(at)) {
            case '>' -> Relation.PARENT;
            case '+' -> Relation.PREVIOUS_SIBLING;
            case '~' -> Relation.EARLIER_SIBLING;
            default -> relation;
          };
    }
    return relation;
  }

  private boolean readCondition(List<Condition> conditions) {
    char sign = text.charAt(at++);
    switch (sign) {
      case '*' -> {}
      case '.', '#' ->
          conditions.add(names.computeIfAbsent(sign + identifier(), SelectorParser::name));
      case '[' -> conditions.add(attribute(upTo(']')));
      case ':' -> {
        return readPseudoClass(conditions);
      }
      default -> {
        at--;
        String tag = identifier();
        conditions.add(new Tag(tag.toLowerCase(Locale.ROOT)));
        return !tag.isEmpty();
      }
    }
    return true;
  }

  private static Name name(String text) {
    return new Name(
        text,
        text.startsWith("#") ? ScriptedNames.Use.FIXED : ScriptedNames.ofClass(text.substring(1)));
  }

  private static Condition attribute(String inside) {
    Matcher form = ATTRIBUTE.matcher(inside);
    if (!form.matches()) {
      return Undecided.WHOLLY;
    }
    String name = form.group(1).toLowerCase(Locale.ROOT);
    String value =
        Stream.of(form.group(3), form.group(4), form.group(5))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse("");
    return ScriptedNames.isState(name, value)
        ? new Changeable()
        : new Attribute(name, Objects.requireNonNullElse(form.group(2), ""), value);
  }

  private boolean readPseudoClass(List<Condition> conditions) {
    at += text.regionMatches(true, at, ":first-l", 0, ":first-l".length()) ? 1 : 0;
    String name = identifier().toLowerCase(Locale.ROOT);
    String argument = "";
    if (text.startsWith("(", at)) {
      at++;
      argument = upTo(')');
    }
    boolean ofType = name.endsWith("-of-type");
    switch (name) {
      case "", "before", "after", "empty" -> {
        return false;
      }
      case "root" -> conditions.add(new Tag("html"));
      case "is", "where", "not" -> conditions.add(choice(name, argument));
      case "first-child", "first-of-type" -> conditions.add(new Position(0, 1, false, ofType));
      case "last-child", "last-of-type" -> conditions.add(new Position(0, 1, true, ofType));
      case "nth-child", "nth-of-type", "nth-last-child", "nth-last-of-type" ->
          conditions.add(position(argument, name.contains("last"), ofType));
      case "only-child", "only-of-type" ->
          conditions.addAll(
              List.of(new Position(0, 1, false, ofType), new Position(0, 1, true, ofType)));
      case "has" -> conditions.add(has(argument));
      default ->
          conditions.add(STATE.matcher(name).matches() ? new Changeable() : Undecided.WHOLLY);
    }
    return true;
  }

  private Condition has(String list) {
    List<Selector> needs = new ArrayList<>();
    parse(LEADING_COMBINATOR.matcher(list).replaceAll("$1"), nesting + 1, names, needs::add);
    return new Undecided(needs, list.contains("+") || list.contains("~"));
  }

  private Condition choice(String name, String list) {
    List<Selector> options = new ArrayList<>();
    parse(list, nesting + 1, names, options::add);
    int specificity =
        name.equals("where") ? 0 : options.stream().mapToInt(Selector::specificity).max().orElse(0);
    return options.isEmpty()
        ? new Changeable()
        : new Choice(options, name.equals("not"), specificity);
  }

  private static Condition position(String argument, boolean fromEnd, boolean ofType) {
    Matcher form =
        NTH.matcher(argument.replace(" ", "").replace("odd", "2n+1").replace("even", "2n"));
    if (!form.matches()) {
      return Undecided.WHOLLY;
    }
    int step =
        form.group(2) == null
            ? 0
            : Integer.parseInt(form.group(1) + (form.group(2).isEmpty() ? "1" : form.group(2)));
    return new Position(
        step, form.group(3) == null ? 0 : Integer.parseInt(form.group(3)), fromEnd, ofType);
  }

  private String upTo(char closing) {
    int end = find(text, at, closing);
    String inside = text.substring(at, end);
    at = end + 1;
    return inside;
  }

  private String identifier() {
    StringBuilder name = new StringBuilder();
    while (at < text.length()) {
      char c = text.charAt(at);
      if (c == '\\' && at + 1 < text.length()) {
        Matcher hex = HEX_ESCAPE.matcher(text).region(at + 1, text.length());
        boolean coded = hex.lookingAt();
        name.append(coded ? (char) HexFormat.fromHexDigits(hex.group(1)) : text.charAt(at + 1));
        at = coded ? hex.end() : at + 2;
      } else if (Character.isLetterOrDigit(c) || c == '-' || c == '_' || c > '~') {
        name.append(c);
        at++;
      } else {
        break;
      }
    }
    return name.toString();
  }
}
