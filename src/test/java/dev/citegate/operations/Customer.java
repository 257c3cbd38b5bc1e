package dev.citegate.operations;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.web3j.crypto.Credentials;

/** A funded payer who asks about the sample site. */
final class Customer {
  static final String PATH = "/v1/evidence";

  private static final long FUNDS = 100 * Cheque.CENT;

  final Credentials key = Sandbox.shared().newPayer(FUNDS);

  static String request() {
    var json = Json.object().put("question", Sandbox.CLAIM);
    json.putArray("urls").add(Sandbox.shared().siteUrl() + Sandbox.SUPPORTING_PAGE);
    return json.toString();
  }

  Cheque cheque(Server server) {
    return new Cheque(key, server.recipient());
  }

  Answer buy(Server server) {
    return pay(server, cheque(server));
  }

  Answer pay(Server server, Cheque cheque) {
    return server.post(PATH, request(), "PAYMENT-SIGNATURE", cheque.header());
  }

  /**
   * The page answers a second after the buyer has gone, which is time for a proxy to pass that on.
   */
  void hangUpDuringJob(Server server, String recipient, FaultyProxy site) throws IOException {
    String page = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
    String body =
        request().replace(Sandbox.shared().siteUrl() + Sandbox.SUPPORTING_PAGE, site.url() + page);
    var gone = new CountDownLatch(1);
    site.inject(
        call -> {
          gone.await();
          Thread.sleep(1000);
          call.pass();
        },
        page);
    String post =
        "POST %s HTTP/1.1\r\nHost: x\r\nPAYMENT-SIGNATURE: %s\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(PATH, new Cheque(key, recipient).header(), body.length(), body);
    try (var unused = new RawRequest(server, post)) {
      Await.until("its job has started", () -> !site.calls(page).isEmpty());
    } finally {
      gone.countDown();
    }
  }

  Sandbox.Purchase buyWithOfficialClient(String baseUrl) {
    return Sandbox.shared().buy(Sandbox.Client.V2, key, null, baseUrl + PATH, request());
  }

  /** By the chain. */
  long centsSpent() {
    return (FUNDS - Sandbox.shared().balanceOf(key.getAddress())) / Cheque.CENT;
  }

  List<String> states(Server server) {
    return server
        .payments(key.getAddress())
        .valueStream()
        .map(row -> row.path("state").asString())
        .toList();
  }
}
