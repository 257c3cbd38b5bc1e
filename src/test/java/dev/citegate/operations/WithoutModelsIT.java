package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Product;
import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.Node;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.testing.TestSettings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A node that cannot get its models, on the same ledger as one that judges. */
@OnPayara
class WithoutModelsIT {
  private static final String UNAVAILABLE = "503 MODELS_UNAVAILABLE";

  @TempDir static Path empty;

  private static Node node;

  private final Server server = node.server();
  private final Customer customer = new Customer();

  @BeforeAll
  static void start() {
    node =
        new Node(
            Surroundings.shared()
                .settings(
                    "REASONER",
                    "",
                    "MODEL_DIR",
                    empty.toString(),
                    "MODEL_HUB_URL",
                    TestSettings.CLOSED_PORT));
  }

  @AfterAll
  static void stop() {
    node.close();
  }

  @Test
  void nobodyIsAskedToPayForAVerdict() {
    assertThat(server.get("/health").json().path("causes").toString())
        .contains("models_not_loaded");
    for (Product product : List.of(Product.ANSWERS, Product.EVIDENCE, Product.CITATIONS)) {
      Answer answer = server.post(product.path(), product.exampleInput().toString());
      assertThat(answer.outcome()).isEqualTo(UNAVAILABLE);
      assertThat(answer.header("Retry-After")).isEqualTo("30");
      assertThat(answer.header("PAYMENT-REQUIRED")).isNull();

      for (JsonNode arguments : List.of(Json.object(), product.exampleInput())) {
        JsonNode result = callTool("/mcp", product, arguments, null);
        assertThat(result.path("isError").booleanValue()).isTrue();
        assertThat(text(result).at("/error/code").asString()).isEqualTo("MODELS_UNAVAILABLE");
        assertThat(text(result).at("/error/retry_after_seconds").asInt()).isEqualTo(30);
      }
    }
  }

  @Test
  void aPaymentSentAnywayIsNotTaken() {
    assertThat(customer.buy(server).outcome()).isEqualTo(UNAVAILABLE);
    assertThat(customer.centsSpent()).isZero();
  }

  @Test
  void aBuyerWhoIsOwedAResultCollectsIt() {
    Cheque cheque = customer.cheque(server).identifier("the-same-purchase");
    Answer sold = customer.pay(Server.shared(), cheque);
    assertThat(sold.status()).isEqualTo(200);
    JsonNode request = Json.MAPPER.readTree(Customer.request());

    assertThat(customer.pay(server, cheque).body()).isEqualTo(sold.body());
    assertThat(customer.pay(server, customer.cheque(server).identifier("the-same-purchase")).body())
        .isEqualTo(sold.body());
    assertThat(text(callTool("/mcp", Product.EVIDENCE, request, cheque))).isEqualTo(sold.json());
    assertThat(customer.centsSpent()).isEqualTo(1);
  }

  @Test
  void weatherStillSells() {
    Product alerts = Product.WEATHER_ALERTS;
    JsonNode texas = Json.object().put("state", "TX");

    Sandbox.Purchase purchase =
        Sandbox.shared()
            .buy(
                Sandbox.Client.V2,
                customer.key,
                null,
                server.url() + alerts.path(),
                texas.toString());

    assertThat(purchase.status()).isEqualTo(200);
    assertThat(text(callTool("/weather/mcp", alerts, texas, null)).path("code").asString())
        .isEqualTo("PAYMENT_REQUIRED");
  }

  private JsonNode callTool(String path, Product product, JsonNode arguments, Cheque cheque) {
    ObjectNode call = Json.object().put("jsonrpc", "2.0").put("id", 1).put("method", "tools/call");
    ObjectNode params =
        call.putObject("params").put("name", product.tool()).set("arguments", arguments);
    if (cheque != null) {
      params.putObject("_meta").set("x402/payment", cheque.json());
    }
    return server.post(path, call.toString()).json().path("result");
  }

  private static JsonNode text(JsonNode result) {
    return Json.MAPPER.readTree(result.at("/content/0/text").asString());
  }
}
