package dev.citegate.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy.Fault;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.Node;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.work.Parallel;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/**
 * A node as it runs behind a proxy: locked by the edge's secret, rate-limited, and with a CDP key.
 */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BehindAProxyIT {
  private static final String EDGE = UUID.randomUUID().toString();
  private static final int BURST = 5;
  private static final String ALERTS = "/v1/weather/alerts";
  private static final String TEXAS = "{\"state\": \"TX\"}";

  private static Surroundings world;
  private static Node node;
  private static Server server;

  @BeforeAll
  static void start() {
    var cdpKey = new byte[64];
    new SecureRandom().nextBytes(cdpKey);
    world = Surroundings.around(Sandbox.shared());
    node =
        new Node(
            world.settings(
                "EDGE_AUTH_SECRET",
                EDGE,
                "PUBLIC_URL",
                "https://api.example",
                "CLIENT_IP_HEADER",
                "X-Forwarded-For",
                "RATE_LIMIT_PER_MINUTE",
                "1",
                "RATE_LIMIT_BURST",
                Integer.toString(BURST),
                "MAX_CONCURRENT_REQUESTS",
                "1",
                "CDP_API_KEY_ID",
                "a-key-id",
                "CDP_API_KEY_SECRET",
                Base64.getEncoder().encodeToString(cdpKey)));
    server = node.server();
  }

  @AfterAll
  static void stop() {
    node.close();
  }

  @Test
  void theEdgesSecretOpensThePublicRoutesOnly() {
    String client = "192.0.2.1";

    assertThat(server.get("/health").status()).isEqualTo(200);
    assertThat(server.post(ALERTS, "", "X-Forwarded-For", client).status()).isEqualTo(401);
    assertThat(viaProxy(client).decoded("PAYMENT-REQUIRED").at("/resource/url").asString())
        .isEqualTo("https://api.example" + ALERTS);
    assertThat(
            server
                .get("/internal/metrics", "x-backend-auth", EDGE, "X-Forwarded-For", client)
                .status())
        .isEqualTo(401);
    assertThat(
            server
                .get(
                    "/internal/metrics",
                    "x-backend-auth",
                    EDGE,
                    "Authorization",
                    "Bearer " + server.operatorSecret())
                .status())
        .isEqualTo(200);
  }

  @Test
  void eachClientHasItsOwnLimitAndAnIpv6ClientIsItsWhole64() {
    List<Integer> statuses =
        IntStream.rangeClosed(1, BURST + 1)
            .mapToObj(n -> viaProxy("198.51.100." + n + ", 2001:db8:0:1::" + n).status())
            .toList();

    assertThat(statuses).containsExactly(402, 402, 402, 402, 402, 429);
    Answer limited = viaProxy("2001:db8:0:1:ffff::1");
    assertThat(limited.outcome()).isEqualTo("429 RATE_LIMIT");
    assertThat(Integer.parseInt(limited.header("Retry-After"))).isBetween(1, 60);
    assertThat(viaProxy("2001:db8:0:2::1").status()).isEqualTo(402);
  }

  @Test
  void failedCredentialsUseUpTheSameLimitWhichSparesTheOperatorAndHealth() {
    String client = "192.0.2.2";

    List<Integer> guesses =
        IntStream.rangeClosed(0, BURST)
            .mapToObj(
                n ->
                    server
                        .get(
                            "/internal/metrics",
                            "x-backend-auth",
                            "guess",
                            "X-Forwarded-For",
                            client)
                        .status())
            .toList();

    assertThat(guesses).containsExactly(401, 401, 401, 401, 401, 429);
    assertThat(viaProxy(client).status()).isEqualTo(429);
    assertThat(server.get("/health", "X-Forwarded-For", client).status()).isEqualTo(200);
    assertThat(
            server
                .get(
                    "/internal/metrics",
                    "x-backend-auth",
                    server.operatorSecret(),
                    "X-Forwarded-For",
                    client)
                .status())
        .isEqualTo(200);
  }

  @Test
  void aGuesserAtEitherSecretWaitsAndOtherClientsDoNot() {
    String direct = "192.0.2.3";
    String behindEdge = "192.0.2.4";
    for (int i = 0; i < 11; i++) {
      server.post(ALERTS, "", "x-backend-auth", "guess", "X-Forwarded-For", direct);
      operateViaProxy(behindEdge, "guess");
    }

    assertThat(operateViaProxy(behindEdge, server.operatorSecret()).body())
        .contains("wrong credentials");
    assertThat(viaProxy(direct).body()).contains("wrong credentials");
    assertThat(operateViaProxy("192.0.2.5", server.operatorSecret()).status()).isEqualTo(200);
    assertThat(server.asOperator("GET", "/internal/metrics", null).status()).isEqualTo(200);
  }

  @Test
  void eachFacilitatorCallCarriesItsOwnToken() {
    Credentials payer = world.sandbox().newPayer(Cheque.CENT);

    Await.until("the one slot is free", () -> buy(payer).status() == 200);

    for (String operation : List.of("/verify", "/settle")) {
      String token =
          world
              .facilitator()
              .calls(operation, payer.getAddress())
              .getFirst()
              .header("Authorization");
      JsonNode claims =
          Json.MAPPER.readTree(Base64.getUrlDecoder().decode(token.split("\\.", -1)[1]));
      assertThat(claims.at("/uris/0").asString())
          .isEqualTo("POST " + world.facilitator().url().substring("http://".length()) + operation);
    }
  }

  @Test
  @Order(Order.DEFAULT + 1)
  void aFullOrDrainingNodeRefusesAtOnceAndFinishesTheSaleInFlight() throws Exception {
    Credentials first = world.sandbox().newPayer(Cheque.CENT);
    Credentials late = world.sandbox().newPayer(Cheque.CENT);
    var release = new CountDownLatch(1);
    Await.until(
        "the one slot is free",
        () ->
            server
                .asOperator("GET", "/internal/metrics", null)
                .body()
                .contains("{stage=\"requests\"} 0"));
    try (Repair held =
        world.facilitator().inject(Fault.heldUntil(release), "/settle", first.getAddress())) {
      Future<Answer> inFlight = Parallel.start(() -> buy(first));
      Await.until(
          "it is settling",
          () -> !world.facilitator().calls("/settle", first.getAddress()).isEmpty());
      assertThat(buy(late).outcome()).isEqualTo("503 OVERLOADED");

      Future<Answer> drained =
          Parallel.start(() -> server.asOperator("POST", "/internal/v1/drain", null));
      Await.until("health turns", () -> server.get("/health").status() == 503);
      assertThat(drained).isNotDone();
      release.countDown();

      assertThat(inFlight.get().status()).isEqualTo(200);
      assertThat(drained.get().json().path("drained").booleanValue()).isTrue();
    }
    assertThat(buy(late).outcome()).isEqualTo("503 OVERLOADED");
    assertThat(world.sandbox().balanceOf(late.getAddress())).isEqualTo(Cheque.CENT);
  }

  private static Answer viaProxy(String client) {
    return server.post(ALERTS, "", "x-backend-auth", EDGE, "X-Forwarded-For", client);
  }

  private static Answer operateViaProxy(String client, String secret) {
    return server.get(
        "/internal/metrics",
        "x-backend-auth",
        EDGE,
        "Authorization",
        "Bearer " + secret,
        "X-Forwarded-For",
        client);
  }

  private static Answer buy(Credentials payer) {
    return server.post(
        ALERTS,
        TEXAS,
        "x-backend-auth",
        server.operatorSecret(),
        "PAYMENT-SIGNATURE",
        new Cheque(payer, server.recipient()).header());
  }
}
