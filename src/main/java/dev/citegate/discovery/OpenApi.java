package dev.citegate.discovery;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Route;
import dev.citegate.catalog.Routes;
import dev.citegate.catalog.Schemas;
import dev.citegate.catalog.Toolbox;
import dev.citegate.config.Settings;
import dev.citegate.config.Version;
import dev.citegate.error.ErrorCode;
import dev.citegate.json.Json;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The OpenAPI 3.1 document. It has an operation for each declared route: written here for products
 * and MCP, and taken from {@code openapi-base.json} for the rest.
 */
final class OpenApi {
  private OpenApi() {}

  static JsonNode document(Settings settings) {
    var document =
        (ObjectNode)
            Json.MAPPER.readTree(OpenApi.class.getResourceAsStream("/discovery/openapi-base.json"));
    document.withObject("info").put("version", Version.CURRENT).put("summary", Listings.SUMMARY);
    ObjectNode contact =
        document.withObject("/info/contact").put("url", settings.access().publicUrl());
    if (settings.access().contactEmail() != null) {
      contact.put("email", settings.access().contactEmail());
    }
    document.withObject("info").put("x-guidance", guidance(document));
    document.putArray("servers").addObject().put("url", settings.access().publicUrl());
    addSchemas(document.withObject("/components/schemas"));
    JsonNode written = document.required("paths");
    ObjectNode paths = document.putObject("paths");
    for (Route route : Routes.ALL) {
      if (route.isApi()) {
        ObjectNode operation = operation(route, written, settings);
        ArrayNode security = operation.putArray("security");
        if (route.access() == Route.Access.OPERATOR) {
          security.addObject().putArray("operatorBearer");
          security.addObject().putArray("operatorHeader");
        }
        operation.withObject("/responses/default").put("$ref", "#/components/responses/Error");
        paths.putObject(route.path()).set(method(route), operation);
      }
    }
    return document;
  }

  /** What an agent reads before it picks a route: each product, then what they share. */
  private static String guidance(JsonNode document) {
    var text = new StringBuilder();
    for (Product product : Product.values()) {
      text.append(
          "POST %s: %s %s\n".formatted(product.path(), product.description(), product.advice()));
    }
    return text + document.requiredAt("/info/x-guidance").asString();
  }

  private static void addSchemas(ObjectNode schemas) {
    for (Product product : Product.values()) {
      schemas.set(product.id() + "-request", product.inputSchema());
      schemas.set(product.id() + "-result", product.outputSchema());
    }
    for (String name : List.of("health", "payment-required")) {
      schemas.set(name, Schemas.read(name));
    }
    ArrayNode codes = schemas.withArray("/error-code/enum");
    Arrays.stream(ErrorCode.values()).forEach(code -> codes.add(code.name()));
  }

  private static ObjectNode operation(Route route, JsonNode written, Settings settings) {
    Product product = route.product();
    if (product != null) {
      return route.access() == Route.Access.PAID
          ? sale(product, settings)
          : job("operator-" + product.id(), product, "Operator");
    }
    for (Toolbox toolbox : Toolbox.values()) {
      if (toolbox.path().equals(route.path())) {
        return mcp(toolbox);
      }
    }
    return (ObjectNode) written.required(route.path()).required(method(route));
  }

  private static ObjectNode sale(Product product, Settings settings) {
    ObjectNode operation = job(product.id(), product, "Paid");
    ArrayNode parameters = operation.putArray("parameters");
    for (String header : List.of("PAYMENT-SIGNATURE", "X-PAYMENT")) {
      parameters.addObject().put("$ref", "#/components/parameters/" + header);
    }
    for (String receipt : List.of("PAYMENT-RESPONSE", "X-PAYMENT-RESPONSE")) {
      operation
          .withObject("/responses/200/headers/" + receipt)
          .put("$ref", "#/components/headers/Receipt");
    }
    operation.withObject("/responses/402").put("$ref", "#/components/responses/PaymentRequired");
    ObjectNode payment = operation.putObject("x-payment-info");
    payment.putArray("protocols").addObject().putObject("x402");
    payment
        .putObject("price")
        .put("mode", "fixed")
        .put("currency", "USD")
        .put("amount", product.priceText(settings));
    return operation;
  }

  private static ObjectNode job(String id, Product product, String tag) {
    ObjectNode operation =
        post(id, product.title(), product.id() + "-request", product.id() + "-result")
            .put("description", product.description() + " " + product.advice());
    operation.putArray("tags").add(tag);
    return operation;
  }

  private static ObjectNode mcp(Toolbox toolbox) {
    String id = toolbox.name().toLowerCase(Locale.ROOT) + "-mcp";
    List<String> tools = toolbox.products().stream().map(Product::tool).toList();
    ObjectNode operation =
        post(id, "MCP: " + String.join(", ", tools) + " and health", "json-rpc", "json-rpc");
    operation.putArray("tags").add("MCP");
    ObjectNode responses = operation.withObject("responses");
    responses.putObject("202").put("description", "A notification was taken.");
    for (String status : List.of("400", "413")) {
      content(responses.putObject(status).put("description", "Not a usable message."), "json-rpc");
    }
    return operation;
  }

  private static ObjectNode post(String id, String summary, String request, String result) {
    ObjectNode operation = Json.object().put("operationId", id).put("summary", summary);
    content(operation.putObject("requestBody").put("required", true), request);
    content(
        operation.putObject("responses").putObject("200").put("description", "The result."),
        result);
    return operation;
  }

  private static void content(ObjectNode body, String schema) {
    body.putObject("content")
        .putObject("application/json")
        .putObject("schema")
        .put("$ref", "#/components/schemas/" + schema);
  }

  private static String method(Route route) {
    return route.method().toLowerCase(Locale.ROOT);
  }
}
