package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import java.util.Map;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** What every example that buys one verdict is given, and must do. */
final class Example {
  private final Sandbox sandbox = Sandbox.shared();
  private final Server server = Server.shared();
  private final Credentials payer = sandbox.newPayer(15_000);

  Map<String, String> environment() {
    return Map.of(
        "CITEGATE_URL",
        server.url(),
        "PAYER_KEY",
        Sandbox.privateKey(payer),
        "CLAIM",
        Sandbox.CLAIM,
        "SOURCE_URL",
        sandbox.siteUrl() + Sandbox.SUPPORTING_PAGE);
  }

  void assertPaidACentAndPrintedTheVerdictAndTheTransfer(String output) {
    String transfer = server.payments(payer.getAddress()).at("/0/transaction").asString();
    assertThat(output)
        .startsWith("supported: ")
        .contains("\"" + Sandbox.CLAIM)
        .endsWith("transaction " + transfer + "\n");
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(5_000);
    JsonNode mined = sandbox.rpc("eth_getTransactionReceipt", transfer);
    assertThat(mined.at("/logs/1/topics").values())
        .extracting(topic -> "0x" + topic.asString().substring(26))
        .endsWith(payer.getAddress(), server.recipient());
  }
}
