package dev.citegate.extract.html.css;

import static java.util.stream.Collectors.joining;

import dev.citegate.extract.html.css.StyleSheet.Import;
import dev.citegate.extract.html.css.StyleSheet.StyleRule;
import dev.citegate.extract.html.css.selector.Selector;
import dev.citegate.extract.html.css.selector.SelectorParser;
import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a style sheet in one pass. */
final class StyleSheetParser {
  /** Blocks that are nested deeper are passed over. */
  private static final int MAX_NESTING = 8;

  /** A nested rule repeats its parent's selectors, so it is read only under short ones. */
  private static final int LONGEST_PARENT = 300;

  private static final int MAX_IMPORTS = 32;
  private static final Pattern IMPORT =
      Pattern.compile(
          "(?is)@import\\s*+(?:url\\(\\s*+)?+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s)]++))\\s*+\\)?+"
              + "\\s*+(?:layer(?:\\([^)]*+\\))?+)?+(.*)");
  private static final Pattern KEYFRAMES =
      Pattern.compile("(?i)@[\\w-]{0,8}keyframes\\s++([\\w-]++)");
  private static final Pattern PROPERTY = Pattern.compile("(?i)@property\\s++(--\\S++)");
  private static final Pattern NOT_INHERITED = Pattern.compile("inherits\\s*+:\\s*+false");
  private static final Pattern LAST_FRAME = Pattern.compile("(?i)\\bto\\b|100%");
  private static final Pattern AT_RULE = Pattern.compile("(?s)@([\\w-]*+)\\s*+(.*)");

  /** What the statements of a block stand under. Outside any rule, {@code selectors} is empty. */
  private record Scope(String selectors, Media media, boolean layered) {
    Scope within(Media narrower) {
      return new Scope(selectors, media.and(narrower), layered);
    }
  }

  private final String css;
  private final Deadline deadline;
  private final List<StyleRule> rules = new ArrayList<>();
  private final List<Import> imports = new ArrayList<>();
  private final Set<String> fadesOut = new HashSet<>();
  private final SelectorParser.Names names = new SelectorParser.Names();
  private final StringBuilder statement = new StringBuilder();
  private int at;
  private int size;

  StyleSheetParser(String css, Deadline deadline) {
    this.css = css;
    this.deadline = deadline;
  }

  StyleSheet parse() {
    while (at < css.length()) {
      readBlock(new Scope("", Media.ALWAYS, false), 0);
    }
    return new StyleSheet(rules, imports, fadesOut, size);
  }

  private void readBlock(Scope scope, int depth) {
    StringBuilder declarations = new StringBuilder();
    List<Selector> selectors = null;
    for (char end = ';'; end != '}'; ) {
      end = readStatement();
      if (end == '{') {
        selectors = addRules(scope, declarations, selectors);
        String prelude = statement.toString().replace("<!--", "").strip();
        Scope inner = open(prelude, scope);
        Matcher animation = KEYFRAMES.matcher(prelude);
        Matcher property = PROPERTY.matcher(prelude);
        if (property.matches()) {
          readProperty(property.group(1), scope);
        } else if (animation.matches()) {
          readAnimation(animation.group(1).toLowerCase(Locale.ROOT));
        } else if (depth < MAX_NESTING && inner.media().possibly() != 0) {
          readBlock(inner, depth + 1);
        } else {
          skipBlock();
        }
      } else if (depth == 0) {
        readImport(statement.toString().replace("<!--", "").strip());
      } else {
        declarations.append(statement).append(';');
      }
    }
    addRules(scope, declarations, selectors);
  }

  /** A variable's initial value is the weakest of rules. */
  private void readProperty(String name, Scope scope) {
    String block = blockText().toLowerCase(Locale.ROOT);
    String value =
        DeclarationBlock.parse(block.replace("initial-value", "--")).variables().get("--");
    if (value != null) {
      String holders = NOT_INHERITED.matcher(block).find() ? "*" : ":where(html)";
      addRules(
          new Scope(holders, scope.media(), true), new StringBuilder(name + ":" + value), null);
    }
  }

  private String blockText() {
    int start = at;
    skipBlock();
    return css.substring(start, Math.max(start, at - 1));
  }

  private void readAnimation(String name) {
    while (readStatement() == '{') {
      boolean last = LAST_FRAME.matcher(statement).find();
      String block = blockText();
      DeclarationBlock frame = DeclarationBlock.parse(last ? block : "");
      ElementStyle end = frame.alone();
      if ((Doubts.mayHide(end) || end.ink().equals(Colours.CLEAR) || !frame.variables().isEmpty())
          && fadesOut.add(name)) {
        StyleSheet.refuseIfTooLarge(++size);
      }
    }
  }

