package dev.citegate.extract.html.css;

import dev.citegate.extract.html.css.value.Length;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How an element's box stands among its neighbours. Room is in pixels, roughly.
 *
 * @param arrangesChildren each element or stretch of text directly inside it is a box of its own
 * @param gap the room between such boxes
 */
public record Placement(
    Flow flow, boolean arrangesChildren, double gap, double roomBefore, double roomAfter) {

  /** What the box does to the line that it stands in. */
  public enum Flow {
    INLINE,
    /** It stays in the line, whatever blocks it holds. */
    INLINE_BOX,
    /** It stands at the line's start, as a drop capital does. */
    FLOAT,
    BLOCK
  }

  /** For room that is there, but whose size is not known. */
  public static final double SOME_ROOM = 1;

  private static final Pattern SPACE = Pattern.compile("\\s+");

  static Placement of(ElementStyle style) {
    String display = style.get("display");
    boolean spread =
        display.equals("grid")
            || style.get("flex-direction").contains("column")
            || style.get("justify-content").startsWith("space-");
    String[] gaps = SPACE.split(style.get("gap"), -1);
    double gap = Math.max(room(gaps[gaps.length - 1]), display.endsWith("grid") ? SOME_ROOM : 0);
    boolean sized =
        Stream.of("width", "min-width", "flex")
            .anyMatch(name -> Length.of(style.get(name)).number() > 0);
    return new Placement(
        flowOf(style),
        display.endsWith("flex") || display.endsWith("grid"),
        spread ? Double.POSITIVE_INFINITY : gap,
        room(style, "margin", "left") + room(style, "padding", "left"),
        room(style, "margin", "right") + room(style, "padding", "right") + (sized ? SOME_ROOM : 0));
  }

  private static Flow flowOf(ElementStyle style) {
    if (style.get("float").equals("left") || style.get("float").equals("inline-start")) {
      return Flow.FLOAT;
    }
    if (style.startsLine()) {
      return Flow.BLOCK;
    }
    return style.get("display").startsWith("inline-") ? Flow.INLINE_BOX : Flow.INLINE;
  }

  private static double room(ElementStyle style, String property, String side) {
    String own = style.get(property + "-" + side);
    if (!own.isEmpty()) {
      return room(own);
    }
    // Top, right, bottom and left, where one that is left out is like its opposite.
    String[] sides = SPACE.split(style.get(property), -1);
    return room(sides[side.equals("left") && sides.length > 3 ? 3 : Math.min(1, sides.length - 1)]);
  }

  private static double room(String value) {
    double pixels = Length.of(value).pixels();
    if (Double.isNaN(pixels)) {
      return value.matches("|normal|initial|unset|inherit") ? 0 : SOME_ROOM;
    }
    return Math.max(0, pixels);
  }
}
