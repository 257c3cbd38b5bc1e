package dev.citegate.judge.figures;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares figures by their digits alone, which works in any language and script. */
public final class Digits {
  private static final Pattern NUMBER =
      Pattern.compile("\\p{Nd}++(?:[.,'’٫٬]\\p{Nd}++|\\h\\p{Nd}{3}(?!\\p{Nd})){0,9}");
  private static final Pattern OUTER_ZEROS = Pattern.compile("^0+|0+$");

  /** A shorter figure may be a month, be spelt out, or be rounded from any other. */
  private static final int TELLING_LENGTH = 3;

  private Digits() {}

  /** Whether the claim has a precise figure, such as 1975, that is part of none in the text. */
  public static boolean hasANewFigure(String claim, String text) {
    String stated = numbers(text).collect(joining(" "));
    return numbers(claim)
        .map(number -> OUTER_ZEROS.matcher(number).replaceAll(""))
        .anyMatch(number -> number.length() >= TELLING_LENGTH && !stated.contains(number));
  }

  private static Stream<String> numbers(String text) {
    return NUMBER
        .matcher(text)
        .results()
        .map(
            number ->
                number
                    .group()
                    .codePoints()
                    .filter(Character::isDigit)
                    .mapToObj(digit -> Integer.toString(Character.digit(digit, 10)))
                    .collect(joining()));
  }
}
