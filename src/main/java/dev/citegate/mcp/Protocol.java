package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.citegate.config.Version;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * The SDK's server, on the calling thread. Its own servlet is not used: that answers bad input with
 * a stack trace, and cannot tell us whether a paid reply was written.
 */
final class Protocol {
  static final List<String> REVISIONS = new Transport().protocolVersions();

  private static final JsonMapper MAPPER = JsonMapper.builder().build();
  private static final McpJsonMapper SDK_MAPPER = new JacksonMcpJsonMapper(MAPPER);

  private Protocol() {}

  /** A server is a few maps, so each request gets its own, with the prices of the moment. */
  static JSONRPCResponse answer(
      JSONRPCRequest request, String instructions, List<SyncToolSpecification> tools) {
    var transport = new Transport();
    McpServer.sync(transport)
        .serverInfo("citegate", Version.CURRENT)
        .instructions(instructions)
        .capabilities(ServerCapabilities.builder().tools(false).build())
        .tools(tools)
        .jsonMapper(SDK_MAPPER)
        .immediateExecution(true)
        // The jobs check their own arguments, and a result that is paid for is never withheld.
        .validateToolInputs(false)
        .jsonSchemaValidator((schema, result) -> ValidationResponse.asValid(""))
        .build();
    try {
      JSONRPCResponse response = requireNonNull(transport.handle(request));
      // Tools catch their own faults, so this one is a binding error, in the parser's words.
      return response.error() != null && response.error().code() == ErrorCodes.INTERNAL_ERROR
          ? invalidParams(request)
          : response;
    } catch (McpError e) {
      return JSONRPCResponse.error(request.id(), e.getJsonRpcError());
    } catch (JacksonException | IllegalArgumentException e) {
      return invalidParams(request);
    }
  }

  static Map<String, Object> asMap(JsonNode object) {
    return object.isObject() ? MAPPER.convertValue(object, new TypeReference<>() {}) : Map.of();
  }

  static byte[] bytes(Object message) {
    return MAPPER.writeValueAsString(message).getBytes(UTF_8);
  }

  private static JSONRPCResponse invalidParams(JSONRPCRequest request) {
    return JSONRPCResponse.error(
        request.id(),
        new JSONRPCError(ErrorCodes.INVALID_PARAMS, "params do not fit this method.", null));
  }

  private static final class Transport implements McpStatelessServerTransport {
    private @Nullable McpStatelessServerHandler handler;

    @Nullable JSONRPCResponse handle(JSONRPCRequest request) {
      return requireNonNull(handler).handleRequest(McpTransportContext.EMPTY, request).block();
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
      this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
      return Mono.empty();
    }
  }
}
