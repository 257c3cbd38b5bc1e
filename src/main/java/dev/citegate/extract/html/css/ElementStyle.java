package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Colours;
import dev.citegate.extract.html.css.value.Length;
import dev.citegate.extract.text.Shift;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values of an element's properties, read for what they do to its text. */
record ElementStyle(Map<String, String> values) {
  static final double SMALLEST_LEGIBLE_PIXELS = 3;

  private static final Pattern CLIPPED_AWAY =
      Pattern.compile(
          "rect\\((?:[01](?:px)?[ ,]*+){4}\\)|inset\\((?:50|100)%\\)|circle\\(0\\w*\\)");

  /** A factor under 0.05. */
  private static final String NEXT_TO_NOTHING =
      "(?<![\\d.])(?:0?\\.0[0-4]\\d*+|0(?:\\.0)?)(?![\\d.])";

  private static final Pattern SCALED_AWAY = Pattern.compile("^(?:[\\d.]++ )?" + NEXT_TO_NOTHING);
  private static final Pattern TRANSFORMED_AWAY =
      Pattern.compile(
          "scale[xy]?\\((?:[\\d.]++, ?)?" + NEXT_TO_NOTHING + "|translate[xy]?\\(-\\d{4,}px");
  private static final Pattern FILTERED_AWAY =
      Pattern.compile("(?<![\\w=.])opacity\\(" + NEXT_TO_NOTHING);
  private static final int OFF_SCREEN_PIXELS = -900;

  /** Page columns are set with negative margins of up to a page's width. */
  private static final int FAR_OFF_SCREEN_PIXELS = 2 * OFF_SCREEN_PIXELS;

  /** Text for screen readers is kept in a box of one pixel. */
  private static final int MOST_PIXELS_OF_NO_ROOM = 1;

  String get(String property) {
    return values.getOrDefault(property, "");
  }

  /** Of the element's box, and so of all inside it. */
  Visibility visibility() {
    if (values.isEmpty()) {
      return Visibility.SHOWN;
    }
    if (get("display").equals("none")) {
      return Visibility.REMOVED;
    }
    boolean hidden =
        get("visibility").equals("hidden")
            || get("visibility").equals("collapse")
            || get("content-visibility").equals("hidden")
            || (isFaint() && !fadesIn())
            || pixels("text-indent") < OFF_SCREEN_PIXELS
            || pixels("margin-left") < FAR_OFF_SCREEN_PIXELS
            || (isPositioned() && isFarOff())
            || (hasNoRoom() && cutsOff())
            || matches(CLIPPED_AWAY, "clip")
            || matches(CLIPPED_AWAY, "clip-path")
            || ((matches(TRANSFORMED_AWAY, "transform") || matches(SCALED_AWAY, "scale"))
                && !growsIn())
            || isStruckOut();
    return hidden ? Visibility.OMITTED : Visibility.SHOWN;
  }

  /** Whether it may hide or shift text, alone or with other rules. Most styles cannot. */
  boolean mayAlterText() {
    return visibility() != Visibility.SHOWN
        || isFarOff()
        || hasNoRoom()
        || fontPixels(Length.USUAL_FONT_PIXELS) < SMALLEST_LEGIBLE_PIXELS
        || ink().equals(Colours.CLEAR)
        || fill().equals(Colours.CLEAR)
        || Colours.lookAlike(ink(), paper().isEmpty() ? Colours.WHITE : paper())
        || shift() != null;
  }

  boolean setsAppearance() {
    return values.containsKey("color")
        || values.containsKey("text-fill")
        || values.containsKey("background")
        || values.containsKey("font-size");
  }

  boolean isStruckOut() {
    return get("text-decoration").contains("line-through");
  }

  boolean startsLine() {
    return switch (get("display")) {
      case "block", "flex", "grid", "list-item", "table", "table-cell" -> true;
      default -> false;
    };
  }

  /** It would override a style sheet's {@code display: none}. */
  boolean isDisplayed() {
    return startsLine() || get("display").startsWith("inline");
  }

  boolean isPositioned() {
    return isSet("position") && !get("position").equals("static");
  }

