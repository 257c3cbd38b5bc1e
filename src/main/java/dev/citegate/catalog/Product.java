package dev.citegate.catalog;

import dev.citegate.config.Settings;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** A job that we sell, over HTTP and as an MCP tool. */
public enum Product {
  ANSWERS(
      "/v1/answers",
      "check_answer",
      "Answer check",
      "Checks a whole answer, as written, against the sources that it cites. Says which sentences they support or contradict, which part is unsupported, and which links are dead.",
      "Use it on a finished draft, before you send it. A long answer is checked in pages, each paid for apart: a free refusal says how many."),
  EVIDENCE(
      "/v1/evidence",
      "research_evidence",
      "Evidence report",
      "Checks a claim or a yes/no question against the pages, PDFs and office files at the URLs you give. Returns supported, contradicted, mixed or inconclusive, with short verbatim quotes and a link to each.",
      "Use it before you rely on a source or cite it. It reads only those URLs, and does not search."),
  CITATIONS(
      "/v1/citations",
      "check_citations",
      "Citation check",
      "Checks up to 20 citations: whether each URL supports its claim, and whether its quote is on the page word for word.",
      "Use it when you have the claims as a list, to catch made-up quotes and sources that say something else."),
  WEATHER_ALERTS(
      "/v1/weather/alerts",
      "get-alerts",
      "Weather alerts",
      "Gives the active weather alerts for a US state, from the National Weather Service.",
      "Use it to learn of warnings and watches in force now; an empty list means none."),
  WEATHER_FORECAST(
      "/v1/weather/forecast",
      "get-forecast",
      "Weather forecast",
      "Gives the next five forecast periods for a place in the US, from the National Weather Service.",
      "Use it for the next two or three days, given a latitude and a longitude.");

  private final String path;
  private final String tool;
  private final String title;
  private final String description;
  private final String advice;

  Product(String path, String tool, String title, String description, String advice) {
    this.path = path;
    this.tool = tool;
    this.title = title;
    this.description = description;
    this.advice = advice;
  }

  /** Its name in the ledger, the metrics and its schemas' files. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public String path() {
    return path;
  }

  public String tool() {
    return tool;
  }

  public String title() {
    return title;
  }

  public String description() {
    return description;
  }

  /** When an agent should choose it. */
  public String advice() {
    return switch (this) {
      case ANSWERS, EVIDENCE, CITATIONS ->
          advice
              + " Verdicts need English, German, Spanish, French or Portuguese, and claims of up to 500 characters.";
      case WEATHER_ALERTS, WEATHER_FORECAST -> advice;
    };
  }

  /** What one call's price covers. */
  public String limits(Settings settings) {
    return switch (this) {
      case ANSWERS ->
          "A page of up to 40 cited sentences and 20 sources a call. Verdicts in five languages.";
      case EVIDENCE ->
          "One claim of up to 500 characters, and up to %d URLs. Verdicts in five languages."
              .formatted(settings.evidence().maxUrls());
      case CITATIONS -> "Up to 20 claims of up to 500 characters each. Verdicts in five languages.";
      case WEATHER_ALERTS -> "One US state.";
      case WEATHER_FORECAST -> "One place in the US.";
    };
  }

  /** What directories file it under. */
  public List<String> tags() {
    return switch (this) {
      case ANSWERS, EVIDENCE, CITATIONS -> List.of("fact-check", "citations", "research");
      case WEATHER_ALERTS, WEATHER_FORECAST -> List.of("weather", "united-states");
    };
  }

  public JsonNode exampleInput() {
    return inputSchema().requiredAt("/examples/0");
  }

  public JsonNode inputSchema() {
    return Schemas.read(id() + ".input");
  }

  public JsonNode outputSchema() {
    return Schemas.read(id() + ".output");
  }

  public BigDecimal price(Settings settings) {
    return switch (this) {
      case ANSWERS -> settings.prices().answers();
      case EVIDENCE -> settings.prices().evidence();
      case CITATIONS -> settings.prices().citations();
      case WEATHER_ALERTS, WEATHER_FORECAST -> settings.prices().weather();
    };
  }

  public String priceText(Settings settings) {
    return priceText(price(settings));
  }

  /** With two decimals, or as many more as it takes. */
  public static String priceText(BigDecimal dollars) {
    BigDecimal price = dollars.stripTrailingZeros();
    return price.setScale(Math.max(2, price.scale())).toPlainString();
  }
}
