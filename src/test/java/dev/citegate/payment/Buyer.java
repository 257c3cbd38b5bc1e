package dev.citegate.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.web3j.crypto.Credentials;

/**
 * A funded payer with a page of their own, so that charges, fetches and faults all belong to one
 * test.
 */
final class Buyer {
  static final String PATH = "/v1/evidence";

  final Surroundings world = Surroundings.shared();
  final Server server = Server.shared();
  final Credentials key;
  final String page = Sandbox.SUPPORTING_PAGE + "?for=" + UUID.randomUUID();
  final String request = requestAbout(Sandbox.CLAIM);

  private final long funds;

  Buyer() {
    this(1000);
  }

  Buyer(long cents) {
    funds = cents * Cheque.CENT;
    key = world.sandbox().newPayer(funds);
  }

  /** After a test's faults, the shared server would call its facilitator failing. */
  static void makeOneGoodSale() {
    var buyer = new Buyer();
    buyer.assertServed(buyer.pay(buyer.cheque()));
  }

  String address() {
    return key.getAddress();
  }

  /**
   * Never served from the cache, so each job is one hit on the site, and a stored result is always
   * stale.
   */
  String requestAbout(String question) {
    return requestAbout(question, 0);
  }

  String requestAbout(String question, int maxAgeSeconds) {
    var json = Json.object().put("question", question).put("max_age_seconds", maxAgeSeconds);
    json.putArray("urls").add(world.site().url() + page);
    return json.toString();
  }

  Cheque cheque() {
    return new Cheque(key, server.recipient());
  }

  Answer pay(Cheque cheque) {
    return pay(server, cheque, request);
  }

  Answer pay(Server node, Cheque cheque, String body) {
    return node.post(PATH, body, "PAYMENT-SIGNATURE", cheque.header());
  }

  /** Sends the request, and leaves the socket to the caller. */
  static Socket openAndPay(Server node, Cheque cheque, String body) throws IOException {
    var socket = new Socket(InetAddress.getLoopbackAddress(), node.port());
    socket
        .getOutputStream()
        .write(
            "POST %s HTTP/1.1\r\nHost: x\r\nPAYMENT-SIGNATURE: %s\r\nContent-Length: %d\r\n\r\n%s"
                .formatted(PATH, cheque.header(), body.length(), body)
                .getBytes(UTF_8));
    return socket;
  }

  static void payAndHangUp(Server node, Cheque cheque, String body) {
    try {
      openAndPay(node, cheque, body).close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * The page answers only once the buyer has gone. A reset is what a killed client's system may
   * send.
   */
  void hangUpDuringJob(Server node, Cheque cheque, String body, boolean resets) {
    var gone = new CountDownLatch(1);
    var fetching = new CountDownLatch(1);
    try (FaultyProxy.Repair held =
            onFetch(
                call -> {
                  fetching.countDown();
                  gone.await();
                  call.pass();
                });
        Socket socket = openAndPay(node, cheque, body)) {
      Future<Integer> refusal = Parallel.start(() -> socket.getInputStream().read());
      Await.until(
          "the job has started, or a busy node has refused it",
          () -> fetching.getCount() == 0 || refusal.isDone());
      socket.setSoLinger(resets, 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      gone.countDown();
    }
    Await.until("the sale has ended", () -> !states().contains("claimed"));
  }

  Future<Answer> startPaying(Server node, Cheque cheque) {
    return Parallel.start(() -> pay(node, cheque, request));
  }

  Sandbox.Purchase buyWithOfficialClient(Sandbox.Client client, Server node) {
    return world.sandbox().buy(client, key, null, node.url() + PATH, request);
  }

  FaultyProxy.Repair onSettle(FaultyProxy.Fault fault) {
    return world.facilitator().inject(fault, "/settle", address());
  }

  FaultyProxy.Repair onVerify(FaultyProxy.Fault fault) {
    return world.facilitator().inject(fault, "/verify", address());
  }

  FaultyProxy.Repair onFetch(FaultyProxy.Fault fault) {
    return world.site().inject(fault, page);
  }

  /** By the chain. */
  long centsSpent() {
    return (funds - world.sandbox().balanceOf(address())) / Cheque.CENT;
  }

  int fetches() {
    return world.site().calls(page).size();
  }

  int facilitatorCalls() {
    return world.facilitator().calls(address()).size();
  }

  /** Oldest first. */
  List<String> states() {
    return server
        .payments(address())
        .valueStream()
        .map(row -> row.path("state").asString())
        .toList()
        .reversed();
  }

  void awaitStates(String... states) {
    try {
      Await.until("the ledger agrees", () -> states().equals(List.of(states)));
    } catch (AssertionError timedOut) {
      assertThat(states()).containsExactly(states);
    }
  }

  /** The reply holds the report, and its receipt names a transfer from this buyer. */
  void assertServed(Answer answer) {
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    assertThat(answer.json().at("/assessment/status").asString()).isEqualTo("supported");
    assertTransfer(answer.decoded("PAYMENT-RESPONSE").path("transaction").asString(), address());
  }

  void assertTransfer(String transaction, String payer) {
    List<String> topics =
        world
            .sandbox()
            .rpc("eth_getTransactionReceipt", transaction)
            .path("logs")
            .valueStream()
            .map(log -> log.path("topics").toString())
            .toList();
    assertThat(topics)
        .anySatisfy(
            log ->
                assertThat(log)
                    .containsIgnoringCase(payer.substring(2))
                    .containsIgnoringCase(server.recipient().substring(2)));
  }
}
