package dev.citegate.evidence;

import dev.citegate.config.Settings;
import dev.citegate.json.Arguments;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Claims, each with the URL that is cited for it. */
public record CitationsRequest(List<Citation> citations, @Nullable Integer maxAgeSeconds) {
  private static final int MAX_CITATIONS = 20;
  private static final int MAX_QUOTE_LENGTH = 2000;

  /** {@code quote} is what the page is said to contain, word for word. */
  public record Citation(String claim, String url, @Nullable String quote) {}

  public static CitationsRequest parse(JsonNode body) {
    return Arguments.read(
        body,
        arguments ->
            new CitationsRequest(
                arguments.objects("citations", MAX_CITATIONS, CitationsRequest::citation),
                arguments.optionalInteger(Fields.MAX_AGE, 0)));
  }

  public Duration maxAge(Settings settings) {
    return Fields.maxAge(maxAgeSeconds, settings);
  }

  /** The checks that depend on settings, which may change between a purchase and its replay. */
  public void checkLimits(Settings settings) {
    Fields.checkMaxAge(maxAgeSeconds, settings);
  }

  private static Citation citation(Arguments arguments) {
    String claim = arguments.text("claim", Fields.MAX_CLAIM_LENGTH);
    String url = arguments.text("url", Fields.MAX_URL_LENGTH);
    String quote = arguments.optionalText("quote", MAX_QUOTE_LENGTH);
    if (quote != null && quote.codePoints().noneMatch(Character::isLetterOrDigit)) {
      arguments.reject("quote", "must hold at least one word");
    }
    return new Citation(claim, url, quote);
  }
}
