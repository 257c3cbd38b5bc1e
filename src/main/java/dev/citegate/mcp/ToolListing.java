package dev.citegate.mcp;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Schemas;
import dev.citegate.config.Settings;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.node.ObjectNode;

/**
 * How one product is described to MCP clients. It takes room in an agent's context, so it is short.
 */
final class ToolListing {
  static final Tool HEALTH =
      Tool.builder("health", Map.of("type", "object", "properties", Map.of()))
          .title("Health")
          .description("Says whether the service is up. Use it to test the connection. Free.")
          .outputSchema(Protocol.asMap(Schemas.outline(Schemas.read("health"))))
          .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
          .build();

  private static final Map<Product, ToolListing> LISTINGS = new ConcurrentHashMap<>();

  private final Product product;
  private final Map<String, Object> input;
  private final Map<String, Object> output;

  static ToolListing of(Product product) {
    return LISTINGS.computeIfAbsent(product, ToolListing::new);
  }

  private ToolListing(Product product) {
    this.product = product;
    input =
        Protocol.asMap(
            ((ObjectNode) product.inputSchema()).without(List.of("description", "examples")));
    // It requires no field, since the TypeScript client holds a payment challenge to it too.
    output = Protocol.asMap(Schemas.outline(product.outputSchema()));
  }

  Tool forSale(Settings settings) {
    String terms =
        " Costs %s USDC a call on %s, over x402: a call with no payment is free and returns the terms, to be paid in _meta[\"x402/payment\"]. Bad arguments and failed jobs are not charged, and health is free."
            .formatted(product.priceText(settings), settings.payments().network().title());
    return tool(terms);
  }

  Tool forOperator() {
    return tool(" Free on this endpoint.");
  }

  private Tool tool(String terms) {
    return Tool.builder(product.tool(), input)
        .title(product.title())
        .description(product.description() + " " + product.advice() + terms)
        .outputSchema(output)
        .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(true).build())
        .build();
  }
}
