package dev.citegate.extract.html.css.value;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.poi.sl.usermodel.PresetColor;

/** CSS colours in one spelling, so that text can be compared with what is behind it. */
public final class Colours {
  public static final String WHITE = "#ffffff";
  public static final String BLACK = "#000000";
  public static final String CURRENT = "currentcolor";
  public static final String CLEAR = "transparent";

  /** Like no colour, not even itself: a picture, a variable, or whatever another rule may set. */
  public static final String UNKNOWN = "?";

  /** The properties whose values are colours. */
  public static final Set<String> PROPERTIES = Set.of("color", "text-fill", "background");

  /** Colours this close are hard to tell apart. */
  private static final int LEAST_SURE_DIFFERENCE = 24;

  /** Colours this close in each of red, green and blue cannot be told apart. */
  private static final int LEAST_DIFFERENCE = 6;

  /** Anything less opaque cannot be read. */
  public static final double FAINTEST_OPACITY = 0.05;

  private static final int FULL = 255;

  private static final Pattern TRANSPARENT =
      Pattern.compile(
          "none|0 0|transparent|(?:rgb|hsl)a?\\((?:(?:[^,]*+,){3}|[^/]*+/) ?0(?:\\.0*)?%?\\)");
  private static final String PART = "(\\d{1,3}+(?:\\.\\d*+)?+|\\.\\d++)(%|deg)?+";
  private static final Pattern FUNCTION =
      Pattern.compile(
          "(rgb|hsl)a?\\( ?%1$s[, ]++%1$s[, ]++%1$s(?:[,/ ]++%1$s)? ?\\)".formatted(PART));
  private static final Pattern SHORT_HEX = Pattern.compile("#[0-9a-f]{3,4}");
  private static final Pattern HEX = Pattern.compile("(#[0-9a-f]{6})([0-9a-f]{2})?");
  private static final Pattern NAME = Pattern.compile("(?!revert|initial)[a-z]{3,20}");

  /** On a light screen, or all along a gradient. */
  private static final Pattern ONE_COLOUR =
      Pattern.compile("light-dark\\( ?([#\\w]++) ?,.*|linear-gradient\\( ?([#\\w]++), ?\\2 ?\\)");

  private static final Pattern NEARLY_WHITE =
      Pattern.compile(
          "(?:okl(?:ab|ch)\\((?:1|0?\\.9[89]\\d*+|(?:100|9[89][\\d.]*+)%)|l(?:ab|ch)\\((?:100|9[89][\\d.]*+)%?) 0(?:\\.0\\d*+)?%? [^/]*");

  private static final Pattern MIX =
      Pattern.compile(
          "color-mix\\( ?in [^,]++,%1$s,%1$s\\)"
              .formatted(" ?([#\\w]++(?:\\([^()]*+\\))?) ?(?:(\\d{1,3})(?:\\.\\d++)?%)? ?"));
  private static final int PREVAILING_PERCENT = 70;
  private static final int FAINTEST_PERCENT = 15;

  private static final Map<String, String> NAMED = named();

  private Colours() {}

  /** Office's preset colours are those of CSS, with three words cut short. */
  private static Map<String, String> named() {
    Map<String, String> named = new HashMap<>();
    for (PresetColor preset : PresetColor.values()) {
      if (preset.ooxmlId != null && preset.color != null) {
        String name =
            preset
                .ooxmlId
                .replaceFirst("^dk", "dark")
                .replaceFirst("^lt", "light")
                .replaceFirst("^med(?!ium)", "medium");
        named.put(
            name.toLowerCase(Locale.ROOT),
            "#" + HexFormat.of().toHexDigits(preset.color.getRGB()).substring(2));
      }
    }
    // Office has this one wrong, and lacks the colours of an empty window.
    named.putAll(Map.of("lightgoldenrodyellow", "#fafad2", "canvas", WHITE, "canvastext", BLACK));
    return Map.copyOf(named);
  }

  /** Of text, which is lost on its own colour however translucent. Empty if it is inherited. */
  public static String ofInk(String written) {
    return of(written, FAINTEST_OPACITY);
  }

  /** Of a background, which is known only if it is opaque. Empty if it is inherited. */
  public static String ofPaper(String written) {
    return of(written, 1);
  }

  private static String of(String written, double leastOpacity) {
    String value = written.strip().toLowerCase(Locale.ROOT);
    return switch (value) {
      case "", "inherit", "unset" -> "";
      default -> respell(NAMED.getOrDefault(value.replace("grey", "gray"), value), leastOpacity);
    };
  }

