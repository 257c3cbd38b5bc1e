package dev.citegate.catalog;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.payment.x402.Offer;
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
  private final Map<Product, JsonNode> toolListings = new EnumMap<>(Product.class);

  public Offers(Supplier<Settings> settings) {
    this.settings = settings;
    for (Product product : Product.values()) {
      httpListings.put(product, httpListing(product));
      toolListings.put(product, toolListing(product));
    }
  }

  public Offer overHttp(Product product) {
    return offer(product, product.path(), httpListings);
  }

  public Offer overMcp(Product product) {
    return offer(product, Toolbox.selling(product).path(), toolListings);
  }

  private Offer offer(Product product, String path, Map<Product, JsonNode> listings) {
    Settings current = settings.get();
    return new Offer(
        current.access().publicUrl() + path,
        product.description(),
        product.tags(),
        current.access().publicUrl() + Routes.FAVICON,
        product.price(current),
        requireNonNull(listings.get(product)));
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
    JsonNode schema = Schemas.read("bazaar-http");
    schema.withObject("/properties/input/properties").set("body", briefInput(product));
    schema
        .withObject("/properties/output/properties")
        .set("example", Schemas.outline(product.outputSchema()));
    return listing.set("schema", schema);
  }

  /** Without descriptions, or what an optional list holds. OpenAPI has both. */
  private static JsonNode briefInput(Product product) {
    JsonNode input = ((ObjectNode) product.inputSchema()).without(List.of("$schema", "examples"));
    input.findParents("description").forEach(field -> ((ObjectNode) field).remove("description"));
    List<String> required = input.path("required").valueStream().map(JsonNode::asString).toList();
    input
        .path("properties")
        .forEachEntry(
            (name, field) -> {
              if (!required.contains(name)) {
                ((ObjectNode) field).remove("items");
              }
            });
    return input;
  }

  private static JsonNode toolListing(Product product) {
    ObjectNode listing = Json.object().set("schema", Schemas.read("bazaar-tool"));
    listing
        .withObject("/schema/properties/output/properties")
        .set("example", Schemas.outline(product.outputSchema()));
    ObjectNode info = listing.putObject("info");
    info.putObject("input")
        .put("type", "mcp")
        .put("toolName", product.tool())
        .put("description", product.description())
        .put("transport", "streamable-http")
        .set("inputSchema", product.inputSchema())
        .set("example", product.exampleInput());
    info.putObject("output").put("type", "json");
    return listing;
  }
}
