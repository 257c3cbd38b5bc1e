package dev.citegate.operations;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.model.chat.ChatStandIn;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.DebianPostgres;
import dev.citegate.testing.HostedReplies;
import dev.citegate.testing.OrdinaryClients;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The WAR on full Payara Server, with the server's pool. The tests share one domain, in order. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class PayaraServerIT {
  @AutoClose private static final ChatStandIn CHAT = new ChatStandIn();

  /** The server's and the JVM's own, which come and go with their work. */
  private static final Pattern ELASTIC_POOLS =
      Pattern.compile(
          "(admin|http)-thread-pool|(admin|http)-listener|payara-executor|Executor-Service|ForkJoinPool|GF Domain|Job Cleanup");

  @TempDir static Path folder;

  private static DebianPostgres postgres;
  private static Surroundings world;
  private static Domain domain;
  private static Server server;

  @BeforeAll
  static void setUpDomain() throws IOException {
    world = Surroundings.around(Sandbox.shared());
    postgres = new DebianPostgres(Programs.share(folder));
    domain =
        new Domain(
            folder,
            world.settings(
                "DB_URL",
                postgres.create("citegate"),
                "DB_USER",
                DebianPostgres.USER,
                "DB_PASSWORD",
                postgres.password,
                "SETTLE_TIMEOUT_MS",
                "30000",
                "CHAT_API_URL",
                CHAT.url(),
                "CHAT_MODEL",
                "none",
                "CHAT_API_KEY",
                CHAT.key,
                "LOG_LEVEL",
                "info",
                "MAX_URLS_PER_REQUEST",
                "10"));
    server = domain.server;
  }

  @AfterAll
  static void stop() {
    if (domain != null) {
      domain.close();
    }
    if (postgres != null) {
      postgres.close();
    }
  }

  @Test
  @Order(1)
  void theOfficialClientBuysAReport() {
    var customer = new Customer();
    Sandbox.Purchase purchase = customer.buyWithOfficialClient(server.url());

    assertThat(purchase.status()).as(purchase.body()).isEqualTo(200);
    assertThat(purchase.json().at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(customer.centsSpent()).isEqualTo(1);
    Await.until("it is delivered", () -> customer.states(server).equals(List.of("delivered")));
  }

  @Test
  @Order(1)
  void aBuyerWhoHangsUpIsNotCharged() throws IOException {
    var customer = new Customer();
    customer.hangUpDuringJob(server, server.recipient(), world.site());

    Await.until("the sale has ended", () -> customer.states(server).equals(List.of("failed")));
    assertThat(customer.centsSpent()).isZero();
  }

  @Test
  @Order(2)
  void onlyTheServiceAndTheConsoleListenAndOnlyOnLoopback() throws IOException {
    assertThat(Listeners.of(domain.pid()))
        .containsExactlyInAnyOrder("127.0.0.1:" + server.port(), "127.0.0.1:" + domain.adminPort);
  }

  @Test
  @Order(3)
  void theServerIsHiddenBehindTheService() {
    assertThat(server.get("/health").json().path("service").asString()).isEqualTo("citegate");
    for (String path : List.of("/metrics", "/openapi", "/_payara/metrics", "/index.html")) {
      Answer answer = server.get(path);
      assertThat(answer.outcome()).as(path).isEqualTo("404 NOT_FOUND");
      assertThat(answer.headers().map()).doesNotContainKeys("server", "x-powered-by");
    }
    assertThat(server.post(Customer.PATH, "{}", "X-Padding", "a".repeat(24_000)).status())
        .isEqualTo(402);
  }

  @Test
  @Order(3)
  void ordinaryClientsAreServed() throws Exception {
    OrdinaryClients.assertJavaIsServed(server);
    OrdinaryClients.assertUndecodablePathsAreRefused(server);
    OrdinaryClients.assertCurlIsServedOnOneConnection(server);
    OrdinaryClients.assertManyBodiesGetTheirOwnReplies(server);
  }

  @Test
  @Order(4)
  void secretsArePasswordAliases() throws IOException {
    String passwordTail = postgres.password.substring(postgres.password.indexOf('=') + 1);

    assertThat(server.asOperator("GET", "/internal/metrics", null).status()).isEqualTo(200);
    var open = Map.of("claim", "The Tern dates from 1998.", "text", "The Tern was built in 1998.");
    server.asOperator(
        "POST",
        "/internal/v1/citations",
        Json.MAPPER.writeValueAsString(Map.of("citations", List.of(open))));
    assertThat(CHAT.calls.getLast().authorization()).isEqualTo("Bearer " + CHAT.key);
    assertThat(Files.readString(domain.root.resolve("config/domain.xml")) + server.log())
        .doesNotContain(server.operatorSecret(), passwordTail, domain.adminPassword, CHAT.key);
  }

  @Test
  @Order(5)
  void whatIsSavedInTheConsoleHoldsAtOnceAndShowsInItsLogViewer() throws IOException {
    Programs.require(System.getenv().getOrDefault("CHROMIUM", "chromium"));
    var browser =
        new ProcessBuilder(
            "node",
            "src/sandbox/test/console.js",
            "http://127.0.0.1:" + domain.adminPort,
            Files.createDirectories(Path.of("target/screenshots")).toString(),
            "X402_PRICE_USD changed",
            "x402.price.usd=0.025",
            "max.urls.per.request=1",
            "robots.policy=warn",
            "log.level=debug");
    browser.environment().put("ADMIN_PASSWORD", domain.adminPassword);

    String logViewer = Programs.finish(browser).requireSuccess();

    assertThat(logViewer).contains("The setting X402_PRICE_USD changed");
    assertThat(price()).isEqualTo("25000");
    Await.until("all four have changed", () -> changedSettings().size() == 4);
    assertThat(changedSettings())
        .containsExactlyInAnyOrder(
            "X402_PRICE_USD", "MAX_URLS_PER_REQUEST", "ROBOTS_POLICY", "LOG_LEVEL");
    var twoUrls = Json.object().put("question", Sandbox.CLAIM);
    twoUrls.putArray("urls").add(site("/a")).add(site("/b"));
    assertThat(server.asOperator("POST", "/internal/v1/evidence", twoUrls.toString()).outcome())
        .isEqualTo("400 INVALID_REQUEST");
  }

  @Test
  @Order(6)
  void aBadValueIsShownAndTheLastGoodOneStays() {
    set("x402.price.usd", "0.03");
    Await.until("the price is three cents", () -> price().equals("30000"));

    set("x402.price.usd", "three");
    Await.until("it is logged", () -> server.log().contains("X402_PRICE_USD must be dollars"));

    assertThat(price()).isEqualTo("30000");
    assertThat(awaitHealth("degraded").toString())
        .contains("setting_invalid", "X402_PRICE_USD must be")
        .doesNotContain("three");
    set("x402.price.usd", "0.01");
    Await.until("the price is a cent", () -> price().equals("10000"));
    awaitHealth("ok");
  }

  @Test
  @Order(6)
  void aChangeThatNeedsARestartIsShownUntilItIsUndone() {
    set("x402.rpc.url", TestSettings.CLOSED_PORT);
    assertThat(awaitHealth("degraded").toString()).contains("restart_needed", "X402_RPC_URL");

    set("x402.rpc.url", server.settings().get("X402_RPC_URL"));
    awaitHealth("ok");
  }

  @Test
  @Order(7)
  void aNewWalletIsPaidAtOnceAndAnOpenSaleKeepsItsTerms() {
    String wallet = Sandbox.newKey().getAddress();
    var early = new Customer();
    Cheque open = early.cheque(server);
    try (var down = world.facilitator().inject(HostedReplies.QUOTA_USED, "/settle", open.nonce())) {
      assertThat(early.pay(server, open).status()).isEqualTo(503);
    }

    set("x402.recipient", wallet);
    Await.until(
        "it is offered",
        () -> server.get("/").json().at("/payment/pay_to").asString().equalsIgnoreCase(wallet));

    assertThat(early.pay(server, open).outcome()).isEqualTo("200");
    assertThat(new Customer().buy(server).outcome())
        .as("to the old wallet")
        .isEqualTo("402 PAYMENT_INVALID");
    assertThat(new Customer().buyWithOfficialClient(server.url()).status()).isEqualTo(200);
    assertThat(Sandbox.shared().balanceOf(wallet)).isEqualTo(Cheque.CENT);
    assertThat(early.centsSpent()).isEqualTo(1);
    set("x402.recipient", server.recipient());
    Await.until("the old one is paid again", () -> new Customer().buy(server).status() == 200);
  }

  @Test
  @Order(8)
  void aStartWithAMistypedPriceSaysWhyAndRecoversWhenItIsCorrected() throws IOException {
    set("x402.price.usd", "0,01");
    domain.restart();

    assertThat(awaitHealth("unavailable").toString())
        .contains("setting_invalid", "X402_PRICE_USD must be");
    assertThat(new Customer().buy(server).outcome()).isEqualTo("503 NOT_CONFIGURED");
    set("x402.price.usd", "0.01");
    awaitHealth("ok");
    assertSells();
    assertThat(server.log()).contains("{\"message\":\"/v1/evidence refused PAYMENT_INVALID: ");
  }

  @Test
  @Order(8)
  void aChangedAliasIsShownUntilARedeploymentPutsItInForce() throws IOException {
    String secret = UUID.randomUUID().toString();
    domain.updateAlias("backend.auth.secret", secret);
    assertThat(awaitHealth("degraded").toString()).contains("restart_needed", "password alias");

    domain.asadmin("disable", "citegate");
    domain.asadmin("enable", "citegate");
    awaitHealth("ok");
    assertThat(server.get("/internal/metrics", "x-backend-auth", secret).status()).isEqualTo(200);
    assertThat(server.asOperator("GET", "/internal/metrics", null).status()).isEqualTo(401);

    domain.updateAlias("backend.auth.secret", server.operatorSecret());
    domain.asadmin("deploy", "--force=true", "--name=citegate", "target/citegate.war");
    awaitHealth("ok");
  }

  @Test
  @Order(8)
  void aStartBeforeTheDatabaseWaitsForIt() {
    postgres.stop();
    domain.asadmin("deploy", "--force=true", "--name=citegate", "target/citegate.war");

    assertThat(awaitHealth("unavailable").toString())
        .contains("not_started", "database_unreachable");
    postgres.start();
    awaitHealth("ok");
    assertSells();
  }

  @Test
  @Order(7)
  void theServersPoolRecoversFromARestartOfTheDatabase() {
    postgres.restart();

    Await.until("a sale succeeds", () -> new Customer().buy(server).status() == 200);
  }

  /** After a restart, the application is the first to use the server's pool. */
  @ParameterizedTest
  @ValueSource(strings = {"redeploy", "reload"})
  @Order(9)
  void salesAndNewConnectionsOutlastTheApplicationThatFirstUsedThePool(String how)
      throws IOException {
    domain.restart();
    awaitHealth("ok");

    if (how.equals("redeploy")) {
      domain.asadmin("deploy", "--force=true", "--name=citegate", "target/citegate.war");
    } else {
      // What the console's Reload does.
      domain.asadmin("disable", "citegate");
      domain.asadmin("enable", "citegate");
    }
    assertSells();

    postgres.restart();
    Await.until("a sale succeeds", () -> new Customer().buy(server).status() == 200);
    awaitHealth("ok");
  }

  @Test
  @Order(10)
  void redeploymentsKeepTheModelsWorkingAndLeaveNoThreadBehind() throws IOException {
    set("model.dir", RealModels.require().modelDir().toAbsolutePath().toString());
    set("reasoner", "model");
    domain.asadmin("undeploy", "citegate");
    Map<String, Long> afterFirst = threads();

    for (int deployment = 0; deployment < 2; deployment++) {
      domain.asadmin("deploy", "--force=true", "--name=citegate", "target/citegate.war");
      JsonNode assessment = new Customer().buy(server).json().path("assessment");
      assertThat(assessment.path("method").asString()).isEqualTo("model");
      assertThat(assessment.path("status").asString()).isEqualTo("supported");
      OrdinaryClients.assertCurlIsServedOnOneConnection(server);
    }
    domain.asadmin("undeploy", "citegate");

    assertThat(afterFirst.keySet()).noneMatch(name -> name.startsWith("citegate"));
    assertThat(threads())
        .allSatisfy(
            (name, count) ->
                assertThat(count).as(name).isLessThanOrEqualTo(afterFirst.getOrDefault(name, 0L)));
  }

  private static void assertSells() {
    assertThat(new Customer().buy(server).outcome()).as(server::log).isEqualTo("200");
  }

  private static JsonNode awaitHealth(String status) {
    Await.until(
        "health is " + status,
        Duration.ofMinutes(4),
        () -> {
          try {
            return server.get("/health").body().contains("\"status\":\"" + status + '"');
          } catch (UncheckedIOException notListeningYet) {
            return false;
          }
        });
    return server.get("/health").json();
  }

  private static String site(String path) {
    return Sandbox.shared().siteUrl() + path;
  }

  private static String price() {
    return server
        .post(Customer.PATH, Customer.request())
        .decoded("PAYMENT-REQUIRED")
        .at("/accepts/0/amount")
        .asString();
  }

  private static void set(String property, String value) {
    domain.asadmin(
        "set-config-property",
        "--source=domain",
        "--propertyName=" + property,
        "--propertyValue=" + value);
  }

  private static List<String> changedSettings() {
    return Pattern.compile("The setting (\\w+) changed")
        .matcher(server.log())
        .results()
        .map(match -> match.group(1))
        .toList();
  }

  /** How many there are of each kind, virtual threads included. */
  private static Map<String, Long> threads() throws IOException {
    Path dump = folder.resolve("threads.json");
    domain.jcmd("Thread.dump_to_file", "-overwrite", "-format=json", dump.toString());
    return Json.MAPPER.readTree(Files.readString(dump)).findValues("threads").stream()
        .flatMap(JsonNode::valueStream)
        .map(thread -> thread.path("name").asString().replaceAll("\\d+", ""))
        .filter(name -> !ELASTIC_POOLS.matcher(name).lookingAt())
        .collect(groupingBy(identity(), counting()));
  }
}
