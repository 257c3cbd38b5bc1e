package dev.citegate.extract.html.css.value;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The number that a CSS value starts with. For any other value it is NaN, which fails every
 * comparison.
 */
public record Length(double number, String unit) {
  public static final int USUAL_FONT_PIXELS = 16;
  private static final double PIXELS_PER_POINT = 4.0 / 3;

  /** Scripts set the root's size, often to 100 pixels. No other unit is larger. */
  private static final int LARGEST_UNIT_PIXELS = 100;

  private static final int PIXELS_PER_SCREEN_UNIT = 12;

  private static final Length NONE = new Length(Double.NaN, "");
  private static final Pattern FORM =
      Pattern.compile("([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:e[-+]?\\d++)?)([a-z%]*+)");

  public static Length of(String value) {
    if (value.isEmpty()) {
      return NONE;
    }
    Matcher form = FORM.matcher(value);
    return form.lookingAt() ? new Length(Double.parseDouble(form.group(1)), form.group(2)) : NONE;
  }

  /** Roughly. A percentage is of a box whose size is not known, so only zero has a value. */
  public double pixels() {
    return switch (unit) {
      case "", "px" -> number;
      case "pt" -> number * PIXELS_PER_POINT;
      case "%" -> number == 0 ? 0 : Double.NaN;
      default -> number * USUAL_FONT_PIXELS;
    };
  }

  /** Roughly, on a desktop screen and where 100% is {@code whole}. */
  public double onScreen(double whole) {
    if (unit.equals("%")) {
      return number * whole / 100;
    }
    return unit.contains("v") ? number * PIXELS_PER_SCREEN_UNIT : pixels();
  }

  /** As a font size, inside text of the {@code inherited} size. */
  public double fontPixels(double inherited) {
    if (Double.isNaN(number)) {
      return USUAL_FONT_PIXELS;
    }
    return switch (unit) {
      case "", "px", "pt" -> pixels();
      case "em" -> number * inherited;
      case "%" -> number * inherited / 100;
      default -> Math.min(USUAL_FONT_PIXELS, number * LARGEST_UNIT_PIXELS);
    };
  }
}
