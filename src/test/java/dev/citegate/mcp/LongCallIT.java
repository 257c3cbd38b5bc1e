package dev.citegate.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** Tool calls that outlast a client's patience. */
@OnPayara
class LongCallIT {
  private static final String TOOL = "research_evidence";
  private static final String BOTH_TYPES = "application/json, text/event-stream";

  private final Server server = Server.shared();
  private final Sandbox sandbox = Sandbox.shared();
  private final FaultyProxy site = Surroundings.shared().site();
  private final OfficialClient client = new OfficialClient("/mcp");
  private final Credentials payer = sandbox.newPayer(Cheque.CENT);
  private final String page = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
  private final Map<String, Object> question =
      Map.of("question", Sandbox.CLAIM, "urls", List.of(site.url() + page));

  @Test
  void progressKeepsTheOfficialClientWaitingPastItsTimeout() {
    delayPage(7000);

    JsonNode result = client.payImpatiently(TOOL, question, client.sign(TOOL, payer), 6000, true);

    assertThat(result.at("/structuredContent/assessment/status").asString())
        .as("%s", result)
        .isEqualTo("supported");
    assertThat(result.get("progress").valueStream().map(notice -> notice.get("progress").asInt()))
        .hasSizeGreaterThan(1)
        .isSorted()
        .doesNotHaveDuplicates();
    assertThat(result.at("/progress/1/message").asString()).isEqualTo("Reading the sources.");
    awaitStates("delivered");
  }

  @Test
  void theOfficialClientThatTimesOutWithItsConnectionOpenPaysOnlyWhenItCallsAgain() {
    delayPage(3000);

    JsonNode first = client.payImpatiently(TOOL, question, client.sign(TOOL, payer), 1500, false);

    assertThat(first.path("gaveUp").asString()).contains("timed out");
    awaitStates("failed");
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(Cheque.CENT);
    assertThat(OfficialClient.outcome(client.pay(TOOL, question, client.sign(TOOL, payer))))
        .isEqualTo("ok");
    assertThat(site.calls(page)).hasSize(1);
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }

  @Test
  void aCallWithNoTokenGetsKeepAlivesAndNoOtherSessionCanCancelIt() throws Exception {
    delayPage(4000);
    Future<Answer> call =
        Parallel.start(
            () -> server.post("/mcp", paidCall(), "Accept", BOTH_TYPES, "Mcp-Session-Id", "one"));
    Await.until("its job has started", () -> !site.calls(page).isEmpty());
    String cancel =
        "{\"jsonrpc\": \"2.0\", \"method\": \"notifications/cancelled\", \"params\": {\"requestId\": 1}}";

    assertThat(server.post("/mcp", cancel, "Mcp-Session-Id", "other").status()).isEqualTo(202);
    assertThat(server.post("/mcp", cancel).status()).isEqualTo(202);

    assertThat(call.get().header("Content-Type")).startsWith("text/event-stream");
    assertThat(call.get().body())
        .startsWith(": working\n\n")
        .contains("x402/payment-response")
        .doesNotContain("notifications/progress")
        .endsWith("}\n\n");
  }

  @Test
  void aClientThatTakesNoEventsGetsJsonHoweverLongItTakes() {
    delayPage(4000);

    assertThat(
            server
                .post("/mcp", paidCall(), "Accept", "application/json")
                .json()
                .at("/result/isError")
                .asBoolean(true))
        .isFalse();
  }

  @Test
  void closingTheStreamCostsNothing() throws IOException {
    delayPage(6000);
    String body = paidCall();
    try (var request =
        new RawRequest(
            server,
            "POST /mcp HTTP/1.1\r\nHost: x\r\nAccept: %s\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(BOTH_TYPES, body.length(), body))) {
      assertThat(request.read(12)).isEqualTo("HTTP/1.1 200");
    }

    awaitStates("failed");
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(Cheque.CENT);
  }

  private String paidCall() {
    var meta = Map.of("x402/payment", new Cheque(payer, server.recipient()).json());
    return Json.MAPPER.writeValueAsString(
        Map.of(
            "jsonrpc",
            "2.0",
            "id",
            1,
            "method",
            "tools/call",
            "params",
            Map.of("name", TOOL, "arguments", question, "_meta", meta)));
  }

  private void delayPage(int millis) {
    site.inject(
        call -> {
          Thread.sleep(millis);
          call.pass();
        },
        page);
  }

  private void awaitStates(String... states) {
    Await.until(
        "the ledger has " + List.of(states),
        () ->
            server
                .payments(payer.getAddress())
                .findValuesAsString("state")
                .equals(List.of(states)));
  }
}
