package dev.citegate.mcp;

import dev.citegate.json.Json;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import java.util.Map;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The TypeScript SDK's client, pointed at an endpoint of the shared server. */
record OfficialClient(String path, Map<String, String> headers) {
  OfficialClient(String path) {
    this(path, Map.of());
  }

  /** The {@code server} that it met and the {@code tools} that it found. */
  JsonNode connect() {
    return Sandbox.shared().command("mcp", Map.of("url", url(), "headers", headers));
  }

  JsonNode call(String tool, Map<String, ?> arguments) {
    return send(Map.of("name", tool, "arguments", arguments));
  }

  JsonNode pay(String tool, Map<String, ?> arguments, Object payment) {
    return send(
        Map.of("name", tool, "arguments", arguments, "_meta", Map.of("x402/payment", payment)));
  }

  /** The result with its {@code progress}, or why it {@code gaveUp}. */
  JsonNode payImpatiently(
      String tool, Map<String, ?> arguments, Object payment, int millis, boolean followsProgress) {
    var call =
        Map.of("name", tool, "arguments", arguments, "_meta", Map.of("x402/payment", payment));
    return Sandbox.shared()
        .command(
            "mcp",
            Map.of(
                "url",
                url(),
                "headers",
                headers,
                "call",
                call,
                "timeout",
                Map.of("ms", millis, "follows", followsProgress)));
  }

  /** A new payment for the tool's challenge, from the official x402 client. */
  JsonNode sign(String tool, Credentials payer) {
    JsonNode challenge = call(tool, Map.of()).get("structuredContent");
    return Sandbox.shared()
        .command("sign", Map.of("key", Sandbox.privateKey(payer), "challenge", challenge));
  }

  static JsonNode text(JsonNode result) {
    return Json.MAPPER.readTree(result.at("/content/0/text").asString());
  }

  /** "ok", or the code of the error or the challenge. */
  static String outcome(JsonNode result) {
    JsonNode text = text(result);
    return result.get("isError").asBoolean()
        ? text.at(text.has("accepts") ? "/code" : "/error/code").asString()
        : "ok";
  }

  private JsonNode send(Map<String, ?> call) {
    return Sandbox.shared().command("mcp", Map.of("url", url(), "headers", headers, "call", call));
  }

  private String url() {
    return Server.shared().url() + path;
  }
}
