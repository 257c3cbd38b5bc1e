package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.citegate.document.Reference;
import dev.citegate.json.Arguments;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Claims, each with the page that is cited for it. */
public record CitationsRequest(
    List<Citation> citations,
    @Nullable Integer maxAgeSeconds,
    @JsonInclude(Include.NON_DEFAULT) boolean brief)
    implements ClaimsRequest {
  private static final int MAX_CITATIONS = 20;
  private static final int MAX_QUOTE_LENGTH = 2000;

  /** {@code quote} is what the page is said to contain, word for word. */
  public record Citation(
      String claim,
      @Nullable String url,
      @JsonInclude(Include.NON_NULL) @Nullable String text,
      @Nullable String quote) {
    Reference reference() {
      return new Reference(url, text, null);
    }
  }

  public static CitationsRequest parse(JsonNode body) {
    return Arguments.read(
        body,
        arguments ->
            new CitationsRequest(
                arguments.objects("citations", MAX_CITATIONS, CitationsRequest::citation),
                arguments.optionalInteger(Fields.MAX_AGE, 0),
                Fields.isBrief(arguments, Fields.FULL)));
  }

  private static Citation citation(Arguments arguments) {
    String claim = arguments.text("claim", Fields.MAX_CLAIM_LENGTH);
    String url = Fields.url(arguments);
    String text = Fields.text(arguments, url);
    String quote = arguments.optionalText("quote", MAX_QUOTE_LENGTH);
    if (quote != null && quote.codePoints().noneMatch(Character::isLetterOrDigit)) {
      arguments.reject("quote", "must hold at least one word");
    }
    return new Citation(claim, url, text, quote);
  }
}
