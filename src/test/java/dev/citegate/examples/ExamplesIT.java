package dev.citegate.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import dev.citegate.testing.Server;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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
            "0.025",
            "CALLS",
            Json.MAPPER.writeValueAsString(
                List.of(
                    IntStream.range(30, 34)
                        .mapToObj(
                            north ->
                                call("get-forecast", Map.of("latitude", north, "longitude", -97.5)))
                        .toList())));

    String output = Script.run(environment, "node", "test/through-bridge.js").succeeded();

    assertThat(output.lines())
        .hasSize(4)
        .filteredOn(line -> !line.contains("periods"))
        .containsOnly("This call would pass the budget of 0.025 USDC.")
        .hasSize(2);
    assertThat(Sandbox.shared().balanceOf(payer.getAddress())).isEqualTo(80_000);
  }

  @Test
  void theAnswerExampleBuysEveryPageOrNoneWithinItsBudget() throws IOException {
    Credentials payer = Sandbox.shared().newPayer(300_000);
    String source = Files.readString(Path.of("docs/examples/check-answer.mjs"));
    var environment =
        new HashMap<>(
            Map.of(
                "CITEGATE_URL",
                Server.shared().url(),
                "PAYER_KEY",
                Sandbox.privateKey(payer),
                "ANSWER",
                twoPages(),
                "BUDGET_USD",
                "0.15"));

    Script tooDear = Script.javascript(environment, source);
    assertThat(tooDear.status()).isEqualTo(2);
    assertThat(tooDear.errors()).contains("2 pages cost 0.2 USDC");

    environment.put("BUDGET_USD", "0.2");
    assertThat(Script.javascript(environment, source).succeeded())
        .containsSubsequence("page 1 of 2: judged 40 of 40", "page 2 of 2: judged 5 of 5");
    assertThat(Sandbox.shared().balanceOf(payer.getAddress())).isEqualTo(100_000);
  }

  @Test
  void theAnswerExampleDoesNotCallAnAnswerWrongWhenTheServiceIsDown() throws IOException {
    var environment =
        Map.of(
            "CITEGATE_URL",
            TestSettings.CLOSED_PORT,
            "PAYER_KEY",
            Sandbox.privateKey(Sandbox.newKey()),
            "ANSWER",
            twoPages());

    Script script =
        Script.javascript(environment, Files.readString(Path.of("docs/examples/check-answer.mjs")));

    assertThat(script.status()).isEqualTo(2);
    assertThat(script.errors()).contains("The answer was not checked");
  }

  @Test
  void theBridgeBuysEveryPageAndCollectsARepeatWithItsBudgetSpent() {
    Credentials payer = Sandbox.shared().newPayer(500_000);
    var check = List.of(call("check_answer", Map.of("answer", twoPages())));
    var another = List.of(call("check_answer", Map.of("answer", "Hello.\n\n" + twoPages())));

    List<String> replies = throughBridge(payer, "0.2", List.of(check, check, another));

    assertThat(replies.subList(0, 2))
        .allMatch(reply -> reply.contains("\"coverage\":{\"cited\":45,\"judged\":45}"));
    assertThat(replies.get(2)).isEqualTo("These 2 pages would pass the budget of 0.2 USDC.");
    assertThat(Sandbox.shared().balanceOf(payer.getAddress())).isEqualTo(300_000);
  }

  @Test
  void theBridgeHasAStaleResultMadeAgainWhileItsBudgetHasRoom() {
    Sandbox sandbox = Sandbox.shared();
    Credentials payer = sandbox.newPayer(100_000);
    String page = Sandbox.SUPPORTING_PAGE + "?" + payer.getAddress();
    var check =
        List.of(
            call(
                "research_evidence",
                Map.of(
                    "question",
                    Sandbox.CLAIM,
                    "urls",
                    List.of(sandbox.siteUrl() + page),
                    "max_age_seconds",
                    0)));

    List<String> replies = throughBridge(payer, "0.02", List.of(check, check, check));

    assertThat(replies).hasSize(3).allMatch(reply -> reply.contains("\"supported\""));
    assertThat(sandbox.siteHits(page)).isEqualTo(2);
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(90_000);
  }

  private static List<String> throughBridge(Credentials payer, String budget, List<?> calls) {
    var environment =
        Map.of(
            "MCP_URL",
            Server.shared().url() + "/mcp",
            "PAYER_KEY",
            Sandbox.privateKey(payer),
            "BUDGET_USD",
            budget,
            "CALLS",
            Json.MAPPER.writeValueAsString(calls));
    return Script.run(environment, "node", "test/through-bridge.js").succeeded().lines().toList();
  }

  private static String twoPages() {
    return "%s %s%s\n\n"
        .formatted(Sandbox.CLAIM, Sandbox.shared().siteUrl(), Sandbox.SUPPORTING_PAGE)
        .repeat(45);
  }

  private static Map<String, Object> call(String tool, Map<String, ?> arguments) {
    return Map.of("name", tool, "arguments", arguments);
  }
}
