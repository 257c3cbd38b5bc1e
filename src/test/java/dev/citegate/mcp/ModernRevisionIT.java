package dev.citegate.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.Implementation;
import io.modelcontextprotocol.modern.McpSchema.ProgressParams;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.McpSyncClient;
import io.modelcontextprotocol.modern.client.transport.HttpClientMcpTransport;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** Revision 2026-07-28, with the Java SDK's client for it. */
@OnPayara
class ModernRevisionIT {
  private static final String TOOL = "research_evidence";

  private final Server server = Server.shared();
  private final Sandbox sandbox = Sandbox.shared();
  private final McpSyncClient client =
      McpClient.sync(HttpClientMcpTransport.builder(server.url() + "/mcp").build())
          .clientInfo(Implementation.builder("citegate-tests", "1").build())
          .build();

  @Test
  void itDiscoversTheServerAndTheSameToolsAsAnOlderClient() {
    assertThat(client.discover().supportedVersions()).contains("2026-07-28");
    assertThat(client.discover().instructions()).contains("x402");
    assertThat(tree(client.listTools().list().tools()))
        .isEqualTo(new OfficialClient("/mcp").connect().get("tools"));
    assertThat(tree(client.tool("health").call().structuredContent()).path("service").asString())
        .isEqualTo("citegate");
  }

  @Test
  void itBuysAReportAndHearsOfItsProgress() {
    Credentials payer = sandbox.newPayer(Cheque.CENT);
    FaultyProxy site = Surroundings.shared().site();
    String page = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
    site.inject(
        call -> {
          Thread.sleep(4000);
          call.pass();
        },
        page);
    Map<String, Object> question =
        Map.of("question", Sandbox.CLAIM, "urls", List.of(site.url() + page));
    var progress = new CopyOnWriteArrayList<ProgressParams>();

    CallToolResult challenge = client.tool(TOOL).arguments(question).call();
    JsonNode payment =
        sandbox.command(
            "sign",
            Map.of("key", Sandbox.privateKey(payer), "challenge", challenge.structuredContent()));
    CallToolResult result =
        client
            .tool(TOOL)
            .arguments(question)
            .meta(Map.of("x402/payment", Protocol.asMap(payment)))
            .progress(progress::add)
            .call();

    assertThat(challenge.isError()).isTrue();
    assertThat(tree(result.structuredContent()).at("/assessment/status").asString())
        .isEqualTo("supported");
    assertThat(result.meta()).containsKey("x402/payment-response");
    assertThat(progress).isNotEmpty();
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          200 |      0 | 2026-07-28 | 2026-07-28 | tools/call | tools/call | health   | health
          200 |      0 | 2026-07-28 | 2026-07-28 | tools/call | tools/call | health   | =?base64?aGVhbHRo?=
          400 | -32020 | 2026-07-28 | 2026-07-28 | tools/call | tools/call | health   | check_answer
          400 | -32020 | 2026-07-28 | 2026-07-28 | tools/call | tools/call | health   |
          400 | -32020 | 2026-07-28 | 2026-07-28 | tools/call | tools/list | health   | health
          400 | -32020 | 2026-07-28 | 2025-11-25 | tools/list | tools/list |          |
          400 | -32020 | 2026-07-28 |            | tools/list | tools/list |          |
          400 | -32602 |            | 2026-07-28 | tools/list | tools/list |          |
          400 | -32022 | 2099-01-01 | 2099-01-01 | tools/list | tools/list |          |
          400 | -32602 | 2026-07-28 | 2026-07-28 | tools/call | tools/call | no-such  | no-such
          400 | -32602 | 2026-07-28 | 2026-07-28 | tools/call | tools/call |          |
          404 | -32601 | 2026-07-28 | 2026-07-28 | ping       | ping       |          |
          """)
  void headersMustAgreeWithTheBody(
      int status,
      int code,
      String revision,
      String revisionHeader,
      String method,
      String methodHeader,
      String name,
      String nameHeader) {
    var body = Json.object().put("jsonrpc", "2.0").put("id", 7).put("method", method);
    body.putObject("params")
        .put("name", name)
        .putObject("_meta")
        .put("io.modelcontextprotocol/protocolVersion", revision)
        .putObject("io.modelcontextprotocol/clientCapabilities");
    var headers = new ArrayList<>(List.of("Mcp-Method", methodHeader));
    if (revisionHeader != null) {
      headers.addAll(List.of("MCP-Protocol-Version", revisionHeader));
    }
    if (nameHeader != null) {
      headers.addAll(List.of("Mcp-Name", nameHeader));
    }

    Answer answer = server.post("/mcp", body.toString(), headers.toArray(String[]::new));

    assertThat(answer.status()).as(answer.body()).isEqualTo(status);
    assertThat(answer.json().at("/error/code").asInt(0)).isEqualTo(code);
    assertThat(answer.json().path("id").asInt()).isEqualTo(7);
    assertThat(answer.body()).doesNotContain("Exception", "java.", "jackson");
  }

  private static JsonNode tree(Object value) {
    return Protocol.MAPPER.valueToTree(value);
  }
}