  private void skipBlock() {
    for (int depth = 1; depth > 0 && at < css.length(); ) {
      char end = readStatement();
      depth += end == '{' ? 1 : end == '}' ? -1 : 0;
    }
  }

  private static Scope open(String prelude, Scope outer) {
    if (!prelude.startsWith("@")) {
      String parent = outer.selectors();
      if (parent.length() > LONGEST_PARENT
          || (!parent.isEmpty() && prelude.length() > LONGEST_PARENT)) {
        return outer.within(Media.NEVER);
      }
      return new Scope(
          parent.isEmpty() ? prelude : nest(prelude, parent), outer.media(), outer.layered());
    }
    Matcher rule = AT_RULE.matcher(prelude.toLowerCase(Locale.ROOT));
    boolean repeatsLongParent = outer.selectors().length() > LONGEST_PARENT;
    return switch (rule.matches() && !repeatsLongParent ? rule.group(1) : "") {
      case "media" -> outer.within(Media.of(rule.group(2)));
      case "supports" ->
          outer.within(rule.group(2).contains("not") ? Media.SOMETIMES : Media.ALWAYS);
      case "layer" -> new Scope(outer.selectors(), outer.media(), true);
      case "container", "scope" -> outer.within(Media.SOMETIMES);
      default -> outer.within(Media.NEVER);
    };
  }

  private static String nest(String selectors, String parent) {
    String whole = parent.contains(",") ? ":is(" + parent + ")" : parent;
    return Arrays.stream(selectors.split(",", -1))
        .map(
            selector ->
                selector.contains("&") ? selector.replace("&", whole) : whole + " " + selector)
        .collect(joining(","));
  }

  private void readImport(String text) {
    Matcher form = IMPORT.matcher(text);
    if (imports.size() < MAX_IMPORTS && form.matches()) {
      Media media = Media.of(form.group(4));
      Stream.of(form.group(1), form.group(2), form.group(3))
          .filter(href -> href != null && media.possibly() != 0)
          .forEach(href -> imports.add(new Import(href, media)));
    }
  }

  /**
   * Empties {@code text}. Returns the scope's selectors if they have been parsed, since nested
   * rules may part a block's declarations any number of times.
   */
  private @Nullable List<Selector> addRules(
      Scope scope, StringBuilder text, @Nullable List<Selector> parsed) {
    deadline.check();
    DeclarationBlock declarations = DeclarationBlock.parse(text.toString());
    text.setLength(0);
    if (declarations.isEmpty() && declarations.variables().isEmpty()) {
      return parsed;
    }
    boolean altersText = declarations.alone().mayAlterText();
    size += declarations.variables().size();
    Consumer<Selector> addRule =
        selector -> {
          size += selector.size();
          StyleSheet.refuseIfTooLarge(size);
          rules.add(
              new StyleRule(selector, declarations, scope.media(), scope.layered(), altersText));
        };
    if (parsed != null) {
      parsed.forEach(addRule);
      return parsed;
    }
    List<Selector> selectors = new ArrayList<>();
    SelectorParser.parse(scope.selectors(), names, addRule.andThen(selectors::add));
    return selectors;
  }

  /** Reads on to a brace or semicolon, and returns it. The end of the sheet closes every block. */
  private char readStatement() {
    statement.setLength(0);
    while (at < css.length()) {
      int start = at;
      char c = css.charAt(at++);
      switch (c) {
        case '{', '}', ';' -> {
          return c;
        }
        case '\\' -> at = Math.min(css.length(), at + 1);
        case '"', '\'' -> passOver(c);
        case '(' -> {
          if (css.startsWith("url", start - "url".length())
              && !css.startsWith("\"", at)
              && !css.startsWith("'", at)) {
            passOver(')');
          }
        }
        case '/' -> {
          if (css.startsWith("*", at)) {
            int end = css.indexOf("*/", at + 1);
            at = end < 0 ? css.length() : end + 2;
            start = at;
          }
        }
        default -> {}
      }
      statement.append(css, start, at);
    }
    return '}';
  }

  /** A string that is left open ends with its line. */
  private void passOver(char closing) {
    while (at < css.length() && css.charAt(at) != closing && css.charAt(at) != '\n') {
      at += css.charAt(at) == '\\' ? 2 : 1;
    }
    at = Math.min(css.length(), at + 1);
  }
}
