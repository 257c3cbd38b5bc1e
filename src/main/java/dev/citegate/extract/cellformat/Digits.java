package dev.citegate.extract.cellformat;

import dev.citegate.extract.cellformat.Token.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import org.apache.poi.ss.format.SimpleFraction;
import org.apache.poi.ss.util.NumberToTextConverter;

/** Writes a number, without its sign, into the places that a section has for digits. */
final class Digits {
  /** A spreadsheet keeps fifteen digits, so 1.005 rounds up though its binary form is less. */
  private static final MathContext KEPT = new MathContext(15, RoundingMode.HALF_UP);

  private static final int GROUP = 3;
  private static final int LONGEST_DENOMINATOR = 6;

  private final List<Token> tokens;

  /** What each token is written as. */
  private final String[] written;

  private Digits(List<Token> tokens) {
    this.tokens = tokens;
    written = tokens.stream().map(Token::text).toArray(String[]::new);
  }

  /** With no format, Excel rounds a long number only to fit its column. */
  static String general(double value) {
    return NumberToTextConverter.toText(value);
  }

  static String spell(Section section, double size) {
    Digits digits = new Digits(section.tokens);
    digits.write(new BigDecimal(size, KEPT));
    return String.join("", digits.written);
  }

  private void write(BigDecimal stored) {
    int end = tokens.size();
    int exponent = find(Kind.EXPONENT, 0, end);
    int point = find(Kind.POINT, 0, exponent);
    BigDecimal value = stored;
    boolean grouped = false;
    for (int i = 0; i < end; i++) {
      if (is(i, Kind.PERCENT)) {
        value = value.movePointRight(2);
      } else if (is(i, Kind.COMMA) && followsDigits(i)) {
        // Between digits a comma groups thousands. After them it divides by a thousand.
        written[i] = "";
        boolean between = count(i, i < point ? point : exponent) > 0;
        grouped |= between && i < point;
        value = between ? value : value.movePointLeft(GROUP);
      }
    }
    int general = find(Kind.GENERAL, 0, end);
    int slash = find(Kind.SLASH, 0, end);
    if (general < end) {
      written[general] = general(value.doubleValue());
    } else if (point == end && count(0, slash) > 0 && denominatorEnd(slash) > slash + 1) {
      writeFraction(value, slash, grouped);
    } else if (exponent < end) {
      writeScientific(value, point, exponent);
    } else if (count(0, end) > 0) {
      writeDecimal(value, point, end, grouped);
    }
  }

  private boolean followsDigits(int comma) {
    return is(comma - 1, Kind.DIGIT)
        || is(comma - 1, Kind.POINT)
        || (is(comma - 1, Kind.COMMA) && written[comma - 1].isEmpty());
  }

  private void writeDecimal(BigDecimal value, int point, int end, boolean grouped) {
    BigDecimal rounded = value.setScale(count(point, end), RoundingMode.HALF_UP);
    String whole = digitsOf(rounded.toBigInteger());
    String plain = rounded.toPlainString();
    int next = plain.length();
    boolean trailing = true;
    for (int i = end - 1; i > point; i--) {
      if (is(i, Kind.DIGIT)) {
        char digit = plain.charAt(--next);
        trailing &= digit == '0' && !written[i].equals("0");
        written[i] = trailing ? "" : String.valueOf(digit);
      }
    }
    if (point < end) {
      written[point] = (count(0, point) == 0 ? whole : "") + (trailing ? "" : ".");
    }
    writeWhole(whole, 0, point, grouped);
  }

  /** From the right. The first place takes all the digits that are left. */
  private void writeWhole(String digits, int from, int to, boolean grouped) {
    int first = find(Kind.DIGIT, from, to);
    int place = 0;
    for (int i = to - 1; i >= first; i--) {
      if (is(i, Kind.DIGIT)) {
        StringBuilder part = new StringBuilder();
        do {
          if (place < digits.length() || written[i].equals("0")) {
            part.append(grouped && place > 0 && place % GROUP == 0 ? "," : "");
            part.append(place < digits.length() ? digits.charAt(digits.length() - 1 - place) : '0');
            place++;
          }
        } while (i == first && place < digits.length());
        written[i] = part.reverse().toString();
      }
    }
  }

  /** With several whole places, as in {@code ##0.0E+0}, the power is a multiple of their number. */
  private void writeScientific(BigDecimal value, int point, int exponent) {
    int places = count(0, point);
    int power = powerOf(value, places);
    BigDecimal rounded = value.setScale(count(point, exponent) - power, RoundingMode.HALF_UP);
    power = powerOf(rounded, places);
    writeDecimal(rounded.movePointLeft(power), point, exponent, false);
    String sign = power < 0 ? "-" : written[exponent].endsWith("+") ? "+" : "";
    written[exponent] = written[exponent].charAt(0) + sign;
    writeWhole(Integer.toString(Math.abs(power)), exponent, tokens.size(), false);
  }

  private static int powerOf(BigDecimal value, int places) {
    if (value.signum() == 0) {
      return 0;
    }
    int leading = value.precision() - value.scale() - 1;
    return places == 0 ? leading + 1 : Math.floorDiv(leading, places) * places;
  }

  private void writeFraction(BigDecimal value, int slash, boolean grouped) {
    int start = slash;
    while (is(start - 1, Kind.DIGIT)) {
      start--;
    }
    int end = denominatorEnd(slash);
    String under = String.join("", List.of(written).subList(slash + 1, end));
    double rest = value.remainder(BigDecimal.ONE).doubleValue();
    int denominator =
        under.matches("[1-9]\\d*+")
            ? Integer.parseInt(under)
            : SimpleFraction.buildFractionMaxDenominator(
                    rest, (int) Math.pow(10, under.length()) - 1)
                .getDenominator();
    BigInteger parts =
        value
            .multiply(BigDecimal.valueOf(denominator))
            .setScale(0, RoundingMode.HALF_UP)
            .toBigInteger();
    BigInteger[] split = parts.divideAndRemainder(BigInteger.valueOf(denominator));
    boolean mixed = count(0, start) > 0;
    boolean exact = mixed && split[1].signum() == 0;
    writeWhole(exact ? split[0].toString() : digitsOf(split[0]), 0, start, grouped);
    Arrays.fill(written, start, end, "");
    written[slash] = exact ? "" : (mixed ? split[1] : parts) + "/" + denominator;
  }

  private int denominatorEnd(int slash) {
    int end = slash + 1;
    while (end < tokens.size()
        && end - slash <= LONGEST_DENOMINATOR
        && tokens.get(end).text().matches("[\\d#?]")) {
      end++;
    }
    return end;
  }

  private static String digitsOf(BigInteger whole) {
    return whole.signum() == 0 ? "" : whole.toString();
  }

  private boolean is(int index, Kind kind) {
    return index >= 0 && tokens.get(index).is(kind);
  }

  /** {@code to} if there is none. */
  private int find(Kind kind, int from, int to) {
    int index = from;
    while (index < to && !is(index, kind)) {
      index++;
    }
    return index;
  }

  /** Of places for digits. */
  private int count(int from, int to) {
    int places = 0;
    for (int i = from; i < to; i++) {
      places += is(i, Kind.DIGIT) ? 1 : 0;
    }
    return places;
  }
}
