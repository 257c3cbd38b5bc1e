package dev.citegate.catalog;

import dev.citegate.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The JSON Schemas under {@code schemas/}, which OpenAPI, MCP and x402 listings all share. */
public final class Schemas {
  private Schemas() {}

  /** The type of each top-level field, for where the whole schema would take too much room. */
  public static JsonNode outline(JsonNode schema) {
    ObjectNode outline = Json.object().put("type", "object");
    ObjectNode fields = outline.putObject("properties");
    schema
        .path("properties")
        .forEachEntry((name, field) -> fields.putObject(name).set("type", field.required("type")));
    return outline;
  }

  /** A fresh copy, which the caller may change. */
  public static JsonNode read(String name) {
    return Json.MAPPER.readTree(Schemas.class.getResourceAsStream("/schemas/" + name + ".json"));
  }
}
