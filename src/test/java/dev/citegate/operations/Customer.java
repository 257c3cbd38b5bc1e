package dev.citegate.operations;

import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import java.util.List;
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
