package dev.citegate.mcp;

import static dev.citegate.mcp.OfficialClient.outcome;
import static dev.citegate.mcp.OfficialClient.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.catalog.Product;
import dev.citegate.catalog.Toolbox;
import dev.citegate.gate.WireReply;
import dev.citegate.json.Json;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The tools, as the official TypeScript client sees them. */
@OnPayara
class McpToolsIT {
  private static final String EVIDENCE = "research_evidence";
  private static final long FUNDS = 200_000;
  private static final long CENT = 10_000;

  private final Sandbox sandbox = Sandbox.shared();
  private final OfficialClient research = new OfficialClient("/mcp");
  private final OfficialClient weather = new OfficialClient("/weather/mcp");
  private final Credentials payer = sandbox.newPayer(FUNDS);
  private final String target = Sandbox.SUPPORTING_PAGE + "?" + UUID.randomUUID();
  private final String page = sandbox.siteUrl() + target;
  private final Map<String, Object> question =
      Map.of("question", Sandbox.CLAIM, "urls", List.of(page), "max_age_seconds", 0);

  @Test
  void connectingListingAndHealthAreFreeAndEachToolStatesItsPrice() {
    JsonNode session = research.connect();

    assertThat(session.at("/server/name").asString()).isEqualTo("citegate");
    assertThat(names(session))
        .containsExactly("check_answer", EVIDENCE, "check_citations", "health");
    assertThat(names(weather.connect())).containsExactly("get-alerts", "get-forecast", "health");
    assertThat(session.at("/tools/0/description").asString())
        .contains("Use ", "0.10 USDC", "free", "500 characters");
    assertThat(session.at("/tools/2/description").asString()).contains("0.05 USDC");
    assertThat(session.at("/tools/1/inputSchema/properties"))
        .isEqualTo(Product.EVIDENCE.inputSchema().get("properties"));
    assertThat(session.get("tools").toString()).hasSizeLessThan(8_000);
    assertThat(weather.call("health", Map.of()).get("structuredContent"))
        .isEqualTo(Server.shared().get("/health").json());
  }

  @Test
  void anUnpaidCallGetsTheTermsOfTheHttpRouteAndRunsNothing() {
    JsonNode result = research.call(EVIDENCE, question);

    assertThat(outcome(result)).isEqualTo("PAYMENT_REQUIRED");
    assertThat(result.get("structuredContent")).isEqualTo(text(result));
    JsonNode terms = text(result).get("accepts");
    assertThat(terms.get(0).withObject("/extra").remove("resendKey").asString()).hasSize(22);
    assertThat(terms)
        .isEqualTo(Server.shared().get("/.well-known/x402").json().at("/items/1/accepts"));
    assertThat(sandbox.siteHits(target)).isZero();
  }

