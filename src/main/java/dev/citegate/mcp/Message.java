package dev.citegate.mcp;

import io.modelcontextprotocol.modern.McpSchema.MetaKeys;
import io.modelcontextprotocol.spec.McpSchema;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What a client's JSON turns out to be. Only a single, well-formed request can run anything. */
public sealed interface Message {
  /** {@code id} is a string or a number. {@code params} may be a missing node. */
  record Request(Object id, String method, JsonNode params) implements Message {
    /** The revision that it names for itself, as requests do from 2026-07-28. */
    @Nullable String revision() {
      return params.path("_meta").path(MetaKeys.PROTOCOL_VERSION).stringValue(null);
    }

    /** Null if the client wants no notice of progress. */
    public @Nullable Object progressToken() {
      return identifier(params.path("_meta").path(MetaKeys.PROGRESS_TOKEN));
    }

    boolean isHandshake() {
      return method.equals(McpSchema.METHOD_INITIALIZE);
    }

    public boolean isToolCall() {
      return method.equals(McpSchema.METHOD_TOOLS_CALL);
    }
  }

  /** The client no longer waits for one of its requests. */
  record Cancel(Object requestId) implements Message {}

  /** Any other notification, or a response. A stateless server has no use for either. */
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
    JsonNode params = body.path("params");
    if (method.isMissingNode() && (body.has("result") || body.has("error"))) {
      return new OneWay();
    }
    if (method.stringValue("").isBlank()) {
      return new Malformed("method must be a string.");
    }
    if (!body.has("id")) {
      Object named = identifier(params.path("requestId"));
      return named != null && method.asString().equals("notifications/cancelled")
          ? new Cancel(named)
          : new OneWay();
    }
    Object id = identifier(body.path("id"));
    if (id == null) {
      return new Malformed("id must be a string or an integer.");
    }
    if (!params.isObject() && !params.isMissingNode() && !params.isNull()) {
      return new Malformed("params must be an object.");
    }
    return new Request(id, method.asString(), params);
  }

  private static @Nullable Object identifier(JsonNode node) {
    return node.isInt() || node.isLong() ? node.numberValue() : node.stringValue(null);
  }
}