  /** Like those, but a notation that is not understood is at least alike to itself. */
  public static String comparable(String written, boolean paper) {
    Matcher plain = ONE_COLOUR.matcher(written);
    if (plain.matches()) {
      return comparable(plain.group(plain.group(1) == null ? 2 : 1), paper);
    }
    if (written.startsWith("color-mix(") || (!paper && written.matches("\\w++\\( ?from .*"))) {
      return mainPart(written, paper);
    }
    if (NEARLY_WHITE.matcher(written).matches()) {
      return WHITE;
    }
    String colour = paper ? ofPaper(written) : ofInk(written);
    return colour.equals(UNKNOWN)
            && written.matches("(?:ok)?l(?:ab|ch)\\([^/]*|(?:color|hwb)\\([^/]*")
        ? written.replace('(', ' ')
        : colour;
  }

  /** A mixture counts as the colour that prevails in it. If none does, it may hide any text. */
  private static String mainPart(String written, boolean paper) {
    Matcher mix = MIX.matcher(written);
    if (mix.matches() && (mix.group(2) == null || mix.group(4) == null)) {
      int first =
          mix.group(2) != null
              ? Integer.parseInt(mix.group(2))
              : mix.group(4) != null ? 100 - Integer.parseInt(mix.group(4)) : 50;
      if (mix.group(3).equals(CLEAR)) {
        return first >= (paper ? PREVAILING_PERCENT : FAINTEST_PERCENT)
            ? comparable(mix.group(1), paper)
            : CLEAR;
      }
      if (Math.max(first, 100 - first) >= PREVAILING_PERCENT) {
        return comparable(mix.group(first >= PREVAILING_PERCENT ? 1 : 3), paper);
      }
    }
    return paper ? CURRENT : CLEAR;
  }

  public static boolean lookAlike(String one, String other) {
    return areWithin(LEAST_DIFFERENCE, one, other);
  }

  public static boolean areClose(String one, String other) {
    return areWithin(LEAST_SURE_DIFFERENCE, one, other);
  }

  private static boolean areWithin(int most, String one, String other) {
    if (!one.startsWith("#") || !other.startsWith("#")) {
      return one.equals(other) && !one.equals(UNKNOWN);
    }
    for (int at = 1; at < one.length(); at += 2) {
      int difference =
          HexFormat.fromHexDigits(one, at, at + 2) - HexFormat.fromHexDigits(other, at, at + 2);
      if (Math.abs(difference) > most) {
        return false;
      }
    }
    return true;
  }

  private static String respell(String value, double leastOpacity) {
    if (TRANSPARENT.matcher(value).matches()) {
      return CLEAR;
    }
    Matcher hex = HEX.matcher(inHex(value));
    if (!hex.matches()) {
      return NAME.matcher(value).matches() ? value : UNKNOWN;
    }
    double opacity =
        hex.group(2) == null ? 1 : (double) HexFormat.fromHexDigits(hex.group(2)) / FULL;
    return opacity < FAINTEST_OPACITY ? CLEAR : opacity < leastOpacity ? UNKNOWN : hex.group(1);
  }

  /** With two digits for each of red, green, blue and any opacity; or else as it is. */
  private static String inHex(String value) {
    if (SHORT_HEX.matcher(value).matches()) {
      return value.replaceAll("\\w", "$0$0");
    }
    Matcher function = FUNCTION.matcher(value);
    if (!function.matches()) {
      return value;
    }
    DoubleStream channels =
        function.group(1).equals("rgb")
            ? IntStream.range(0, 3).mapToDouble(index -> share(function, index, FULL))
            : fromHsl(share(function, 0, 360), share(function, 1, 100), share(function, 2, 100));
    return DoubleStream.concat(channels, DoubleStream.of(share(function, 3, 1)))
        .mapToObj(share -> HexFormat.of().toHexDigits((byte) Math.round(share * FULL)))
        .collect(joining("", "#", ""));
  }

  /** One of a function's arguments, from 0 to 1. An opacity that is left out is 1. */
  private static double share(Matcher function, int index, int whole) {
    String number = function.group(2 + 2 * index);
    boolean percent = "%".equals(function.group(3 + 2 * index));
    return number == null ? 1 : Math.min(1, Double.parseDouble(number) / (percent ? 100 : whole));
  }

  /** Red, green and blue, by the formula of CSS Color 4, which counts hue in twelfths of a turn. */
  private static DoubleStream fromHsl(double hue, double saturation, double lightness) {
    double swing = saturation * Math.min(lightness, 1 - lightness);
    return DoubleStream.of(0, 8, 4)
        .map(start -> (start + 12 * hue) % 12)
        .map(turn -> lightness - swing * Math.clamp(Math.min(turn - 3, 9 - turn), -1, 1));
  }
}
