package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.extract.text.TextRun;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The declarations of one rule or {@code style} attribute that bear on what a reader sees. */
record DeclarationBlock(
    Map<String, String> ordinary, Map<String, String> important, Map<String, String> variables) {
  static final DeclarationBlock NONE = new DeclarationBlock(Map.of(), Map.of(), Map.of());

  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:0{0,4}([2-7][0-9a-f])\\s?|(?=\\w))");

  /** Longer values are pictures and formulas, of which only the presence matters. */
  private static final int LONGEST_VALUE = 200;

  private static final Set<String> KEPT =
      Set.of(
          """
          display visibility content-visibility opacity text-indent margin-left position left top \
          right height max-height min-height width max-width min-width flex overflow padding \
          padding-top padding-bottom clip clip-path transform transition animation text-decoration \
          font-size color background background-image background-clip text-shadow color-scheme \
          vertical-align filter scale text-fill text-stroke float gap justify-content \
          flex-direction margin margin-right padding-left padding-right \
          bottom inset margin-top translate zoom z-index line-height rotate letter-spacing mask"""
              .split(" "));

  /** A browser passes over a value that it does not know, so that undoes no hiding. */
  private static final Map<String, Pattern> KNOWN_VALUES =
      Map.of(
          "display",
              known(
                  "(?:-\\w+-)?(?:none|block|inline|flex(?:box)?|grid|table|list-item|flow|contents|ruby|box|math)\\b"),
          "visibility", known("(?:visible|hidden|collapse)$"),
          "opacity", known("[-+]?[\\d.]"));

  /** Among the other parts of {@code font}, such as its weight. */
  private static final Pattern FONT_SIZE =
      Pattern.compile("(?<!\\S)(?:[\\d.]++(?!deg)[a-z%]++|0|inherit)(?!\\S)");

  /** A length in a formula, a line's height or a family's name is not the size. */
  private static final Pattern PAST_FONT_SIZE = Pattern.compile("[(/'\"]");

  /** Among the other parts of {@code background}. */
  private static final Pattern CLIP_TO_TEXT = Pattern.compile("[\\s):]text(?![^\\s,!])");

  static DeclarationBlock parse(String text) {
    if (text.isEmpty()) {
      return NONE;
    }
    String css = withoutComments(text).toLowerCase(Locale.ROOT);
    if (css.contains("\\")) {
      css = ESCAPE.matcher(css).replaceAll(DeclarationBlock::unescape);
    }
    Map<String, String> ordinary = new HashMap<>();
    Map<String, String> important = new HashMap<>();
    Map<String, String> variables = new HashMap<>();
    for (int start = 0; start < css.length(); ) {
      int end = endOfDeclaration(css, start);
      int colon = css.indexOf(':', start, end);
      String name = colon < 0 ? "" : css.substring(start, colon).strip();
      String property = usualName(name);
      if (KEPT.contains(property) || name.startsWith("--")) {
        int bang = css.indexOf('!', colon, end);
        String value =
            TextRun.clip(css.substring(colon + 1, bang < 0 ? end : bang).strip(), LONGEST_VALUE);
        Pattern known = KNOWN_VALUES.get(property);
        if (name.startsWith("--")) {
          variables.put(name, value);
        } else if (known == null || known.matcher(value).lookingAt()) {
          (bang < 0 ? ordinary : important).put(property, usualValue(name, value));
        }
        if (name.equals("background") && CLIP_TO_TEXT.matcher(css).region(colon, end).find()) {
          (bang < 0 ? ordinary : important).put("background-clip", "text");
        }
      }
      start = end + 1;
    }
    return new DeclarationBlock(Map.copyOf(ordinary), Map.copyOf(important), Map.copyOf(variables));
  }

  boolean isEmpty() {
    return ordinary.isEmpty() && important.isEmpty();
  }

  /** What they come to with no other rule beside them. */
  ElementStyle alone() {
    if (important.isEmpty()) {
      return new ElementStyle(ordinary);
    }
    Map<String, String> values = new HashMap<>(ordinary);
    values.putAll(important);
    return new ElementStyle(values);
  }

  /** Properties that override one another share a name. */
  private static String usualName(String property) {
    return switch (property) {
      case "font" -> "font-size";
      case "-webkit-text-fill-color" -> "text-fill";
      case "background-color" -> "background";
      case "-webkit-background-clip" -> "background-clip";
      case "-webkit-text-stroke", "-webkit-text-stroke-width" -> "text-stroke";
      case "column-gap", "grid-gap", "grid-column-gap" -> "gap";
      case "flex-flow" -> "flex-direction";
      case "margin-inline-start" -> "margin-left";
      case "margin-inline", "margin-inline-end" -> "margin-right";
      case "padding-inline-start" -> "padding-left";
      case "padding-inline", "padding-inline-end" -> "padding-right";
      case "text-decoration-line" -> "text-decoration";
      case "animation-name" -> "animation";
      case "transition-property" -> "transition";
      case "flex-grow" -> "flex";
      case "inset-inline-start" -> "left";
      case "inset-block-start" -> "top";
      case "inset-inline-end" -> "right";
      case "inset-block-end" -> "bottom";
      case "block-size" -> "height";
      case "max-block-size" -> "max-height";
      case "inline-size" -> "width";
      case "max-inline-size" -> "max-width";
      case "mask-image", "-webkit-mask", "-webkit-mask-image", "-webkit-mask-box-image" -> "mask";
      case "-webkit-transform" -> "transform";
      case "overflow-x", "overflow-y" -> "overflow";
      case "font-variant-position" -> "vertical-align";
      default -> property;
    };
  }

  private static String usualValue(String name, String value) {
    if (name.equals("font")) {
      Matcher size = FONT_SIZE.matcher(PAST_FONT_SIZE.split(value, 2)[0]);
      return size.find() ? size.group() : "medium";
    }
    if (!Colours.PROPERTIES.contains(usualName(name))) {
      return value;
    }
    String colour = name.startsWith("background") ? Colours.ofPaper(value) : Colours.ofInk(value);
    return colour.equals(Colours.UNKNOWN) && value.contains("(") ? value : colour;
  }

  private static Pattern known(String values) {
    return Pattern.compile(values + "|inherit|initial|unset|revert|\\w+\\(");
  }

  /** A semicolon in a string or in brackets ends nothing. */
  private static int endOfDeclaration(String css, int start) {
    char quote = 0;
    int brackets = 0;
    for (int at = start; at < css.length(); at++) {
      char c = css.charAt(at);
      if (c == '\\') {
        at++;
      } else if (quote != 0) {
        quote = c == quote || c == '\n' ? 0 : quote;
      } else if (c == '"' || c == '\'') {
        quote = c;
      } else if (c == '(' || c == ')') {
        brackets = Math.max(0, brackets + (c == '(' ? 1 : -1));
      } else if (c == ';' && brackets == 0) {
        return at;
      }
    }
    return css.length();
  }

  private static String withoutComments(String css) {
    StringBuilder kept = new StringBuilder();
    int from = 0;
    for (int start = css.indexOf("/*"); start >= 0; start = css.indexOf("/*", from)) {
      kept.append(css, from, start);
      int end = css.indexOf("*/", start + 2);
      from = end < 0 ? css.length() : end + 2;
    }
    return from == 0 ? css : kept.append(css, from, css.length()).toString();
  }

  private static String unescape(MatchResult escape) {
    return escape.group(1) == null
        ? ""
        : Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(escape.group(1))));
  }
}
