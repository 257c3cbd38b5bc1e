package dev.citegate.mcp;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Version;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.McpSchema.CacheScope;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.Tool;
import io.modelcontextprotocol.modern.server.McpHeaders;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.modelcontextprotocol.server.McpStatelessServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Revision 2026-07-28, in which each request stands alone. The SDK has other classes for it, with
 * the same JSON, so the tools are defined once and converted.
 */
record ModernServer(List<SyncToolSpecification> tools) implements McpSyncToolRepository {
  static final String REVISION = McpSchema.LATEST_PROTOCOL_VERSION;

  /** A tool's description gives its price, which can change at any time. */
  private static final long LISTING_TTL_MILLIS = 0;

  private static final McpTransportContext NO_MIRRORED_ARGUMENTS =
      McpTransportContext.create(Map.of(McpHeaders.TRANSPORT_CONTEXT_KEY, McpHeaders.NOT_MIRRORED));

  static Protocol.Answer answer(
      Message.Request request, String instructions, List<SyncToolSpecification> tools) {
    McpTransportResponse reply =
        McpServer.builder()
            .serverInfo(Implementation.builder(Protocol.SERVER_NAME, Version.CURRENT).build())
            .instructions(instructions)
            .jsonMapper(Protocol.SDK_MAPPER)
            .feature(
                ToolsFeature.ofSync(
                    new ModernServer(tools),
                    Protocol.SDK_MAPPER,
                    Protocol.NO_VALIDATION,
                    LISTING_TTL_MILLIS,
                    CacheScope.PRIVATE))
            .build()
            .handleBlocking(
                NO_MIRRORED_ARGUMENTS,
                new JSONRPCRequest(
                    request.method(), request.id(), Protocol.asMap(request.params())))
            .block();
    return reply instanceof McpTransportResponse.Error error
        ? new Protocol.Answer(httpStatus(error.response().error().code()), error.response())
        : new Protocol.Answer(
            200, ((McpTransportResponse.Result) requireNonNull(reply)).response());
  }

  @Override
  public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
    return ToolsPage.of(tools.stream().map(ModernServer::definition).toList());
  }

  @Override
  public @Nullable McpSyncTool find(McpRequestContext context, String name) {
    return tools.stream()
        .filter(tool -> tool.tool().name().equals(name))
        .findAny()
        .map(ModernServer::adapt)
        .orElse(null);
  }

  private static McpSyncTool adapt(SyncToolSpecification tool) {
    return McpSyncTool.of(
        definition(tool),
        (context, call) -> {
          var result =
              tool.callHandler()
                  .apply(
                      context.transportContext(),
                      new CallToolRequest(call.name(), call.arguments(), call.meta()));
          return McpSyncResponse.result(Protocol.MAPPER.convertValue(result, CallToolResult.class));
        });
  }

  private static Tool definition(SyncToolSpecification tool) {
    return Protocol.MAPPER.convertValue(tool.tool(), Tool.class);
  }

  private static int httpStatus(int errorCode) {
    return switch (errorCode) {
      case ErrorCodes.METHOD_NOT_FOUND -> 404;
      case ErrorCodes.INTERNAL_ERROR -> 500;
      default -> 400;
    };
  }
}
