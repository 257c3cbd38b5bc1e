package dev.citegate.extract.html.css;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CSS declarations, read only for whether they keep text from the reader. */
public final class Style {
  private static final Pattern ESCAPE =
      Pattern.compile("\\\\(?:0{0,4}([2-7][0-9a-f])\\s?|(?=\\w))");
  private static final Pattern LENGTH =
      Pattern.compile("([-+]?(?:\\d++\\.?\\d*+|\\.\\d++))([a-z%]*+)");
  private static final Pattern CLIPPED_AWAY =
      Pattern.compile(
          "rect\\((?:[01](?:px)?[ ,]*+){4}\\)|inset\\((?:50|100)%\\)|circle\\(0\\w*\\)");
  private static final Pattern CLEAR =
      Pattern.compile("transparent|(?:rgb|hsl)a?\\((?:[^,]*+,){3} ?0(?:\\.0*)?\\)|#\\w{6}00");
  private static final Pattern SHRUNK = Pattern.compile("scale[xy]?\\(0[,)]");
  private static final Set<String> CAN_HIDE =
      Set.of(
          """
          display visibility content-visibility opacity text-indent margin-left left top right \
          height max-height width max-width clip clip-path transform text-decoration \
          text-decoration-line font-size color"""
              .split(" "));
  private static final int OFF_SCREEN_PIXELS = -900;
  private static final int SMALLEST_LEGIBLE_PIXELS = 3;

  private final Map<String, String> values = new HashMap<>();
  private final Map<String, String> important = new HashMap<>();

  public Style(String declarations) {
    String css = withoutComments(declarations).toLowerCase(Locale.ROOT);
    if (css.contains("\\")) {
      css = ESCAPE.matcher(css).replaceAll(Style::unescape);
    }

    for (String declaration : css.split(";", -1)) {
      int colon = declaration.indexOf(':');
      if (colon > 0) {
        int bang = declaration.indexOf('!', colon);
        String value = declaration.substring(colon + 1, bang < 0 ? declaration.length() : bang);
        (bang < 0 ? values : important).put(declaration.substring(0, colon).strip(), value.strip());
      }
    }
    values.putAll(important);
  }

  static String withoutComments(String css) {
    StringBuilder kept = new StringBuilder();
    int from = 0;
    for (int start = css.indexOf("/*"); start >= 0; start = css.indexOf("/*", from)) {
      kept.append(css, from, start);
      int end = css.indexOf("*/", start + 2);
      from = end < 0 ? css.length() : end + 2;
    }
    return from == 0 ? css : kept.append(css, from, css.length()).toString();
  }

  /** It is of the kind that opens a tab or a menu. */
  boolean reveals() {
    return !get("display").isEmpty()
        || get("visibility").equals("visible")
        || pixels("opacity") > 0;
  }

  public boolean startsLine() {
    return switch (get("display")) {
      case "block", "flex", "grid", "list-item", "table", "table-cell" -> true;
      default -> false;
    };
  }

  String get(String property) {
    return values.getOrDefault(property, "");
  }

  Visibility visibility() {
    return Visibility.hiddenBy(hidingProperties());
  }

  /** Each of these alone keeps the element from the reader, until another style sets it again. */
  List<String> hidingProperties() {
    return values.keySet().stream().filter(this::hidesBy).toList();
  }

  /** The properties that it sets, of those by which another style may have hidden the element. */
  List<String> overrides() {
    return values.keySet().stream().filter(CAN_HIDE::contains).toList();
  }

  private boolean hidesBy(String property) {
    String value = get(property);
    return switch (property) {
      case "display" -> value.equals("none");
      case "visibility" -> value.equals("hidden") || value.equals("collapse");
      case "content-visibility" -> value.equals("hidden");
      case "opacity" -> isTransparent();
      case "text-indent" -> toPixels(value) < OFF_SCREEN_PIXELS;
      case "margin-left" -> toPixels(value) < 2 * OFF_SCREEN_PIXELS;
      case "left", "top" -> isPositioned() && toPixels(value) < OFF_SCREEN_PIXELS;
      case "right" -> isPositioned() && toPixels(value) < 2 * OFF_SCREEN_PIXELS;
      case "height", "max-height", "width", "max-width" -> cutsOff() && toPixels(value) <= 1;
      case "clip", "clip-path" -> matches(CLIPPED_AWAY, property);
      case "transform" -> matches(SHRUNK, property);
      case "text-decoration", "text-decoration-line" -> value.contains("line-through");
      default -> false;
    };
  }

  /** What is about to slide or fade into view does not count. */
  private boolean isTransparent() {
    return pixels("opacity") < 0.05
        && !get("transform").contains("translate")
        && get("animation").isEmpty()
        && get("animation-name").isEmpty();
  }

  /** Whether text is large enough to read. A child can set a size of its own again. */
  boolean hasLegibleSize(boolean inherited) {
    String size = get("font-size").isEmpty() ? get("font") : get("font-size");
    if (size.isEmpty()) {
      return inherited;
    }
    boolean relative = size.endsWith("%") || (size.endsWith("em") && !size.endsWith("rem"));
    return (inherited || !relative) && !(toPixels(size) < SMALLEST_LEGIBLE_PIXELS);
  }

  /** Unless the background is what paints the letters. */
  boolean hasClearInk() {
    return matches(CLEAR, "color")
        && !get("background-clip").equals("text")
        && !get("-webkit-background-clip").equals("text");
  }

  String background() {
    return get("background-image") + get("background") + get("background-color");
  }

  /** It would override a style sheet's {@code display: none}. */
  boolean isDisplayed() {
    return startsLine() || get("display").startsWith("inline");
  }

  boolean isImportant() {
    return important.containsKey("display") || important.containsKey("visibility");
  }

  private boolean isPositioned() {
    return !get("position").isEmpty() && !get("position").equals("static");
  }

  /** Embeds keep their proportions by padding a box of no height, and folded panels slide open. */
  private boolean cutsOff() {
    return (get("overflow").equals("hidden") || get("overflow").equals("clip"))
        && get("transition").isEmpty()
        && !(pixels("padding-bottom") > 0 || pixels("padding-top") > 0);
  }

  private boolean matches(Pattern pattern, String property) {
    String value = get(property);
    return !value.isEmpty() && pattern.matcher(value).lookingAt();
  }

  private double pixels(String property) {
    return toPixels(get(property));
  }

  /** NaN, which fails every comparison, for anything but a plain length. */
  private static double toPixels(String value) {
    if (value.isEmpty()) {
      return Double.NaN;
    }
    Matcher length = LENGTH.matcher(value);
    if (!length.lookingAt()) {
      return Double.NaN;
    }
    double unit =
        switch (length.group(2)) {
          case "", "px" -> 1;
          case "pt" -> 4.0 / 3;
          case "%" -> 0.16;
          default -> 16;
        };
    return Double.parseDouble(length.group(1)) * unit;
  }

  private static String unescape(MatchResult escape) {
    return escape.group(1) == null
        ? ""
        : Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16)));
  }
}
