package dev.citegate.mcp;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Schemas;
import dev.citegate.config.Settings;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import io.modelcontextprotocol.spec.McpSchema.ToolAnnotations;
import java.util.List;
import java.util.Map;

/** How one product is described to MCP clients. */
final class ToolListing {
  static final Tool HEALTH =
      Tool.builder("health", Map.of("type", "object", "properties", Map.of()))
          .title("Health")
          .description("Says whether the service is up. Use it to test the connection. Free.")
          .outputSchema(Protocol.asMap(Schemas.read("health")))
          .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(false).build())
          .build();

  private final Product product;
  private final Map<String, Object> input;
  private final Map<String, Object> result;
  private final Map<String, Object> resultOrChallenge;

  ToolListing(Product product) {
    this.product = product;
    input = Protocol.asMap(product.inputSchema());
    result = Protocol.asMap(product.outputSchema());
    // The TypeScript client holds a payment challenge to the output schema too.
    resultOrChallenge =
        Map.of(
            "type",
            "object",
            "anyOf",
            List.of(result, Protocol.asMap(Schemas.read("payment-required"))));
  }

  Tool forSale(Settings settings) {
    String terms =
        " Costs %s USDC a call on %s, over x402: a call with no payment is free and returns the terms, to be paid in _meta[\"x402/payment\"]. Bad arguments and failed jobs are not charged, and health is free."
            .formatted(product.priceText(settings), settings.payments().network().title());
    return tool(terms, resultOrChallenge);
  }

  Tool forOperator() {
    return tool(" Free on this endpoint.", result);
  }

  private Tool tool(String terms, Map<String, Object> output) {
    return Tool.builder(product.tool(), input)
        .title(product.title())
        .description(product.description() + " " + product.advice() + terms)
        .outputSchema(output)
        .annotations(ToolAnnotations.builder().readOnlyHint(true).openWorldHint(true).build())
        .build();
  }
}
