package dev.citegate.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.gate.RequestBody;
import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The wire, as clients that are careless, newer or hoping for a free job see it. */
@OnPayara
class McpProtocolIT {
  private static final String PING = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";

  private final Server server = Server.shared();
  private final Sandbox sandbox = Sandbox.shared();
  private final String target = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
  private final String arguments =
      Json.MAPPER.writeValueAsString(
          Map.of("question", Sandbox.CLAIM, "urls", List.of(sandbox.siteUrl() + target)));

  /** The suite's other scenarios call tools, prompts and resources that only its own server has. */
  @ParameterizedTest
  @ValueSource(strings = {"server-initialize", "ping", "tools-list", "dns-rebinding-protection"})
  void theConformanceScenariosForAnyServerPass(String scenario) {
    Script run =
        Script.run(
            Map.of(),
            "node_modules/.bin/conformance",
            "server",
            "--url",
            server.url() + "/mcp",
            "--scenario",
            scenario);

    assertThat(run.succeeded()).containsPattern("Passed: ([1-9])/\\1, 0 failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          400 | -32600 | [{V, 'id': 1, CALL}]
          400 | -32600 | [{V, 'id': 1, 'method': 'ping'}, {V, 'id': 2, CALL}]
          400 | -32600 | []
          400 | -32700 | {V, 'id': 1, 'method': 'ping'} {V, 'id': 2, CALL}
          400 | -32700 | {V, 'id': 1, 'method': 'ping', CALL}
          400 | -32700 | {V, 'id': 1, CALL
          400 | -32600 | ``
          400 | -32600 | null
          400 | -32600 | {'id': 1, CALL}
          400 | -32600 | {'jsonrpc': 2, 'id': 1, CALL}
          400 | -32600 | {V, 'id': null, CALL}
          400 | -32600 | {V, 'id': 1.5, CALL}
          400 | -32600 | {V, 'id': 99999999999999999999, CALL}
          400 | -32600 | {V, 'id': 1, 'method': ['tools/call']}
          400 | -32600 | {V, 'id': 1, 'method': 'tools/call', 'params': ['research_evidence', ARGS]}
          202 |        | {V, CALL}
          202 |        | {V, 'id': 1, 'result': {CALL}}
          200 |        | {V, 'id': 1, 'result': {}, CALL}
          200 |        | {V, 'id': '', CALL}
          200 | -32601 | {V, 'id': 1, 'method': 'TOOLS/CALL'}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call'}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': 'Research_Evidence', 'arguments': ARGS}}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': 'get-alerts', 'arguments': {'state': 'TX'}}}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': ['research_evidence'], 'arguments': ARGS}}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': 'research_evidence', 'arguments': [ARGS]}}
          200 | -32602 | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': 'research_evidence', 'arguments': ARGS, '_meta': 1}}
          200 |        | {V, 'id': 1, 'method': 'tools/call', 'params': {'name': 'research_evidence', 'arguments': ARGS, '_meta': {'x402/payment': null}}}
          200 | -32602 | {V, 'id': 1, 'method': 'initialize', 'params': {'capabilities': 7}}
          """)
  void noEnvelopeRunsAPaidToolUnpaidOrShowsOurInsides(int status, Integer code, String envelope) {
    String body =
        envelope
            .replace("{V,", "{'jsonrpc': '2.0',")
            .replace(" CALL", " " + call("{}"))
            .replace("{CALL", "{" + call("{}"))
            .replace('\'', '"')
            .replace("ARGS", arguments);

    Answer answer = server.post("/mcp", body);

    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.json().at("/error/code").asInt(0)).isEqualTo(code == null ? 0 : code);
    assertThat(answer.body()).doesNotContain("Exception", "java.", "jackson", "word_count");
    assertThat(sandbox.siteHits(target)).isZero();
  }

  @Test
  void aPaidCallThatCouldGetNoReplyIsNotCharged() {
    Credentials payer = sandbox.newPayer(10_000);
    JsonNode payment = new OfficialClient("/mcp").sign("research_evidence", payer);
    String call =
        call("META")
            .replace('\'', '"')
            .replace("ARGS", arguments)
            .replace("META", "{\"x402/payment\": " + payment + "}");

    assertThat(server.post("/mcp", "{\"jsonrpc\": \"2.0\", " + call + "}").status()).isEqualTo(202);
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(10_000);

    server.post("/mcp", "{\"jsonrpc\": \"2.0\", \"id\": 1, " + call + "}");
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }

  @ParameterizedTest
  @CsvSource({
    "2025-03-26,2025-03-26",
    "2025-06-18,2025-06-18",
    "2025-11-25,2025-11-25",
    "2026-07-28,2025-11-25"
  })
  void theHandshakeAgreesOnARevisionThatWeServe(String asked, String agreed) {
    String initialize =
        """
        {"jsonrpc": "2.0", "id": "a", "method": "initialize", "params": {"protocolVersion": "%s",
         "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}
        """
            .formatted(asked);

    Answer answer = server.post("/mcp", initialize, "MCP-Protocol-Version", asked);

    assertThat(answer.json().at("/result/protocolVersion").asString()).isEqualTo(agreed);
    assertThat(server.post("/mcp", PING, "MCP-Protocol-Version", agreed).status()).isEqualTo(200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"application/json", "text/event-stream", "*/*"})
  void aNarrowAcceptHeaderStillGetsItsAnswer(String accept) {
    assertThat(server.post("/mcp", PING, "Accept", accept).json().get("result")).isEmpty();
  }

  @Test
  void otherSitesPagesStreamsAndOversizedBodiesAreRefused() {
    assertThat(server.post("/mcp", PING, "Origin", "https://other.example").outcome())
        .isEqualTo("403 FORBIDDEN_ORIGIN");
    assertThat(server.post("/mcp", PING, "Origin", server.url()).status()).isEqualTo(200);
    assertThat(server.get("/mcp").status()).isEqualTo(405);
    assertThat(server.post("/mcp", PING + " ".repeat(RequestBody.MAX_BYTES)).status())
        .isEqualTo(413);
  }

  private static String call(String meta) {
    return "'method': 'tools/call', 'params': {'name': 'research_evidence', 'arguments': ARGS, '_meta': "
        + meta
        + "}";
  }
}
