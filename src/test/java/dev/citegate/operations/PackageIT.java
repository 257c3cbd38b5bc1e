package dev.citegate.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Version;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Launch;
import dev.citegate.testing.OrdinaryClients;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * The life of one installation of the package, with its embedded database, run by an ordinary user.
 * The tests are its chapters, in order, because each start takes seconds.
 */
@EnabledOnOs(OS.LINUX)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PackageIT {
  @TempDir static Path folder;

  private static Path home;
  private static Surroundings world;
  private static Map<String, String> settings;
  private static Customer customer;
  private static Launch launch;

  @BeforeAll
  static void unpackAndStart() throws IOException {
    String archive = Programs.finish(new ProcessBuilder("./run", "package")).requireSuccess();
    Path copy = Files.copy(Path.of(archive.strip()), Programs.share(folder).resolve("a.tar.gz"));
    Path target = Programs.share(Files.createDirectory(folder.resolve("my apps")));
    Programs.run(Programs.asOrdinaryUser("tar", "-xzf", copy.toString(), "-C", target.toString()));
    home = target.resolve("citegate-" + Version.CURRENT);

    world = Surroundings.around(Sandbox.shared());
    customer = new Customer();
    // A temporary folder in which nothing can be written.
    String java = Programs.QUICK_JVM + " -Djava.io.tmpdir=" + copy;
    settings = world.settings("DB_URL", "", "SETTLE_TIMEOUT_MS", "120000", "JAVA_OPTS", java);
    launch = start(TestSettings.with(settings, "BACKEND_AUTH_SECRET", ""));
  }

  @AfterAll
  static void stop() {
    if (launch != null) {
      launch.close();
    }
  }

  @Test
  @Order(1)
  void healthIs503WhileItStarts() {
    launch.await("its database is up", "PostgreSQL is on");
    Answer health = launch.server().get("/health");

    assertThat(health.status()).isEqualTo(503);
    assertThat(health.json().path("status").asString()).isEqualTo("unavailable");
    assertThat(health.header("x-request-id")).matches("req_[0-9a-f]{24}");
    assertThat(launch.server().post(Customer.PATH, "{}").outcome()).isEqualTo("503 OVERLOADED");
  }

  @Test
  @Order(2)
  void itChecksTheManualsSampleAndSaysWhatNeedsAClone() {
    Map<String, String> rules = Map.of("REASONER", "rules");
    String[] check =
        Programs.asOrdinaryUser("./run", "check", "--no-cache", "docs/sample/draft.md");
    var checked = Programs.finish(Programs.builder(rules, check).directory(home.toFile()));
    var demo = Programs.finish(Programs.builder(rules, "./run", "demo").directory(home.toFile()));

    assertThat(checked.output()).as(checked.errors()).contains("1 supported", "1 dead link");
    assertThat(demo.errors()).contains("./run demo needs a clone");
  }

  @Test
  @Order(2)
  void itSellsWithNoDatabaseOrSecretGiven() throws IOException {
    Server server = launch.awaitReady();
    Path secretFile = home.resolve("data/operator-secret");
    String secret = Files.readString(secretFile).strip();

    assertThat(customer.buyWithOfficialClient(server.url()).status()).isEqualTo(200);
    assertThat(customer.centsSpent()).isEqualTo(1);
    assertThat(server.get("/internal/metrics", "x-backend-auth", secret).status()).isEqualTo(200);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(secretFile)))
        .isEqualTo("rw-------");
    assertThat(server.log()).contains(secretFile.toString()).doesNotContain(secret, password());
    Await.until(
        "the sale is recorded as delivered",
        () ->
            server
                .get("/internal/v1/payments?state=delivered", "x-backend-auth", secret)
                .body()
                .contains(customer.key.getAddress()));
  }

  @Test
  @Order(3)
  void ordinaryClientsAreServed() throws Exception {
    OrdinaryClients.assertJavaIsServed(launch.server());
    OrdinaryClients.assertUndecodablePathsAreRefused(launch.server());
    OrdinaryClients.assertCurlIsServedOnOneConnection(launch.server());
    OrdinaryClients.assertManyBodiesGetTheirOwnReplies(launch.server());

    assertThat(launch.errors()).isEmpty();
  }

  @Test
  @Order(3)
  void nothingListensBeyondLoopback() throws IOException {
    assertThat(Listeners.of(launch.pid())).containsExactly("127.0.0.1:" + launch.server().port());
    assertThat(Listeners.of(postmaster().pid())).containsExactly("127.0.0.1:" + databasePort());
  }

  @Test
  @Order(4)
  void theDatabaseIsDurableAndNeedsItsPassword() throws IOException, SQLException {
    String url = "jdbc:postgresql://127.0.0.1:" + databasePort() + "/postgres";
    assertThatThrownBy(() -> DriverManager.getConnection(url, "citegate", "guess"))
        .hasMessageContaining("password authentication failed");
    try (var connection = DriverManager.getConnection(url, "citegate", password());
        var statement = connection.createStatement();
        var row =
            statement.executeQuery(
                "select current_setting('fsync') || ' ' || current_setting('synchronous_commit')")) {
      assertThat(row.next()).isTrue();
      assertThat(row.getString(1)).isEqualTo("on on");
    }
  }

  @Test
  @Order(5)
  void aSecondLauncherIsKeptOffTheSameData() throws IOException {
    try (Launch second = start(settings)) {
      assertThat(second.awaitExit()).isEqualTo(1);
      assertThat(second.errors()).hasLineCount(1).contains("Another Citegate is using");
    }
    assertThat(postmaster().isAlive()).isTrue();
  }

  @Test
  @Order(5)
  void aKilledDatabaseIsStartedAgainAndSalesFailQuicklyMeanwhile() throws IOException {
    Server server = launch.server();
    var buyer = new Customer();
    ProcessHandle killed = postmaster();
    // Without this file it cannot start, which makes the outage last.
    Path needed = home.resolve("data/postgres/postgresql.conf");
    Path aside = Files.move(needed, needed.resolveSibling("aside"));
    try {
      killed.destroyForcibly();
      launch.await("it has noticed", "PostgreSQL has stopped");
      assertRefusedWithin(Duration.ofSeconds(5), buyer, server);
      Await.until("health says so", () -> server.get("/health").status() == 503);
      assertRefusedWithin(Duration.ofSeconds(1), buyer, server);
    } finally {
      Files.move(aside, needed);
    }

    Await.until("it is back", Duration.ofMinutes(1), () -> server.get("/health").status() == 200);
    assertThat(postmaster().pid()).isNotEqualTo(killed.pid());
    assertThat(buyer.buy(server).status()).isEqualTo(200);
    assertThat(buyer.centsSpent()).isEqualTo(1);
  }

  @Test
  @Order(6)
  void aStartAfterAKillReplacesTheOrphanedDatabaseAndKeepsTheLedger() throws IOException {
    ProcessHandle orphan = postmaster();
    launch.kill();
    assertThat(orphan.isAlive()).isTrue();

    launch = start(settings);
    Server server = launch.awaitReady();

    assertThat(server.log()).contains("an earlier run left behind");
    assertThat(postmaster().pid()).isNotEqualTo(orphan.pid());
    assertThat(customer.states(server)).containsExactly("delivered");
  }

  @Test
  @Order(7)
  void sigtermFinishesTheSaleInFlightAndThenStopsTheDatabase() throws Exception {
    Server server = launch.server();
    var reached = new CountDownLatch(1);
    var release = new CountDownLatch(1);
    var hold =
        world
            .facilitator()
            .inject(
                call -> {
                  reached.countDown();
                  release.await();
                  call.pass();
                },
                "/settle");
    try (hold) {
      Future<Answer> sale =
          Parallel.start(
              () -> customer.pay(server, customer.cheque(server).identifier("a-second-purchase")));
      Await.until("the sale is settling", () -> reached.getCount() == 0);

      launch.terminate();
      Await.until("it stops taking work", () -> server.get("/health").status() == 503);
      var latecomer = new Customer();
      assertThat(latecomer.buy(server).outcome()).isEqualTo("503 OVERLOADED");
      release.countDown();

      assertThat(sale.get().status()).isEqualTo(200);
      assertThat(launch.awaitExit()).isZero();
      assertThat(latecomer.centsSpent()).isZero();
    } finally {
      release.countDown();
    }
    assertThat(customer.centsSpent()).isEqualTo(2);
    assertThat(home.resolve("data/postgres/postmaster.pid")).doesNotExist();
  }

  @Test
  @Order(8)
  void everyLineThatItWroteIsJson() {
    assertThat(launch.errors()).isEmpty();
    assertThat(launch.server().log().lines())
        .isNotEmpty()
        .allSatisfy(
            line ->
                assertThat(Json.MAPPER.readTree(line).propertyNames())
                    .contains("time", "level", "logger", "message"));
  }

  /** This start is by whoever runs the tests, which in CI is root. */
  @Test
  @Order(9)
  void aCopyOfTheStoppedDataFolderIsABackup() throws IOException {
    Path backup = folder.resolve("backup.tar.gz");
    Path restored = Files.createDirectory(folder.resolve("restored"));
    Programs.run(
        "tar", "-czf", "" + backup, "-C", "" + home.resolve("data"), "--exclude=programs-*", ".");
    Programs.run("tar", "-xzof", "" + backup, "-C", "" + restored);
    // As after a power cut, when the recorded process id has passed to a stranger: this JVM.
    Files.writeString(
        restored.resolve("postgres/postmaster.pid"), ProcessHandle.current().pid() + "\n");

    launch =
        new Launch(
            folder,
            TestSettings.with(settings, "DATA_DIR", restored.toString()),
            home.resolve("run").toString(),
            "serve");

    assertThat(customer.states(launch.awaitReady())).containsExactly("delivered", "delivered");
  }

  private static void assertRefusedWithin(Duration limit, Customer buyer, Server server) {
    String payment = buyer.cheque(server).header();
    Deadline deadline = Deadline.after(limit);
    Answer answer = server.post(Customer.PATH, Customer.request(), "PAYMENT-SIGNATURE", payment);

    assertThat(deadline.expired()).as("it took over " + limit).isFalse();
    assertThat(answer.outcome()).isEqualTo("503 PAYMENT_UNAVAILABLE");
  }

  private static Launch start(Map<String, String> environment) throws IOException {
    return new Launch(
        folder, environment, Programs.asOrdinaryUser(home.resolve("run").toString(), "serve"));
  }

  private static List<String> lockFile() throws IOException {
    return Files.readAllLines(home.resolve("data/postgres/postmaster.pid"));
  }

  private static ProcessHandle postmaster() throws IOException {
    return ProcessHandle.of(Long.parseLong(lockFile().getFirst())).orElseThrow();
  }

  private static String databasePort() throws IOException {
    return lockFile().get(3);
  }

  private static String password() throws IOException {
    return Files.readString(home.resolve("data/postgres-password")).strip();
  }
}
