package dev.citegate.catalog;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import java.math.BigDecimal;
import java.util.Locale;
import tools.jackson.databind.JsonNode;

/** A job that we sell, over HTTP and as an MCP tool. */
public enum Product {
  EVIDENCE(
      "/v1/evidence",
      "research_evidence",
      "Checks a claim or a yes/no question against the web pages and PDFs at the URLs you give. Returns supported, contradicted, mixed or inconclusive, with short verbatim quotes and a link to each."),
  CITATIONS(
      "/v1/citations",
      "check_citations",
      "Checks up to 20 citations: whether each URL supports its claim, and whether its quote is on the page word for word."),
  WEATHER_ALERTS(
      "/v1/weather/alerts",
      "get-alerts",
      "Gives the active weather alerts for a US state, from the National Weather Service."),
  WEATHER_FORECAST(
      "/v1/weather/forecast",
      "get-forecast",
      "Gives the next five forecast periods for a place in the US, from the National Weather Service.");

  private final String path;
  private final String tool;
  private final String description;

  Product(String path, String tool, String description) {
    this.path = path;
    this.tool = tool;
    this.description = description;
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

  public String description() {
    return description;
  }

  public JsonNode exampleInput() {
    return inputSchema().requiredAt("/examples/0");
  }

  public JsonNode inputSchema() {
    return schema("input");
  }

  public JsonNode outputSchema() {
    return schema("output");
  }

  public BigDecimal price(Settings settings) {
    return switch (this) {
      case EVIDENCE -> settings.prices().evidence();
      case CITATIONS -> settings.prices().citations();
      case WEATHER_ALERTS, WEATHER_FORECAST -> settings.prices().weather();
    };
  }

  private JsonNode schema(String kind) {
    return Json.MAPPER.readTree(
        Product.class.getResourceAsStream("/schemas/" + id() + "." + kind + ".json"));
  }
}
