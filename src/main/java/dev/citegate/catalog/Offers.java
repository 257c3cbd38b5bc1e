package dev.citegate.catalog;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.payment.Offer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each product as x402 offers it, at today's price. */
public final class Offers {
  private final Supplier<Settings> settings;
  private final Map<Product, JsonNode> httpListings = new EnumMap<>(Product.class);

  public Offers(Supplier<Settings> settings) {
    this.settings = settings;
    for (Product product : Product.values()) {
      httpListings.put(product, httpListing(product));
    }
  }

  public Offer overHttp(Product product) {
    Settings current = settings.get();
    return new Offer(
        current.access().publicUrl() + product.path(),
        product.description(),
        product.price(current),
        requireNonNull(httpListings.get(product)));
  }

  /** The {@code bazaar} extension. It rides in the 402's header, which must stay under 4 kB. */
  private static JsonNode httpListing(Product product) {
    ObjectNode listing = Json.object();
    ObjectNode info = listing.putObject("info");
    info.putObject("input")
        .put("type", "http")
        .put("method", "POST")
        .put("bodyType", "json")
        .set("body", product.exampleInput());
    info.putObject("output").put("type", "json");
    ObjectNode schema =
        (ObjectNode)
            Json.MAPPER.readTree(
                """
        {"$schema": "https://json-schema.org/draft/2020-12/schema", "type": "object", "required": ["input"],
         "properties": {
           "input": {"type": "object", "required": ["type", "method", "bodyType", "body"], "additionalProperties": false,
                     "properties": {"type": {"type": "string", "const": "http"}, "method": {"type": "string", "enum": ["POST"]},
                                    "bodyType": {"type": "string", "enum": ["json"]}}},
           "output": {"type": "object", "required": ["type"], "properties": {"type": {"type": "string"}}}}}
        """);
    schema
        .withObject("/properties/input/properties")
        .set("body", ((ObjectNode) product.inputSchema()).without(List.of("$schema", "examples")));
    return listing.set("schema", schema);
  }
}
