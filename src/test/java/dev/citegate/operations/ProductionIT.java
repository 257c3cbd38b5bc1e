package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.citegate.gate.RequestBody;
import dev.citegate.json.Json;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.store.Database;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.DebianPostgres;
import dev.citegate.testing.Launch;
import dev.citegate.testing.OrdinaryClients;
import dev.citegate.testing.Programs;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.node.ObjectNode;

/** Two nodes started together on an empty database of Debian's PostgreSQL, one behind nginx. */
@Tag("slow")
class ProductionIT {
  private static final String EDGE_SECRET = UUID.randomUUID().toString();
  private static final Deque<AutoCloseable> STARTED = new ArrayDeque<>();

  @TempDir static Path folder;

  private static DebianPostgres postgres;
  private static Map<String, String> settings;
  private static Surroundings world;
  private static Server open;
  private static Server locked;

  @BeforeAll
  static void startTogether() throws IOException {
    postgres = own(new DebianPostgres(Programs.share(folder)));
    world = Surroundings.around(Sandbox.shared());
    settings =
        world.settings(
            "DB_URL",
            postgres.create("citegate"),
            "DB_USER",
            DebianPostgres.USER,
            "DB_PASSWORD",
            postgres.password,
            "DATA_DIR",
            folder.resolve("data").toString(),
            "SETTLE_TIMEOUT_MS",
            "30000");
    Map<String, String> behindProxy =
        TestSettings.with(
            settings,
            "EDGE_AUTH_SECRET",
            EDGE_SECRET,
            "PUBLIC_URL",
            "https://citegate.example",
            "CLIENT_IP_HEADER",
            "X-Real-IP");
    String run = Path.of("run").toAbsolutePath().toString();
    Launch first = own(new Launch(folder, settings, run, "serve"));
    Launch second = own(new Launch(folder, behindProxy, run, "serve"));
    open = first.awaitReady();
    locked = second.awaitReady();
  }

  @AfterAll
  static void stop() throws Exception {
    while (!STARTED.isEmpty()) {
      STARTED.pop().close();
    }
  }

  @Test
  void eachMigrationRanOnce() {
    String versions =
        postgres.client(
            "psql", "-At", "citegate", "-c", "select version, success from flyway_schema_history");

    assertThat(versions.lines())
        .contains("1|t")
        .doesNotHaveDuplicates()
        .allMatch(v -> v.endsWith("t"));
    assertThat(folder.resolve("data")).doesNotExist();
  }

  @Test
  void aPaymentMadeOnOneNodeIsKnownToTheOther() {
    var customer = new Customer();
    Cheque cheque = customer.cheque(open);

    Answer first = customer.pay(open, cheque);
    Answer again =
        locked.post(
            Customer.PATH,
            Customer.request(),
            "PAYMENT-SIGNATURE",
            cheque.header(),
            "x-backend-auth",
            EDGE_SECRET);

    assertThat(first.status()).isEqualTo(200);
    assertThat(again.body()).isEqualTo(first.body());
    assertThat(customer.centsSpent()).isEqualTo(1);
  }

  @Test
  void aDumpTakenWhileItRunsRestoresEveryPayment() {
    var customer = new Customer();
    assertThat(customer.buy(open).status()).isEqualTo(200);
    Await.until("it is delivered", () -> customer.states(open).equals(List.of("delivered")));
    String dump = folder.resolve("citegate.dump").toString();

    postgres.client("pg_dump", "--format=custom", "--file=" + dump, "citegate");
    String url = postgres.create("restored");
    postgres.client("pg_restore", "--no-owner", "--exit-on-error", "--dbname=restored", dump);

    var all = Accounts.Filter.ALL;
    try (Database original = database(settings.get("DB_URL"));
        Database restored = database(url)) {
      assertThat(new Accounts(restored).list(all, Long.MAX_VALUE, 100).payments())
          .isNotEmpty()
          .isEqualTo(new Accounts(original).list(all, Long.MAX_VALUE, 100).payments());
    }
  }

