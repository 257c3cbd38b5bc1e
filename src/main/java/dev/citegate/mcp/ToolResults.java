package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.WireReply;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.Purchase;
import dev.citegate.payment.x402.ResendKey;
import dev.citegate.payment.x402.Terms;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.Map;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** The ways in which a tool call ends. */
final class ToolResults {
  private ToolResults() {}

  static CallToolResult of(byte[] json) {
    return structured(new String(json, UTF_8)).isError(false).build();
  }

  static CallToolResult paid(Purchase purchase) {
    return structured(new String(purchase.result(), UTF_8))
        .isError(false)
        .meta(Map.of("x402/payment-response", purchase.receipt()))
        .build();
  }

  static CallToolResult challenge(Terms terms, Failure reason) {
    Exchange.note(reason);
    ObjectNode challenge =
        terms
            .paymentRequired(reason.getMessage(), ResendKey.fresh())
            .put("code", reason.code().name())
            .put("request_id", RequestId.current());
    return structured(challenge.toString()).isError(true).build();
  }

  /**
   * The HTTP error envelope, as text only: clients hold structured content to the tool's schema.
   */
  static CallToolResult error(RuntimeException thrown) {
    var envelope = (ObjectNode) WireReply.error(thrown).body();
    if (thrown instanceof Failure failure && failure.retryAfterSeconds() > 0) {
      envelope.withObject("error").put("retry_after_seconds", failure.retryAfterSeconds());
    }
    return CallToolResult.builder().addTextContent(envelope.toString()).isError(true).build();
  }

  /** As text too, since some clients drop structured content. */
  private static CallToolResult.Builder structured(String json) {
    return CallToolResult.builder().addTextContent(json).structuredContent(new RawValue(json));
  }
}
