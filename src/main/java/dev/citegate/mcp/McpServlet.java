package dev.citegate.mcp;

import dev.citegate.catalog.Toolbox;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.RequestBody;
import dev.citegate.payment.Purchase;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** One MCP endpoint: a JSON-RPC message in, and its answer out. */
public final class McpServlet extends HttpServlet {
  private static final long serialVersionUID = 1;

  private static final String SESSION = "Mcp-Session-Id";

  private final transient Cancellations cancellations = new Cancellations();
  private final Toolbox toolbox;
  private final transient Tools tools;
  private final transient Supplier<Settings> settings;

  public McpServlet(Toolbox toolbox, Tools tools, Supplier<Settings> settings) {
    this.toolbox = toolbox;
    this.tools = tools;
    this.settings = settings;
  }

  @Override
  protected void doPost(HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    String origin = request.getHeader("Origin");
    if (origin != null && !Origins.allowed(origin, settings.get().access().publicUrl())) {
      throw new Failure(ErrorCode.FORBIDDEN_ORIGIN, "Pages of other sites may not call MCP here.");
    }
    JsonNode body;
    try {
      body = RequestBody.json(request);
    } catch (Failure failure) {
      if (failure.code() == ErrorCode.OVERLOADED) {
        throw failure;
      }
      Protocol.Answer unread =
          Protocol.Answer.refusal(null, ErrorCodes.PARSE_ERROR, failure.getMessage(), null);
      refuse(response, new Protocol.Answer(failure.code().httpStatus(), unread.response()));
      return;
    }
    switch (Message.of(body)) {
      case Message.Request call -> {
        Protocol.Answer refusal = RevisionHeaders.refusal(request, call);
        if (refusal == null) {
          answer(call, request, response);
        } else {
          refuse(response, refusal);
        }
      }
      case Message.Cancel(Object requestId) -> {
        cancellations.cancel(request.getHeader(SESSION), requestId);
        response.setStatus(HttpServletResponse.SC_ACCEPTED);
      }
      case Message.OneWay() -> response.setStatus(HttpServletResponse.SC_ACCEPTED);
      case Message.Malformed(String reason) ->
          refuse(response, Protocol.Answer.refusal(null, ErrorCodes.INVALID_REQUEST, reason, null));
    }
  }

  private void answer(
      Message.Request call, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    Exchange exchange = Exchange.of(request);
    String session = request.getHeader(SESSION);
    if (call.isHandshake()) {
      response.setHeader(SESSION, UUID.randomUUID().toString());
    }
    var progress = new Progress();
    // A message buys at most once, and its purchase stays open until the reply is written.
    var sold = new ArrayList<Purchase>();
    AtomicBoolean cancelled = cancellations.begin(session, call.id());
    var caller =
        new Tools.Caller(
            exchange, () -> !cancelled.get() && exchange.callerWaits(), progress, sold::add);
    try (var channel = new ReplyChannel(response)) {
      if (call.isToolCall() && takesEvents(request)) {
        channel.keepAlive(progress, call.progressToken());
      }
      Protocol.Answer answer = Protocol.answer(call, instructions(), tools.of(toolbox, caller));
      channel.send(answer, sold.isEmpty() ? null : sold.getFirst());
    } finally {
      cancellations.end(session, call.id(), cancelled);
      sold.forEach(Purchase::close);
    }
  }

  private String instructions() {
    return Tools.WARNING
        + (toolbox == Toolbox.OPERATOR
            ? " No tool here takes payment."
            : " Listing and health are free. The other tools are paid in USDC over x402.");
  }

  private static boolean takesEvents(HttpServletRequest request) {
    return Collections.list(request.getHeaders("Accept")).stream()
        .anyMatch(types -> types.contains(ReplyChannel.EVENT_STREAM));
  }

  private static void refuse(HttpServletResponse response, Protocol.Answer refusal)
      throws IOException {
    new ReplyChannel(response).send(refusal, null);
  }
}
