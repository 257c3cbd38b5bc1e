package dev.citegate.catalog;

import dev.citegate.json.Json;
import tools.jackson.databind.JsonNode;

/** The JSON Schemas under {@code schemas/}, which OpenAPI, MCP and x402 listings all share. */
public final class Schemas {
  private Schemas() {}

  /** A fresh copy, which the caller may change. */
  public static JsonNode read(String name) {
    return Json.MAPPER.readTree(Schemas.class.getResourceAsStream("/schemas/" + name + ".json"));
  }
}
