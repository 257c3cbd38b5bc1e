package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import dev.citegate.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.web3j.crypto.Credentials;

@OnPayara
class ExamplesIT {
  @ParameterizedTest
  @ValueSource(strings = {"buy.mjs", "buy-mcp.mjs", "buy.py"})
  void anExamplePaysACentAndPrintsTheVerdictAndTheTransfer(String file) throws IOException {
    var example = new Example();
    String source = Files.readString(Path.of("docs", "examples", file));

    Script script =
        file.endsWith(".py")
            ? Script.python(example.environment(), source)
            : Script.javascript(example.environment(), source);

    example.assertPaidACentAndPrintedTheVerdictAndTheTransfer(script.succeeded());
  }

  @Test
  void theAnswerExamplePaysTenCentsAndFailsOnADeadLink() throws IOException {
    Sandbox sandbox = Sandbox.shared();
    Credentials payer = sandbox.newPayer(100_000);
    String answer =
        "%s %s%s It is red. %2$s/absent"
            .formatted(Sandbox.CLAIM, sandbox.siteUrl(), Sandbox.SUPPORTING_PAGE);
    var environment =
        Map.of(
            "CITEGATE_URL",
            Server.shared().url(),
            "PAYER_KEY",
            Sandbox.privateKey(payer),
            "ANSWER",
            answer);

    Script script =
        Script.javascript(environment, Files.readString(Path.of("docs/examples/check-answer.mjs")));

    assertThat(script.output())
        .containsSubsequence(
            "supported: ", "unreadable: It is red.", "dead link: ", "transaction 0x");
    assertThat(script.status()).isOne();
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }

  @Test
  void theBridgePaysForAClientWithNoWalletUntilItsBudgetIsSpent() {
    Credentials payer = Sandbox.shared().newPayer(100_000);
    var environment =
        Map.of(
            "MCP_URL",
            Server.shared().url() + "/weather/mcp",
            "PAYER_KEY",
            Sandbox.privateKey(payer),
            "BUDGET_USD",
            "0.025");

    String output = Script.run(environment, "node", "test/through-bridge.js").succeeded();

    assertThat(output.lines())
        .hasSize(4)
        .filteredOn(line -> !line.contains("periods"))
        .containsOnly("This call would pass the budget of 0.025 USDC.")
        .hasSize(2);
    assertThat(Sandbox.shared().balanceOf(payer.getAddress())).isEqualTo(80_000);
  }
}