  @Test
  void theOfficialClientBuysThroughTheProxyButNotAroundIt() throws IOException {
    var customer = new Customer();
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      Answer terms = nginx.front().post(Customer.PATH, Customer.request());
      Sandbox.Purchase purchase = customer.buyWithOfficialClient(nginx.front().url());

      assertThat(terms.decoded("PAYMENT-REQUIRED").at("/resource/url").asString())
          .isEqualTo("https://citegate.example/v1/evidence");
      assertThat(purchase.status()).isEqualTo(200);
      assertThat(purchase.receipt()).isNotNull();
    }
    assertThat(customer.buy(locked).outcome()).isEqualTo("401 UNAUTHORIZED");
    assertThat(customer.centsSpent()).isEqualTo(1);
    Await.until("it is delivered", () -> customer.states(open).equals(List.of("delivered")));
  }

  @Test
  void aBuyerWhoHangsUpOnTheProxyIsNotCharged() throws IOException {
    var customer = new Customer();
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      customer.hangUpDuringJob(nginx.front(), locked.recipient(), world.site());

      Await.until("the sale has ended", () -> customer.states(open).equals(List.of("failed")));
    }
    assertThat(customer.centsSpent()).isZero();
  }

  @Test
  void theProxyPassesOnMcpSessionIdsAndKeepAlivesAsTheyCome() throws IOException {
    String page = "/held-" + UUID.randomUUID();
    var seen = new CountDownLatch(1);
    world.site().inject(call -> seen.await(), page);
    var call = Json.object().put("jsonrpc", "2.0").put("id", 1).put("method", "tools/call");
    ObjectNode params = call.putObject("params").put("name", "research_evidence");
    params
        .putObject("arguments")
        .put("question", Sandbox.CLAIM)
        .putArray("urls")
        .add(world.site().url() + page);
    params.putObject("_meta").set("x402/payment", new Customer().cheque(locked).json());
    String post =
        "POST /mcp HTTP/1.1\r\nHost: x\r\nAccept: text/event-stream\r\nContent-Length: %d\r\n\r\n%s"
            .formatted(call.toString().length(), call);
    String handshake = "{\"jsonrpc\": \"2.0\", \"id\": 0, \"method\": \"initialize\"}";

    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET);
        var request = new RawRequest(nginx.front(), post)) {
      assertThat(nginx.front().post("/mcp", handshake).header("Mcp-Session-Id")).isNotEmpty();
      assertThat(request.read(12)).isEqualTo("HTTP/1.1 200");
      assertThat(
              open.payments(params.at("/_meta/x402~1payment/payload/authorization/from").asString())
                  .findValuesAsString("state"))
          .containsExactly("claimed");
    } finally {
      seen.countDown();
    }
  }

  @Test
  void theProxyCarriesAHeaderAsLargeAsASmartWalletsPayment() throws IOException {
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      Answer answer =
          nginx.front().post(Customer.PATH, Customer.request(), "X-Padding", "a".repeat(24_000));
      assertThat(answer.outcome()).isEqualTo("402 PAYMENT_REQUIRED");
    }
  }

  @Test
  void theProxyCarriesTheLargestBodyAndLeavesALargerOneToTheService() throws IOException {
    String ping = OrdinaryClients.PING;
    String largest = ping + " ".repeat(RequestBody.MAX_BYTES - ping.length());
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      assertThat(nginx.front().post("/mcp", largest).body()).contains(OrdinaryClients.PONG);
      Answer refused = nginx.front().post("/mcp", largest + " ");
      assertThat(refused.status()).isEqualTo(413);
      assertThat(refused.body()).contains("at most 1024 KiB");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"/internal/metrics", "/%69nternal/metrics", "/v1/../internal/metrics"})
  void theProxyDeniesInternalRoutesEvenToTheOperator(String path) throws IOException {
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      Answer answer = nginx.front().get(path, "Authorization", "Bearer " + locked.operatorSecret());

      assertThat(answer.status()).isEqualTo(404);
      assertThat(answer.header("x-request-id")).as("a reply of the service's").isNull();
    }
  }

  @Test
  void theProxyKeepsEveryHeaderThatTheServiceSends() throws IOException {
    try (var nginx = new Nginx(folder, locked.port(), EDGE_SECRET)) {
      for (String method : List.of("POST", "OPTIONS", "PUT")) {
        assertThat(nginx.front().send(method, Customer.PATH, null).headers().map().keySet())
            .containsAll(open.send(method, Customer.PATH, null).headers().map().keySet());
      }
      assertThat(nginx.front().get("/", "Accept", "text/html").headers().map().keySet())
          .containsAll(open.get("/", "Accept", "text/html").headers().map().keySet());
    }
  }

  @Test
  void theProxyDropsHeadersThatAreNotListed() throws IOException {
    HttpServer chatty =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            0,
            "/",
            exchange -> {
              for (String name : List.of("Set-Cookie", "X-Powered-By", "X-Debug", "Retry-After")) {
                exchange.getResponseHeaders().add(name, "1");
              }
              exchange.sendResponseHeaders(503, -1);
              exchange.close();
            });
    chatty.start();
    try (var nginx = new Nginx(folder, chatty.getAddress().getPort(), EDGE_SECRET)) {
      assertThat(nginx.front().get("/").headers().map().keySet())
          .containsExactlyInAnyOrder(
              "retry-after", "content-length", "connection", "date", "server");
    } finally {
      chatty.stop(0);
    }
  }

  private static Database database(String url) {
    return Database.open(
        TestSettings.of(
                "DB_URL", url, "DB_USER", DebianPostgres.USER, "DB_PASSWORD", postgres.password)
            .database());
  }

  private static <T extends AutoCloseable> T own(T part) {
    STARTED.push(part);
    return part;
  }
}
