package dev.citegate.gate;

import static dev.citegate.testing.OrdinaryClients.PING;
import static dev.citegate.testing.OrdinaryClients.PONG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.testing.Await;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Fault;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.OrdinaryClients;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients that offer upgrades, mangle paths, or are slow to send. */
@OnPayara
class ClientsIT {
  private static final String POST = "POST /mcp HTTP/1.1\r\nHost: x\r\n";
  private static final long MIB = 1024 * 1024;

  private final Server server = Server.shared();
  private final List<RawRequest> open = new ArrayList<>();

  @AfterEach
  void hangUpAndFindNothingHeld() throws IOException {
    for (RawRequest request : open) {
      request.close();
    }
    Await.until("no body is held", () -> heldBytes() == 0);
  }

  @Test
  void javasOwnClientIsServed() throws Exception {
    OrdinaryClients.assertJavaIsServed(server);
    OrdinaryClients.assertJavaMayAskBeforeItStreams(server);
  }

  @Test
  void curlIsServedWhenItAsksForHttp2() {
    OrdinaryClients.assertCurlIsServedOnOneConnection(server);
  }

  @Test
  void aPathThatCannotBeDecodedIsRefused() throws IOException {
    OrdinaryClients.assertUndecodablePathsAreRefused(server);
  }

  @ParameterizedTest
  @ValueSource(strings = {"h2c", "websocket", "TLS/1.2"})
  void anyOfferedUpgradeIsDeclinedAndChangesNothing(String protocol) throws IOException {
    String rest =
        "Connection: close\r\nUpgrade: %s\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(protocol, PING.length(), PING);
    String delete =
        "DELETE /internal/v1/cache HTTP/1.1\r\nHost: x\r\nx-backend-auth: %s\r\n"
            .formatted(server.operatorSecret());

    assertThat(start(POST + rest).readUntilClosed()).startsWith("HTTP/1.1 200").contains(PONG);
    assertThat(start(delete + rest).readUntilClosed()).startsWith("HTTP/1.1 400");
  }

  @Test
  void unfinishedBodiesHoldNoSlotAndAreCutOffOnTime() throws Exception {
    String head = POST + "Content-Length: " + PING.length() + "\r\n";
    Duration limit = Settings.from(server.settings()::get).waits().body();
    long started = System.nanoTime();
    RawRequest silent = start(head + "\r\n");
    RawRequest dripping = start(POST + "Transfer-Encoding: chunked\r\n\r\n1\r\n \r\n");
    RawRequest slow = start(head + "Connection: close\r\n\r\n{");
    for (int i = 0; i < 1100; i++) {
      open.add(new RawRequest(server, 2 + i % 10, head + "\r\n{"));
    }
    Await.until("all have been taken up", () -> heldBytes() >= 1103 * 16 * 1024);

    assertThat(gauge("in_progress{stage=\"requests\"}")).isZero();
    assertThat(server.post("/mcp", PING).body()).contains(PONG);
    slow.send(PING.substring(1));
    assertThat(slow.readUntilClosed()).contains(PONG);

    while (since(started).compareTo(limit.minusSeconds(1)) < 0) {
      assertThat(silent.isAnswered()).isFalse();
      dripping.send("1\r\n \r\n");
      Thread.sleep(500);
    }
    for (RawRequest late : List.of(silent, dripping)) {
      assertThat(late.readUntilClosed())
          .startsWith("HTTP/1.1 400")
          .contains("more than " + limit.toSeconds() + " s");
    }
    assertThat(since(started)).isLessThan(limit.plusSeconds(5));
    assertThat(open.getLast().readUntilClosed()).startsWith("HTTP/1.1 400");
  }

  @Test
  void slowSendersOfLargeBodiesGiveWayToAQuickOne() throws IOException {
    String allButOneByte =
        POST + "Content-Length: " + MIB + "\r\n\r\n" + " ".repeat(RequestBody.MAX_BYTES - 1);
    for (int i = 0; i < 80; i++) {
      start(allButOneByte);
    }
    Await.until("they fill their part", () -> heldBytes() > 40 * MIB);

    assertThat(heldBytes()).isLessThanOrEqualTo(64 * MIB);
    assertThat(server.post("/mcp", PING + " ".repeat(1_000_000)).body()).contains(PONG);
    open.getFirst().send(" ");
    assertThat(open.getFirst().readUntilClosed())
        .startsWith("HTTP/1.1 503")
        .contains("OVERLOADED", "Retry-After");
  }

  @Test
  void aBodyOfUndeclaredLengthIsCountedAsItArrives() throws IOException {
    int size = RequestBody.MAX_BYTES + 1;
    RawRequest request =
        start(
            POST
                + "Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
                    .formatted(size, " ".repeat(size)));

    assertThat(request.readUntilClosed()).startsWith("HTTP/1.1 413");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "GET /health HTTP/1.1\r\nHo",
        "GET /health HTTP/1.1\r\nHost: x\r\n\r\n",
        "POST /v1/evidence HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
      })
  void anAddressKeepsOnlyItsNewestIdleConnectionsAndCostsOthersNone(String sent)
      throws IOException {
    RawRequest bystander = start("");
    for (int i = 0; i < 300; i++) {
      open.add(new RawRequest(server, 20, sent));
    }

    assertThat(open.get(1).readUntilClosed()).doesNotContain("HTTP/1.1 5");
    Await.until("the rest stay", () -> idleConnections() > 256 && idleConnections() < 300);
    bystander.send("GET /health HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n");
    assertThat(bystander.readUntilClosed()).startsWith("HTTP/1.1 200");
  }

  @Test
  void manyAddressesTogetherAreCappedAndARequestInProgressIsNotCutOff() throws Exception {
    String page = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
    FaultyProxy site = Surroundings.shared().site();
    String body = "{\"question\": \"Is it?\", \"urls\": [\"" + site.url() + page + "\"]}";
    var release = new CountDownLatch(1);
    try (var held = site.inject(Fault.heldUntil(release), page);
        var working =
            new RawRequest(
                server,
                30,
                "POST /internal/v1/evidence HTTP/1.1\r\nHost: x\r\nConnection: close\r\nx-backend-auth: %s\r\nContent-Length: %d\r\n\r\n"
                    .formatted(server.operatorSecret(), body.length()))) {
      Await.until("its body is awaited", () -> heldBytes() > 0);
      working.send(body);
      Await.until("its job has started", () -> !site.calls(page).isEmpty());
      for (int i = 0; i < 2400; i++) {
        open.add(new RawRequest(server, 30 + i % 12, ""));
      }

      assertThat(open.getFirst().readUntilClosed()).isEmpty();
      assertThat(idleConnections()).isBetween(2000L, 2048L);
      release.countDown();
      assertThat(working.readUntilClosed()).startsWith("HTTP/1.1 200");
    }
  }

  private long idleConnections() {
    return gauge("connections{state=\"idle\"}");
  }

  private RawRequest start(String text) throws IOException {
    open.add(new RawRequest(server, text));
    return open.getLast();
  }

  private static Duration since(long nanos) {
    return Duration.ofNanos(System.nanoTime() - nanos);
  }

  private long heldBytes() {
    return gauge("request_bytes{state=\"held\"}");
  }

  private long gauge(String name) {
    return server
        .asOperator("GET", "/internal/metrics", null)
        .body()
        .lines()
        .filter(line -> line.startsWith("citegate_" + name))
        .mapToLong(line -> (long) Double.parseDouble(line.substring(line.indexOf(' ') + 1)))
        .findAny()
        .orElseThrow();
  }
}
