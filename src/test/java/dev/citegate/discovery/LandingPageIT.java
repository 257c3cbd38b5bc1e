package dev.citegate.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import dev.citegate.testing.Server;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The page in Chromium. Screenshots are left in target/screenshots. */
@OnPayara
class LandingPageIT {
  private static final int NO_BROWSER = 77;
  private static Script visit;

  private JsonNode seen;

  @BeforeEach
  void visitOnce() {
    if (visit == null) {
      String folder = Path.of("target", "screenshots").toAbsolutePath().toString();
      visit = Script.run(Map.of(), "node", "test/landing.js", Server.shared().url(), folder);
    }
    Script.needs(visit.status() != NO_BROWSER, "chromium on the PATH or in CHROMIUM");
    seen = Json.MAPPER.readTree(visit.succeeded());
  }

  @Test
  void itLoadsOnlyItsOwnFilesFitsAPhoneAndFollowsTheColourScheme() {
    assertThat(seen.get("problems")).isEmpty();
    assertThat(seen.get("backgrounds")).hasSize(2);
    assertThat(seen.get("runsInlineScripts").asBoolean()).isFalse();
    assertThat(seen.get("links"))
        .isNotEmpty()
        .allMatch(link -> Server.shared().get(link.asString()).status() == 200);
  }

  @Test
  void itShowsThePricesTheNetworkAndAVerdictWithItsQuotes() {
    assertThat(seen.get("prices").values())
        .extracting(JsonNode::asString)
        .containsExactly("$0.10", "$0.01", "$0.05", "$0.01", "$0.01");
    assertThat(seen.get("text").asString())
        .contains("Base Sepolia", "test network", "CONTRADICTED", "DEAD LINK");
    assertThat(seen.at("/quotes/0").asString()).contains("five-year warranty");
    assertThat(seen.at("/quotes/1").asString()).contains("18 kg");
  }

  @Test
  void aVisitorWithNoWalletIsToldHowToStartAndWhatEachPriceCovers() {
    assertThat(seen.get("text").asString()).contains("The command is free", "Circle's faucet");
    assertThat(seen.get("limits")).hasSize(5);
    assertThat(seen.at("/limits/1").asString()).contains("up to 10 URLs");
    assertThat(Script.javascript(Map.of(), seen.get("newKey").asString()).succeeded())
        .containsPattern("PAYER_KEY=0x\\p{XDigit}{64}\nIts address: 0x\\p{XDigit}{40}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"javascript", "python", "mcp"})
  void aCopiedSnippetBuysAReport(String name) {
    Sandbox sandbox = Sandbox.shared();
    Credentials payer = sandbox.newPayer(100_000);
    var environment = Map.of("PAYER_KEY", Sandbox.privateKey(payer));
    String snippet =
        seen.get("snippets")
            .get(name)
            .asString()
            .replaceAll("https://[^\"]+", sandbox.siteUrl() + Sandbox.SUPPORTING_PAGE);

    Script run =
        name.equals("python")
            ? Script.python(environment, snippet)
            : Script.javascript(environment, snippet);

    assertThat(Json.MAPPER.readTree(run.succeeded()).has("sentences")).as(run.output()).isTrue();
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }
}
