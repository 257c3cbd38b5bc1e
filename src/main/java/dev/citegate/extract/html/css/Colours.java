package dev.citegate.extract.html.css;

import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** CSS colours in one spelling, so that text can be compared with what is behind it. */
final class Colours {
  static final String WHITE = "#ffffff";
  static final String CLEAR = "transparent";

  /** Like no colour, not even itself: a picture, a variable, or whatever another rule may set. */
  static final String UNKNOWN = "?";

  /** Colours this close in each of red, green and blue cannot be told apart. */
  private static final int LEAST_DIFFERENCE = 6;

  private static final Pattern TRANSPARENT =
      Pattern.compile(
          "none|0 0|transparent|(?:rgb|hsl)a?\\((?:(?:[^,]*+,){3}|[^/]*+/) ?0(?:\\.0*)?%?\\)|#\\w{6}00|#\\w{3}0");
  private static final Pattern RGB =
      Pattern.compile("rgba?\\((\\d{1,3})[, ]+(\\d{1,3})[, ]+(\\d{1,3})(?:, ?1)?\\)");
  private static final Pattern SHORT_HEX = Pattern.compile("#([0-9a-f])([0-9a-f])([0-9a-f])");
  private static final Pattern HEX = Pattern.compile("#[0-9a-f]{6}");
  private static final Pattern NAME = Pattern.compile("(?!currentcolor|revert|initial)[a-z]{3,20}");

  private Colours() {}

  /** Empty for a value that changes nothing. */
  static String of(String written) {
    String value = written.strip().toLowerCase(Locale.ROOT);
    return switch (value) {
      case "", "inherit", "unset" -> "";
      case "white" -> WHITE;
      case "black" -> "#000000";
      default -> respell(value);
    };
  }

  static boolean lookAlike(String one, String other) {
    if (!one.startsWith("#") || !other.startsWith("#")) {
      return one.equals(other) && !one.equals(UNKNOWN);
    }
    for (int at = 1; at < one.length(); at += 2) {
      int difference =
          HexFormat.fromHexDigits(one, at, at + 2) - HexFormat.fromHexDigits(other, at, at + 2);
      if (Math.abs(difference) > LEAST_DIFFERENCE) {
        return false;
      }
    }
    return true;
  }

  private static String respell(String value) {
    if (HEX.matcher(value).matches()) {
      return value;
    }
    if (SHORT_HEX.matcher(value).matches()) {
      return SHORT_HEX.matcher(value).replaceFirst("#$1$1$2$2$3$3");
    }
    if (TRANSPARENT.matcher(value).matches()) {
      return CLEAR;
    }
    Matcher rgb = RGB.matcher(value);
    if (rgb.matches()) {
      return IntStream.rangeClosed(1, rgb.groupCount())
          .mapToObj(
              channel -> HexFormat.of().toHexDigits((byte) Integer.parseInt(rgb.group(channel))))
          .collect(joining("", "#", ""));
    }
    return NAME.matcher(value).matches() ? value : UNKNOWN;
  }
}