  /** Icons and boxes are aligned to the top too, so that counts only for smaller type. */
  @Nullable Shift shift() {
    String alignment = get("vertical-align");
    if (alignment.equals("super") || alignment.equals("sub")) {
      return alignment.equals("super") ? Shift.RAISED : Shift.LOWERED;
    }
    if (startsLine() || !(fontPixels(Length.USUAL_FONT_PIXELS) < Length.USUAL_FONT_PIXELS)) {
      return null;
    }
    boolean raised =
        alignment.endsWith("top")
            || Length.of(alignment).number() > 0
            || (get("position").equals("relative") && Length.of(get("top")).number() < 0);
    return raised ? Shift.RAISED : null;
  }

  double fontPixels(double inherited) {
    String size = get("font-size");
    return size.isEmpty() || size.equals("inherit")
        ? inherited
        : Length.of(size).fontPixels(inherited);
  }

  /**
   * The text's colour, or empty if it is inherited. A background or outline may paint the letters.
   */
  String ink() {
    return paintsLetters() || isSet("text-shadow") ? Colours.UNKNOWN : colour("color");
  }

  /** A colour that takes the place of the {@link #ink}, or empty if it is inherited. */
  String fill() {
    return isSet("text-fill") && (paintsLetters() || isSet("text-shadow"))
        ? Colours.UNKNOWN
        : colour("text-fill");
  }

  /** With a background or an outline, which shows in its children's letters too. */
  boolean paintsLetters() {
    return get("background-clip").contains("text")
        || (isSet("text-stroke") && pixels("text-stroke") != 0);
  }

  /** The colour behind the text, or empty if the parent's shows through. */
  String paper() {
    if (isSet("background-image") || get("color-scheme").contains("dark")) {
      return Colours.UNKNOWN;
    }
    return get("background").equals(Colours.CLEAR) ? "" : colour("background");
  }

  /** Whether or not an animation may bring it in. */
  boolean isFaintOrScaledAway() {
    return isFaint() || matches(TRANSFORMED_AWAY, "transform") || matches(SCALED_AWAY, "scale");
  }

  private String colour(String property) {
    String colour = get(property);
    if (colour.equals(Colours.CURRENT) && !property.equals("background")) {
      return "";
    }
    return colour.contains("(") ? Colours.UNKNOWN : colour;
  }

  private boolean isFaint() {
    Length opacity = Length.of(get("opacity"));
    return opacity.number() / (opacity.unit().equals("%") ? 100 : 1) < Colours.FAINTEST_OPACITY
        || matches(FILTERED_AWAY, "filter");
  }

  private boolean fadesIn() {
    return get("transform").contains("translate") || isSet("animation") || isSet("transition");
  }

  /** A closed menu or tooltip has a transition too, but is scaled away before all else. */
  private boolean growsIn() {
    return isSet("animation")
        || (isSet("transition") && !TRANSFORMED_AWAY.matcher(get("transform")).lookingAt());
  }

  private boolean isFarOff() {
    return pixels("left") < OFF_SCREEN_PIXELS
        || pixels("top") < OFF_SCREEN_PIXELS
        || pixels("right") < FAR_OFF_SCREEN_PIXELS;
  }

  private boolean hasNoRoom() {
    return pixels("height") <= MOST_PIXELS_OF_NO_ROOM
        || pixels("max-height") <= MOST_PIXELS_OF_NO_ROOM
        || pixels("width") <= MOST_PIXELS_OF_NO_ROOM
        || pixels("max-width") <= MOST_PIXELS_OF_NO_ROOM;
  }

  /** Embeds and columns get their size in other ways, and folded panels slide open. */
  private boolean cutsOff() {
    return (get("overflow").equals("hidden") || get("overflow").equals("clip"))
        && !isSet("transition")
        && Stream.of("padding", "padding-top", "padding-bottom", "min-height", "min-width", "flex")
            .noneMatch(property -> Length.of(get(property)).number() > 0);
  }

  boolean isSet(String property) {
    return !get(property).isEmpty() && !get(property).equals("none");
  }

  private boolean matches(Pattern pattern, String property) {
    return isSet(property) && pattern.matcher(get(property)).find();
  }

  private double pixels(String property) {
    return Length.of(get(property)).pixels();
  }
}
