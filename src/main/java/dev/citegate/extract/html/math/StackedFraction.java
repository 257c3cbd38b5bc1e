package dev.citegate.extract.html.math;

import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter.FilterResult;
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
    // Anything more inside it, such as an exponent, would be run into its digits.
    if (!fraction.select("sup, sub, .den .den").isEmpty()
        || !Stream.of(numerator, denominator)
            .allMatch(part -> shown.test(part) && part.children().stream().allMatch(shown))) {
      return Formulas.UNREADABLE;
    }
    StringBuilder text = new StringBuilder();
    fraction.filter(
        (node, depth) -> {
          if (node.equals(numerator)) {
            text.append(' ').append(grouped(numerator.text())).append('/');
          } else if (node.equals(denominator)) {
            text.append(grouped(denominator.text())).append(' ');
          } else if (node instanceof TextNode words) {
            text.append(words.text().matches(" ?[/⁄]? ?") ? "" : words.text());
          } else if (node instanceof Element part && (depth == 0 || shown.test(part))) {
            return FilterResult.CONTINUE;
          }
          return FilterResult.SKIP_ENTIRELY;
        });
    return TextRun.normalise(text.toString());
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
