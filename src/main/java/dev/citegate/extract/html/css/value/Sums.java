package dev.citegate.extract.html.css.value;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out {@code calc()} and its kin roughly, as on a desktop screen. */
public final class Sums {
  private static final Pattern START = Pattern.compile("(?<![a-z])(?:calc|min|max|clamp)\\(");
  private static final Pattern PIECE =
      Pattern.compile(
          "\\s*+((?:(?<![\\w)%])[-+])?\\.?\\d[\\d.]*+(?:e[-+]?\\d++)?[a-z%]*+|[a-z]*+\\(|\\S)");

  private final Matcher pieces;
  private final double whole;
  private String piece = "";
  private boolean hasUnit;

  private Sums(String value, int start, double whole) {
    pieces = PIECE.matcher(value).region(start, value.length());
    this.whole = whole;
  }

  /**
   * The value with each sum replaced by its result, which is {@code NaN} if it is not understood.
   *
   * @param whole what 100% stands for
   */
  public static String workOut(String value, double whole) {
    StringBuilder done = new StringBuilder();
    int from = 0;
    for (Matcher start = START.matcher(value); start.find(from); ) {
      Sums sum = new Sums(value, start.start(), whole);
      double result = sum.factor();
      done.append(value, from, start.start())
          .append((float) result)
          .append(sum.hasUnit ? "px" : "");
      from = sum.piece.isEmpty() ? value.length() : sum.pieces.end();
    }
    return from == 0
        ? value
        : done.append(value, from, value.length()).toString().replace('E', 'e');
  }

  /** Leaves the piece after it in hand. */
  private double sum() {
    double total = 0;
    double term = factor();
    while (next().matches("[-+*/]")) {
      String operator = piece;
      double operand = factor();
      switch (operator) {
        case "*" -> term *= operand;
        case "/" -> term /= operand;
        default -> {
          total += term;
          term = operator.equals("-") ? -operand : operand;
        }
      }
    }
    return total + term;
  }

  private double factor() {
    String first = next();
    if (!first.endsWith("(")) {
      Length length = Length.of(first);
      hasUnit |= !length.unit().isEmpty();
      return length.onScreen(whole);
    }
    List<Double> arguments = new ArrayList<>();
    do {
      arguments.add(sum());
    } while (piece.equals(","));
    return switch (piece.equals(")") ? first : "") {
      case "(", "calc(" -> arguments.getFirst();
      case "min(" -> Collections.min(arguments);
      case "max(" -> Collections.max(arguments);
      case "clamp(" ->
          arguments.size() == 3
              ? Math.max(arguments.get(0), Math.min(arguments.get(1), arguments.get(2)))
              : Double.NaN;
      default -> Double.NaN;
    };
  }

  private String next() {
    piece = pieces.find() ? pieces.group(1) : "";
    return piece;
  }
}
