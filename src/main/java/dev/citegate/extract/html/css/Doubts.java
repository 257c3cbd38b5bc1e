package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.extract.html.css.value.Length;
import dev.citegate.extract.html.css.value.Sums;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/**
 * Finds text that may be hidden, among the text that is not surely so. To know would take a layout
 * and the page's scripts, so it is enough that the worst reading of the rules could hide it.
 */
final class Doubts {
  /** A box that is moved this far may be off the screen. */
  private static final int FAR_PIXELS = 900;

  private static final int SMALLEST_SURE_PIXELS = 6;
  private static final double FAINTEST_SURE_OPACITY = 0.15;

  private static final List<String> OFFSETS = List.of("left", "top", "right", "bottom", "inset");
  private static final List<String> MARGINS =
      List.of("margin", "margin-left", "margin-top", "padding-left", "translate");
  private static final List<String> SIZES =
      List.of("height", "max-height", "width", "max-width", "line-height");

  /** Their values decide alone whether text is seen, so each must be understood. */
  private static final List<String> DECISIVE =
      List.of("display", "visibility", "opacity", "font-size");

  /** A sum that failed, or a function that is neither a sum nor a variable. */
  private static final Pattern NOT_UNDERSTOOD =
      Pattern.compile("NaN|^(?!var|calc|min|max|clamp)[a-z-]++\\(");

  private static final Pattern CLIPPED =
      Pattern.compile(
          "(?:inset\\((?:[4-9]\\d|100)%|inset\\(.*100%|(?:circle|ellipse)\\(0|polygon\\([0 ,%px]*+\\))");

  private static final Pattern PARTS = Pattern.compile("[\\s,()]+");

  /** Edge on, flattened, blurred or faded. */
  private static final Pattern DISTORTED =
      Pattern.compile(
          "rotate[xy]\\(-?(?:90|270)deg|matrix(?:3d)?\\(0[ ,]++0,|scale3d\\(0[ ,]|blur\\((?:[3-9]|\\d\\d)|opacity\\((?:0?\\.0|\\d%)");

  /** What an element passes on to those inside it. */
  private record State(boolean boxInDoubt, TextAppearance appearance) {}

  private final State ofPage;
  private final Cascade cascade;
  private final FoldedPanels panels;
  private final Set<String> fadesOut;
  private final Variables variables;
  private final IdentityHashMap<Element, State> states = new IdentityHashMap<>();

  /** {@code fadesOut} are the names of the animations that end out of sight. */
  Doubts(Cascade cascade, FoldedPanels panels, Set<String> fadesOut, boolean allSheetsRead) {
    String ink = allSheetsRead ? Colours.BLACK : Colours.UNKNOWN;
    ofPage =
        new State(
            false, new TextAppearance(Length.USUAL_FONT_PIXELS, ink, "", Colours.WHITE, false));
    this.cascade = cascade;
    this.panels = panels;
    this.fadesOut = fadesOut;
    variables = new Variables(cascade::variable);
  }

  /** Of the text directly inside the element. */
  boolean mayBeHidden(Element element) {
    State state = stateOf(element);
    return state.boxInDoubt()
        || state.appearance().fontPixels() < SMALLEST_SURE_PIXELS
        || state.appearance().isFaint();
  }

