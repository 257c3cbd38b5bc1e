package dev.citegate.mcp;

import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import tools.jackson.databind.JsonNode;

/** What a POST's body turns out to be. Only a single, well-formed request can run anything. */
sealed interface Message {
  record Request(JSONRPCRequest request) implements Message {}

  /** A notification or a response. A stateless server has no use for either. */
  record OneWay() implements Message {}

  record Malformed(String reason) implements Message {}

  static Message of(JsonNode body) {
    if (body.isArray()) {
      return new Malformed("Batches are not served. Send one message in each request.");
    }
    if (!body.path("jsonrpc").stringValue("").equals(McpSchema.JSONRPC_VERSION)) {
      return new Malformed("The body must be a JSON-RPC 2.0 message.");
    }
    JsonNode method = body.path("method");
    JsonNode id = body.path("id");
    JsonNode params = body.path("params");
    if (method.isMissingNode() && (body.has("result") || body.has("error"))) {
      return new OneWay();
    }
    if (method.stringValue("").isBlank()) {
      return new Malformed("method must be a string.");
    }
    if (id.isMissingNode()) {
      return new OneWay();
    }
    if (!id.isString() && !id.isInt() && !id.isLong()) {
      return new Malformed("id must be a string or an integer.");
    }
    if (!params.isObject() && !params.isMissingNode() && !params.isNull()) {
      return new Malformed("params must be an object.");
    }
    return new Request(
        new JSONRPCRequest(
            McpSchema.JSONRPC_VERSION,
            method.asString(),
            id.isString() ? id.asString() : id.numberValue(),
            Protocol.asMap(params)));
  }
}
