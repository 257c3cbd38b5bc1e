package dev.citegate.mcp;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Version;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse.JSONRPCError;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.core.JacksonException;

/** The revisions of 2025, in which a client begins with {@code initialize}. */
final class HandshakeServer implements McpStatelessServerTransport {
  static final List<String> REVISIONS = new HandshakeServer().protocolVersions();

  private @Nullable McpStatelessServerHandler handler;

  private HandshakeServer() {}

  static Protocol.Answer answer(
      Message.Request request, String instructions, List<SyncToolSpecification> tools) {
    var transport = new HandshakeServer();
    McpServer.sync(transport)
        .serverInfo(Protocol.SERVER_NAME, Version.CURRENT)
        .instructions(instructions)
        .capabilities(ServerCapabilities.builder().tools(false).build())
        .tools(tools)
        .jsonMapper(Protocol.SDK_MAPPER)
        .immediateExecution(true)
        .validateToolInputs(false)
        .jsonSchemaValidator(Protocol.NO_VALIDATION)
        .build();
    return new Protocol.Answer(
        200,
        transport.handle(
            new JSONRPCRequest(
                McpSchema.JSONRPC_VERSION,
                request.method(),
                request.id(),
                Protocol.asMap(request.params()))));
  }

  @Override
  public void setMcpHandler(McpStatelessServerHandler handler) {
    this.handler = handler;
  }

  @Override
  public Mono<Void> closeGracefully() {
    return Mono.empty();
  }

  private JSONRPCResponse handle(JSONRPCRequest request) {
    try {
      JSONRPCResponse response =
          requireNonNull(
              requireNonNull(handler).handleRequest(McpTransportContext.EMPTY, request).block());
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

  private static JSONRPCResponse invalidParams(JSONRPCRequest request) {
    return JSONRPCResponse.error(
        request.id(),
        new JSONRPCError(ErrorCodes.INVALID_PARAMS, "params do not fit this method.", null));
  }
}
