package dev.citegate.extract.html.math;

import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A fraction that style rules stack, as Wikipedia's templates do, with its slash hidden. */
final class StackedFraction {
  private static final int MOST_ELEMENTS = 20;

  private StackedFraction() {}

  /** Null unless it has a numerator and a denominator. */
  static @Nullable String read(Element fraction, Predicate<Element> shown) {
    List<Element> parts = fraction.stream().limit(MOST_ELEMENTS + 1).toList();
    Element numerator = named("num", parts);
    Element denominator = named("den", parts);
    if (parts.size() > MOST_ELEMENTS || numerator == null || denominator == null) {
      return null;
    }
    // Anything more inside them, such as an exponent, would be run into their digits.
    if (!Stream.of(numerator, denominator)
        .allMatch(
            part ->
                shown.test(part)
                    && part.select("sup, sub, .den .den").isEmpty()
                    && part.children().stream().allMatch(shown))) {
      return Formulas.UNREADABLE;
    }
    String whole = fraction.ownText().replaceAll("[/⁄]", "");
    return TextRun.normalise(
        whole + " " + grouped(numerator.text()) + "/" + grouped(denominator.text()));
  }

  private static @Nullable Element named(String name, List<Element> parts) {
    return parts.stream().filter(part -> part.hasClass(name)).findFirst().orElse(null);
  }

  private static String grouped(String text) {
    return text.length() == 1 || text.chars().allMatch(Character::isDigit)
        ? text
        : "(" + text + ")";
  }
}