  /** Whether the style could take an element's box out of sight. */
  static boolean mayHide(ElementStyle style) {
    if (style.values().isEmpty()) {
      return false;
    }
    boolean clips = style.isSet("overflow") && !style.get("overflow").equals("visible");
    return style.visibility() != Visibility.SHOWN
        || style.isFaintOrScaledAway()
        || Length.of(style.get("opacity")).onScreen(1) < FAINTEST_SURE_OPACITY
        || Length.of(style.get("zoom")).onScreen(1) < FAINTEST_SURE_OPACITY
        || DECISIVE.stream()
            .anyMatch(
                property ->
                    style.isSet(property) && NOT_UNDERSTOOD.matcher(style.get(property)).find())
        || (style.isPositioned() && OFFSETS.stream().anyMatch(property -> isFar(style, property)))
        || (style.isPositioned() && Length.of(style.get("z-index")).number() < 0)
        || MARGINS.stream().anyMatch(property -> isFar(style, property))
        || Length.of(style.get("letter-spacing")).pixels() <= -SMALLEST_SURE_PIXELS
        || Length.of(style.get("scale")).onScreen(1) < FAINTEST_SURE_OPACITY
        || (style.get("font-size").endsWith("vw")
            && Length.of(style.get("font-size")).onScreen(0) < SMALLEST_SURE_PIXELS)
        || style.get("rotate").matches("[xy] -?(?:90|270)deg")
        || isFar(style, "transform")
        || isFar(style, "text-indent")
        || (clips && SIZES.stream().anyMatch(property -> isTiny(style, property)))
        || (style.isPositioned() && style.get("clip").startsWith("rect"))
        || style.get("mask").contains("(")
        || CLIPPED.matcher(style.get("clip-path")).lookingAt()
        || DISTORTED.matcher(style.get("transform") + style.get("filter")).find();
  }

  /** The parser bounds the depth of this recursion. */
  private State stateOf(@Nullable Element element) {
    if (element == null) {
      return ofPage;
    }
    State state = states.get(element);
    if (state == null) {
      state = inside(stateOf(element.parent()), element);
      states.put(element, state);
    }
    return state;
  }

  private State inside(State outer, Element element) {
    if (outer.boxInDoubt()) {
      return outer;
    }
    // Pages hide their whole body until a script has run, and a panel until it is opened.
    boolean whole = element.nameIs("html") || element.nameIs("body");
    for (ElementStyle written : cascade.worstStylesOf(element)) {
      ElementStyle style = resolved(written, element, outer.appearance());
      if (whole || !(mayHide(style) || fadesOut(style)) || panels.canBeOpened(element)) {
        return new State(false, outer.appearance().atWorst(element, style));
      }
    }
    return new State(true, outer.appearance());
  }

  private ElementStyle resolved(ElementStyle style, Element element, TextAppearance outer) {
    if (style.values().isEmpty()) {
      return style;
    }
    Map<String, String> values = new HashMap<>(style.values());
    values.replaceAll(
        (property, written) -> {
          if (!written.contains("(")) {
            return written;
          }
          String value = variables.substitute(written, element);
          double whole =
              property.equals("font-size") ? outer.fontPixels() : Media.WIDTHS.getFirst();
          return Colours.PROPERTIES.contains(property)
              ? Colours.comparable(Sums.workOut(value, 1), property.equals("background"))
              : Sums.workOut(value, whole);
        });
    return new ElementStyle(values);
  }

  private boolean fadesOut(ElementStyle style) {
    return style.isSet("animation")
        && !style.get("animation").contains("infinite")
        && PARTS.splitAsStream(style.get("animation")).anyMatch(fadesOut::contains);
  }

  /** A share of up to a half centres a box, and a share of its own size only moves it aside. */
  private static boolean isFar(ElementStyle style, String property) {
    if (!style.isSet(property)) {
      return false;
    }
    double whole =
        OFFSETS.contains(property) || property.equals("text-indent")
            ? Media.WIDTHS.getFirst()
            : FAR_PIXELS / 2.0;
    return Arrays.stream(PARTS.split(style.get(property)))
        .anyMatch(part -> Math.abs(Length.of(part).onScreen(whole)) >= FAR_PIXELS);
  }

  private static boolean isTiny(ElementStyle style, String property) {
    Length size = Length.of(style.get(property));
    boolean lines = property.equals("line-height") && size.unit().isEmpty();
    return size.onScreen(FAR_PIXELS) * (lines ? Length.USUAL_FONT_PIXELS : 1) < SMALLEST_SURE_PIXELS
        && Stream.of("min-height", "min-width", "flex")
            .noneMatch(other -> Length.of(style.get(other)).number() > 0);
  }
}
