package dev.citegate.language.english;

import dev.citegate.language.Figure;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Units of measure, each as a multiple of one base unit of its dimension. */
final class Units {
  record Unit(String dimension, double factor) {}

  private static final Map<String, Unit> BY_NAME = new HashMap<>();

  static {
    add("length", 0.001, "mm millimetre millimeter");
    add("length", 0.01, "cm centimetre centimeter");
    add("length", 1, "m metre meter");
    add("length", 1000, "km kilometre kilometer");
    add("length", 0.0254, "inch inches");
    add("length", 0.3048, "ft foot feet");
    add("length", 0.9144, "yd yard");
    add("length", 1609.344, "mi mile");
    add("mass", 1e-6, "mcg µg μg microgram");
    add("mass", 0.001, "mg milligram");
    add("mass", 1, "g gram");
    add("mass", 1000, "kg kilo kilogram");
    add("mass", 1e6, "tonne ton");
    add("mass", 28.349523125, "oz ounce");
    add("mass", 453.59237, "lb pound");
    add("volume", 0.001, "ml millilitre milliliter");
    add("volume", 1, "l litre liter");
    add("volume", 3.785411784, "gal gallon");
    add("area", 1, "hectare ha");
    add("area", 0.40468564224, "acre");
    add("time", 0.001, "ms millisecond");
    add("time", 1, "sec second");
    add("time", 60, "min minute");
    add("time", 3600, "hr hour");
    add("time", 86_400, "day");
    add("time", 604_800, "week");
    add("time", 2_629_800, "month");
    add("time", 31_557_600, "yr year");
    add("time", 315_576_000, "decade");
    add("speed", 1, "kph km/h");
    add("speed", 1.609344, "mph");
    add("bits", 1e3, "Kb kbit kilobit kbps");
    add("bits", 1e6, "Mb mbit megabit mbps");
    add("bits", 1e9, "Gb gbit gigabit gbps");
    add("bytes", 1e3, "kb kilobyte KBps");
    add("bytes", 1e6, "mb megabyte MBps");
    add("bytes", 1e9, "gb gigabyte GBps");
    add("bytes", 1e12, "tb terabyte");
    add("power", 1e-3, "mW milliwatt");
    add("power", 1, "w watt");
    add("power", 1e3, "kw kilowatt");
    add("power", 1e6, "mw megawatt");
    add("power", 1e9, "gw gigawatt");
    add("energy", 1e-3, "mWh");
    add("energy", 1e3, "kwh");
    add("energy", 1e6, "mwh");
    add("energy", 1e9, "gwh");
    add("frequency", 1, "hz");
    add("frequency", 1e3, "khz");
    add("frequency", 1e6, "mhz");
    add("frequency", 1e9, "ghz");
    add("pressure", 1, "bar");
    add("pressure", 0.0689476, "psi");
    add("voltage", 1, "v volt");
    add("celsius", 1, "°c celsius");
    add("fahrenheit", 1, "°f fahrenheit");
    add(Figure.PERCENT, 1, "% percent pct");
    add(Figure.POINTS, 1, "percentagepoint %point pp ppt");
    add(Figure.POINTS, 0.01, "basispoint bp");
    add(Figure.RATIO, 1, "times fold");
    add("usd", 1, "$ usd dollar");
    add("usd", 0.01, "cent");
    add("eur", 1, "€ eur euro");
    add("gbp", 1, "£ gbp");
    add("jpy", 1, "¥ jpy yen");
    add("inr", 1, "₹ inr rupee");
  }

  private Units() {}

  /** A name that is listed with a capital counts only in that spelling: "Mb" is not "MB". */
  static @Nullable Unit named(String written) {
    Unit exact = BY_NAME.get(written);
    return exact == null ? inAnyCase(written.toLowerCase(Locale.ROOT)) : exact;
  }

  private static @Nullable Unit inAnyCase(String word) {
    Unit unit = BY_NAME.get(word);
    return unit == null && word.length() > 2 && word.endsWith("s")
        ? BY_NAME.get(word.substring(0, word.length() - 1))
        : unit;
  }

  private static void add(String dimension, double factor, String names) {
    Lexicon.words(names).forEach(name -> BY_NAME.put(name, new Unit(dimension, factor)));
  }
}
