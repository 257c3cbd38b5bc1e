package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Answers one request in whichever revision it speaks, with the SDK's servers, on the calling
 * thread and over any transport. The SDK's own servlets are not used: they cannot tell us whether a
 * buyer still waits, or whether a paid reply was written.
 */
public final class Protocol {
  /** Newest first. */
  static final List<String> REVISIONS =
      Stream.concat(Stream.of(ModernServer.REVISION), HandshakeServer.REVISIONS.reversed().stream())
          .toList();

  static final String SERVER_NAME = "citegate";
  static final JsonMapper MAPPER = JsonMapper.builder().build();
  static final McpJsonMapper SDK_MAPPER = new JacksonMcpJsonMapper(MAPPER);

  /** The jobs check their own arguments, and a result that is paid for is never withheld. */
  static final JsonSchemaValidator NO_VALIDATION =
      (schema, value) -> ValidationResponse.asValid("");

  /** A JSON-RPC response, and the status that HTTP gives it. */
  public record Answer(int httpStatus, Object response) {
    /** A request that was refused unread. */
    public static Answer refusal(
        @Nullable Object id, int code, String message, @Nullable Object data) {
      ObjectNode response = MAPPER.createObjectNode().put("jsonrpc", "2.0").putPOJO("id", id);
      ObjectNode error = response.putObject("error").put("code", code).put("message", message);
      if (data != null) {
        error.putPOJO("data", data);
      }
      return new Answer(400, response);
    }

    /** On one line. */
    public byte[] json() {
      return bytes(response);
    }
  }

  private Protocol() {}

  /** A server is a few maps, so each request gets its own, with the prices of the moment. */
  public static Answer answer(
      Message.Request request, String instructions, List<SyncToolSpecification> tools) {
    return isModern(request)
        ? ModernServer.answer(request, instructions, tools)
        : HandshakeServer.answer(request, instructions, tools);
  }

  static boolean isModern(Message.Request request) {
    String revision = request.revision();
    return revision != null
        && !HandshakeServer.REVISIONS.contains(revision)
        && !request.isHandshake();
  }

  static Map<String, Object> asMap(JsonNode object) {
    return object.isObject() ? MAPPER.convertValue(object, new TypeReference<>() {}) : Map.of();
  }

  static byte[] bytes(Object message) {
    return MAPPER.writeValueAsString(message).getBytes(UTF_8);
  }
}