  @Test
  void aPaymentMovesUsdcOnceHoweverItIsSentAgain() {
    long earned = sandbox.balanceOf(Server.shared().recipient());
    JsonNode payment = research.sign(EVIDENCE, payer);

    JsonNode result = research.pay(EVIDENCE, question, payment);

    assertThat(text(result).at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(result.get("structuredContent")).isEqualTo(text(result));
    JsonNode hash = result.at("/_meta/x402~1payment-response/transaction");
    assertThat(sandbox.rpc("eth_getTransactionReceipt", hash).get("logs")).hasSize(2);
    assertThat(research.pay(EVIDENCE, question, payment)).isEqualTo(result);
    assertThat(research.pay(EVIDENCE, question, WireReply.header(payment))).isEqualTo(result);
    assertThat(overHttp(payment)).isEqualTo(text(result));
    assertThat(sandbox.siteHits(target)).isOne();
    assertThat(charged()).isEqualTo(CENT);
    assertThat(sandbox.balanceOf(Server.shared().recipient())).isEqualTo(earned + CENT);
    assertThat(Server.shared().payments(payer.getAddress()).findValuesAsString("state"))
        .containsExactly("delivered");
  }

  @Test
  void aSpentPaymentBuysNoOtherQuestion() {
    JsonNode payment = research.sign(EVIDENCE, payer);
    research.pay(EVIDENCE, question, payment);

    var other = Map.of("question", "Acme makes boats.", "urls", List.of(page));

    assertThat(outcome(research.pay(EVIDENCE, other, payment))).isEqualTo("PAYMENT_REUSED");
  }

  @Test
  void theOtherToolsSellAtTheirOwnPrices() {
    var citations = Map.of("citations", List.of(Map.of("claim", Sandbox.CLAIM, "url", page)));

    assertThat(buy(research, "check_citations", citations).at("/citations/0/status").asString())
        .isEqualTo("supported");
    var answer = Map.of("answer", Sandbox.CLAIM + " " + page);
    assertThat(buy(research, "check_answer", answer).at("/summary/supported").asInt()).isOne();
    assertThat(buy(weather, "get-alerts", Map.of("state", "tx")).get("alerts")).hasSize(1);
    assertThat(
            buy(weather, "get-forecast", Map.of("latitude", 30, "longitude", -97.5)).get("periods"))
        .hasSize(5);
    assertThat(charged()).isEqualTo(17 * CENT);
  }

  @Test
  void badArgumentsNameTheFieldWithOrWithoutAPaymentAndCostNothing() {
    var misspelt = Map.of("question", Sandbox.CLAIM, "url", page);

    for (JsonNode result :
        List.of(
            research.call(EVIDENCE, misspelt),
            research.pay(EVIDENCE, misspelt, research.sign(EVIDENCE, payer)))) {
      assertThat(outcome(result)).isEqualTo("INVALID_REQUEST");
      assertThat(text(result).findValuesAsString("path")).containsExactly("urls", "url");
    }
    assertThat(charged()).isZero();
  }

  @Test
  void aFailedJobIsAToolErrorAndCostsNothing() {
    var paris = Map.of("latitude", 48.85, "longitude", 2.35);

    JsonNode result = weather.pay("get-forecast", paris, weather.sign("get-forecast", payer));

    assertThat(outcome(result)).isEqualTo("LOCATION_NOT_COVERED");
    assertThat(charged()).isZero();
  }

  @Test
  void aFacilitatorsOutageIsNoChallengeAndALostSettleReplyStillEndsInTheResult() {
    FaultyProxy facilitator = Surroundings.shared().facilitator();
    JsonNode payment = research.sign(EVIDENCE, payer);

    try (var unused = facilitator.inject(call -> call.reply(500, ""), payer.getAddress())) {
      JsonNode result = research.pay(EVIDENCE, question, payment);
      assertThat(outcome(result)).isEqualTo("PAYMENT_UNAVAILABLE");
      assertThat(text(result).at("/error/retry_after_seconds").asInt()).isPositive();
      assertThat(charged()).isZero();
    }
    try (var unused =
        facilitator.inject(FaultyProxy.Call::forward, "/settle", payer.getAddress())) {
      assertThat(outcome(research.pay(EVIDENCE, question, payment))).isEqualTo("ok");
    }
    assertThat(charged()).isEqualTo(CENT);
  }

  @Test
  void textInAnyScriptComesBackUnchanged() {
    String claim = "\"Größe\" 泵 \\ " + "🚰".repeat(1900) + "?";

    JsonNode report = buy(research, EVIDENCE, Map.of("question", claim, "urls", List.of(page)));

    assertThat(report.get("question").asString()).isEqualTo(claim);
  }

  @Test
  void aPaymentThatIsUnfundedTooLargeOrMalformedRunsNothing() {
    JsonNode unfunded = research.sign(EVIDENCE, Sandbox.newKey());
    JsonNode tooLarge = research.sign("check_citations", payer);

    assertThat(outcome(research.pay(EVIDENCE, question, unfunded))).isEqualTo("PAYMENT_INVALID");
    assertThat(outcome(research.pay(EVIDENCE, question, tooLarge))).isEqualTo("PAYMENT_INVALID");
    for (Object malformed : List.of(true, "paid", List.of(), Map.of("x402Version", 2))) {
      assertThat(outcome(research.pay(EVIDENCE, question, malformed)))
          .isEqualTo("PAYMENT_MALFORMED");
    }
    assertThat(sandbox.siteHits(target)).isZero();
    assertThat(charged()).isZero();
  }

  @Test
  void theOperatorPaysNothingAtItsOwnEndpointAndOnlyThere() {
    var credential = Map.of("Authorization", "Bearer " + Server.shared().operatorSecret());
    var operator = new OfficialClient("/internal/mcp", credential);

    assertThat(names(operator.connect()))
        .containsExactly(
            "check_answer", EVIDENCE, "check_citations", "get-alerts", "get-forecast", "health");
    assertThat(outcome(operator.call(EVIDENCE, question))).isEqualTo("ok");
    assertThat(outcome(new OfficialClient("/mcp", credential).call(EVIDENCE, question)))
        .isEqualTo("PAYMENT_REQUIRED");
    assertThatThrownBy(new OfficialClient("/internal/mcp")::connect)
        .hasMessageContaining("UNAUTHORIZED");
  }

  @ParameterizedTest
  @EnumSource
  void directoriesCanListEachPaidTool(Product product) {
    String path = Toolbox.selling(product).path();
    JsonNode challenge = text(new OfficialClient(path).call(product.tool(), Map.of()));

    JsonNode checks = sandbox.command("bazaar", challenge);

    assertThat(checks.at("/schema/valid").asBoolean()).as("%s", checks).isTrue();
    assertThat(checks.at("/spec/valid").asBoolean()).as("%s", checks).isTrue();
    assertThat(checks.at("/listed/toolName").asString()).isEqualTo(product.tool());
    assertThat(checks.at("/listed/resourceUrl").asString()).isEqualTo(Server.shared().url() + path);
  }

  private JsonNode buy(OfficialClient client, String tool, Map<String, ?> arguments) {
    return client.pay(tool, arguments, client.sign(tool, payer)).get("structuredContent");
  }

  private JsonNode overHttp(JsonNode payment) {
    String body = Json.MAPPER.writeValueAsString(question);
    return Server.shared()
        .post("/v1/evidence", body, "PAYMENT-SIGNATURE", WireReply.header(payment))
        .json();
  }

  private long charged() {
    return FUNDS - sandbox.balanceOf(payer.getAddress());
  }

  private static List<String> names(JsonNode session) {
    return session.get("tools").valueStream().map(tool -> tool.get("name").asString()).toList();
  }
}
