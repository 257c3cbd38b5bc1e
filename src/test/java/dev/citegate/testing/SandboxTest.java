package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.testing.Sandbox.Client;
import dev.citegate.testing.Sandbox.Purchase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.Hash;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The payment tests trust the sandbox, so it is checked here without the service. */
class SandboxTest {
  private static final long PRICE = 10_000;

  @ParameterizedTest
  @CsvSource({"V2,false", "V2,true", "V1,false", "V1,true"})
  void anOfficialClientMovesTheTokenAndTheLogsAreInUsdcsOrder(Client client, boolean smart)
      throws IOException {
    Sandbox sandbox = Sandbox.shared();
    try (var shop = new Shop(sandbox, Network.BASE_SEPOLIA)) {
      Credentials payer = sandbox.newPayer(PRICE);
      String wallet = smart ? sandbox.newSmartWallet(payer, PRICE) : null;

      Purchase purchase = sandbox.buy(client, payer, wallet, shop.url(), "{}");

      assertThat(sandbox.balanceOf(shop.recipient)).as(purchase.body()).isEqualTo(PRICE);
      assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(smart ? PRICE : 0);
      JsonNode mined =
          sandbox.rpc("eth_getTransactionReceipt", purchase.receipt().get("transaction"));
      assertThat(mined.get("logs").values())
          .extracting(log -> log.at("/topics/0").asString())
          .containsExactly(
              Hash.sha3String("AuthorizationUsed(address,bytes32)"),
              Hash.sha3String("Transfer(address,address,uint256)"));
    }
  }

  @Test
  void concurrentSettlementsLandUntilTheMoneyRunsOutAndTheClockStaysTrue() throws Exception {
    Sandbox sandbox = Sandbox.shared();
    Credentials payer = sandbox.newPayer(25 * PRICE);
    try (var shop = new Shop(sandbox, Network.BASE_SEPOLIA);
        var threads = Executors.newVirtualThreadPerTaskExecutor()) {
      Callable<Purchase> buy = () -> sandbox.buy(Client.V2, payer, null, shop.url(), "{}");

      assertThat(threads.invokeAll(Stream.generate(() -> buy).limit(30).toList()))
          .filteredOn(purchase -> purchase.resultNow().json().get("success").asBoolean())
          .hasSize(25);
      assertThat(sandbox.balanceOf(shop.recipient)).isEqualTo(25 * PRICE);
    }
    JsonNode block = sandbox.rpc("eth_getBlockByNumber", "latest", false);
    assertThat(Long.decode(block.get("timestamp").asString()))
        .isLessThanOrEqualTo(Instant.now().getEpochSecond() + 1);
  }

  @Test
  void itCanBeBaseAndItsChainEndsEvenWhenNodeIsKilled() throws Exception {
    List<ProcessHandle> before = ProcessHandle.current().children().toList();
    try (var base = Sandbox.start(Network.BASE);
        var shop = new Shop(base, Network.BASE)) {
      base.buy(Client.V2, base.newPayer(PRICE), null, shop.url(), "{}");
      assertThat(base.balanceOf(shop.recipient)).isEqualTo(PRICE);

      ProcessHandle node =
          ProcessHandle.current().children().filter(p -> !before.contains(p)).findAny().get();
      ProcessHandle anvil = node.children().findAny().get();
      node.destroyForcibly();
      assertThat(anvil.onExit()).succeedsWithin(20, TimeUnit.SECONDS);
    }
  }

  /** Asks for a payment and hands it straight to the facilitator. */
  private static final class Shop implements AutoCloseable {
    final String recipient = Sandbox.newKey().getAddress();
    private final HttpClient http =
        HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final HttpServer server;
    private final Sandbox sandbox;
    private final Network network;

    Shop(Sandbox sandbox, Network network) throws IOException {
      this.sandbox = sandbox;
      this.network = network;
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
      server.setExecutor(Thread::startVirtualThread);
      server.createContext("/", this::sell);
      server.start();
    }

    String url() {
      return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    private void sell(HttpExchange exchange) throws IOException {
      String v1 = exchange.getRequestHeaders().getFirst("X-PAYMENT");
      String payment = v1 != null ? v1 : exchange.getRequestHeaders().getFirst("PAYMENT-SIGNATURE");
      if (payment == null) {
        var v2 =
            Map.of(
                "x402Version", 2, "resource", Map.of("url", url()), "accepts", List.of(terms(2)));
        exchange.getResponseHeaders().set("PAYMENT-REQUIRED", base64(v2));
        reply(exchange, 402, Map.of("x402Version", 1, "accepts", List.of(terms(1))));
        return;
      }
      JsonNode receipt = settle(payment, terms(v1 != null ? 1 : 2));
      exchange
          .getResponseHeaders()
          .set(v1 != null ? "X-PAYMENT-RESPONSE" : "PAYMENT-RESPONSE", base64(receipt));
      reply(exchange, 200, receipt);
    }

    private JsonNode settle(String payment, JsonNode terms) {
      ObjectNode body = Json.object().set("paymentRequirements", terms);
      body.set("paymentPayload", Json.MAPPER.readTree(Base64.getDecoder().decode(payment)));
      var request =
          HttpRequest.newBuilder(URI.create(sandbox.facilitatorUrl() + "/settle"))
              .POST(HttpRequest.BodyPublishers.ofString(body.toString()));
      return Json.MAPPER.readTree(
          http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join().body());
    }

    private JsonNode terms(int version) {
      ObjectNode terms =
          Json.object()
              .put("scheme", "exact")
              .put("network", version == 1 ? network.v1Name() : network.id())
              .put(version == 1 ? "maxAmountRequired" : "amount", String.valueOf(PRICE))
              .put("asset", network.usdc())
              .put("payTo", recipient)
              .put("maxTimeoutSeconds", 300);
      terms.putObject("extra").put("name", network.usdcDomainName()).put("version", "2");
      return version == 1
          ? terms.put("resource", url()).put("description", "").put("mimeType", "")
          : terms;
    }

    private static String base64(Object value) {
      return Base64.getEncoder().encodeToString(Json.MAPPER.writeValueAsBytes(value));
    }

    private static void reply(HttpExchange exchange, int status, Object body) throws IOException {
      try (exchange) {
        exchange.sendResponseHeaders(status, 0);
        exchange.getResponseBody().write(Json.MAPPER.writeValueAsString(body).getBytes(UTF_8));
      }
    }

    @Override
    public void close() {
      server.stop(0);
      http.close();
    }
  }
}
