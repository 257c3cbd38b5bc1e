package dev.citegate.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.Run;
import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.payment.ledger.State;
import dev.citegate.store.Database;
import dev.citegate.testing.Await;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import jakarta.persistence.PersistenceException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Sales share round trips to the database, and must not share their fates. */
class LedgerUnderLoadTest {
  private static final String URL = TestPostgres.newDatabaseUrl();
  private static final Database FIRST = Database.open(TestSettings.of("DB_URL", URL).database());
  private static final Database SECOND = Database.open(TestSettings.of("DB_URL", URL).database());
  private static final Duration LEASE = TestSettings.of().waits().lease();
  private static final String NETWORK = "eip155:84532";
  private static final int NO_BOUND = 1000;
  private static final Duration SOON = Duration.ofSeconds(5);

  private final Ledger ledger = new Ledger(FIRST, NETWORK, LEASE);
  private final List<Ledger> nodes = List.of(ledger, new Ledger(SECOND, NETWORK, LEASE));

  @BeforeEach
  void empty() {
    FIRST.transaction(db -> db.createNativeQuery("truncate payment").executeUpdate());
  }

  @AfterAll
  static void close() {
    FIRST.close();
    SECOND.close();
  }

  @Test
  void twinsOnTwoNodesNeverDeadlockAndEachSaleKeepsItsOwnRow() {
    int sales = 300;
    var attempts = new ArrayList<>(numbers(4 * sales));
    Collections.shuffle(attempts, new Random(9));

    List<Boolean> sold =
        Parallel.map(attempts, attempt -> sell(nodes.get(attempt % 2), attempt / 4));

    assertThat(sold).filteredOn(Boolean::booleanValue).hasSize(sales);
    Parallel.map(
        numbers(sales),
        n -> {
          LedgerEntry entry = find(n);
          assertThat(entry.state()).isEqualTo(State.DELIVERED);
          assertThat(entry.transactionHash()).isEqualTo("transaction " + n);
          return assertThat(new String(entry.result(/* newest= */ true), UTF_8))
              .isEqualTo("result " + n);
        });
    assertThat(count("select count(distinct cast(xmin as text)) from payment")).isLessThan(sales);
  }

  @Test
  void aPayersBoundHoldsWithinAGroupAndAcrossNodes() {
    List<Boolean> claimed =
        Parallel.map(numbers(200), n -> nodes.get(n % 2).claim(application(10 * n), 3) != null);

    assertThat(claimed).filteredOn(Boolean::booleanValue).hasSize(3);
  }

  @Test
  void ofManyWhoRecordOneTransferOnlyOneIsToldThatItDid() {
    SaleLease lease = claim(1);

    List<Boolean> recorded =
        Parallel.map(numbers(100), n -> ledger.recordTransfer(lease.sale(), "transaction"));

    assertThat(recorded).containsOnlyOnce(true);
  }

  @Test
  void aLockedRowHoldsUpNeitherLaterSalesNorTheirLeases() throws SQLException {
    SaleLease locked = claim(1);
    SaleLease free = claim(2);
    shortenLeases();

    try (Connection holder = lock(locked)) {
      Future<Boolean> stuck = storeAndGetStuck(locked);

      assertThat(Parallel.start(() -> free.storeResult(new Run(new byte[1], null, 1), "{}")))
          .succeedsWithin(SOON)
          .isEqualTo(true);
      ledger.renewLeases();
      assertThat(count("select count(*) from payment where lease_until > now() + interval '5 s'"))
          .isEqualTo(1);
      assertThat(stuck).isNotDone();
    }
  }

  @Test
  void aResultWhoseCommitOutlastedItsLeaseIsNotToBeSettled() throws SQLException {
    SaleLease lease = claim(1);
    shortenLeases();

    Future<Boolean> stored;
    try (Connection holder = lock(lease)) {
      stored = storeAndGetStuck(lease);
      Await.until("the lease has lapsed", () -> !find(1).seemsLeased());
    }

    assertThat(stored).succeedsWithin(SOON).isEqualTo(false);
    assertThat(find(1).state()).isEqualTo(State.FAILED);
    assertThat(find(1).result(/* newest= */ true)).isNull();
  }

  @Test
  void aRepeatIsServedFromThePaymentThatWasSpentBeforeAnOlderOneThatWasNot() {
    SaleLease refused = claim(0);
    refused.storeResult(new Run(new byte[1], null, 1), "{}");
    refused.refuse("insufficient_funds");
    SaleLease spent = claim(10);
    spent.storeResult(new Run(new byte[1], null, 1), "{}");
    ledger.recordTransfer(spent.sale(), "transaction");
    spent.close();
    SaleLease repeat = claim(20);
    FIRST.transaction(
        db -> db.createNativeQuery("update payment set request_hash = 'same'").executeUpdate());

    assertThat(
            ledger
                .history(repeat.sale().payer(), repeat.sale().nonce(), "same", null, repeat)
                .paid()
                .id())
        .isEqualTo(spent.sale().id());
  }

  @Test
  void aClaimGivesUpOnAPayerWhoseLockIsHeldByAFrozenNode() throws SQLException {
    try (Connection frozen = DriverManager.getConnection(URL);
        var statement = frozen.prepareStatement("select lock_payer(?, '')")) {
      frozen.setAutoCommit(false);
      statement.setString(1, application(1).payer());
      statement.execute();

      assertThat(Parallel.start(() -> claim(1)))
          .failsWithin(SOON)
          .withThrowableThat()
          .withCauseInstanceOf(PersistenceException.class);
      assertThat(claim(2).sale().payer()).isEqualTo(application(2).payer());
    }
  }

  @Test
  void aSlowCommitWithinItsLeaseCounts() throws SQLException, InterruptedException {
    SaleLease lease = claim(1);

    Future<Boolean> stored;
    try (Connection holder = lock(lease)) {
      stored = storeAndGetStuck(lease);
      Thread.sleep(1100);
    }

    assertThat(stored).succeedsWithin(SOON).isEqualTo(true);
  }

  @Test
  void aFailedWriteQuotesNoSignatureEvenOnAPoolThatAsksForDetail() {
    String talkative = URL + "&logServerErrorDetail=true";
    try (var database = Database.open(TestSettings.of("DB_URL", talkative).database())) {
      assertThatThrownBy(
              () ->
                  database.writeInGroup(
                      "update missing set signed_payment = ? returning id", "", "the signature"))
          .isInstanceOf(PersistenceException.class)
          .satisfies(
              fault -> {
                var trace = new StringWriter();
                fault.printStackTrace(new PrintWriter(trace));
                assertThat(trace.toString()).contains("missing").doesNotContain("the signature");
              });
    }
  }

  private static boolean sell(Ledger node, int n) {
    Ledger.Reservation claim = node.claim(application(n), NO_BOUND);
    if (claim == null) {
      return false;
    }
    try (SaleLease lease = claim.lease()) {
      assertThat(lease.storeResult(new Run(("result " + n).getBytes(UTF_8), null, 1), "{}"))
          .isTrue();
      assertThat(node.recordTransfer(lease.sale(), "transaction " + n)).isTrue();
      node.recordDelivery(lease.sale(), "transaction " + n, Duration.ofMinutes(10));
      lease.forget();
    }
    return true;
  }

  /** Ten payers take turns. */
  private static Ledger.Application application(int n) {
    return new Ledger.Application(
        "0x%040x".formatted(n % 10),
        "0x%064x".formatted(n),
        "0x%040x".formatted(0xb),
        10_000,
        1,
        "signature " + n,
        null,
        n % 2 == 0 ? null : "identifier " + n,
        "evidence",
        "request " + n,
        "req",
        n % 3 == 0 ? null : (long) n);
  }

  private SaleLease claim(int n) {
    return Objects.requireNonNull(ledger.claim(application(n), NO_BOUND)).lease();
  }

  private LedgerEntry find(int n) {
    return ledger.history(application(n).payer(), application(n).nonce(), "", null, null).own();
  }

  private static void shortenLeases() {
    FIRST.transaction(
        db ->
            db.createNativeQuery("update payment set lease_until = now() + interval '3 s'")
                .executeUpdate());
  }

  private static Connection lock(SaleLease lease) throws SQLException {
    Connection holder = DriverManager.getConnection(URL);
    holder.setAutoCommit(false);
    try (var statement = holder.prepareStatement("select from payment where id = ? for update")) {
      statement.setLong(1, lease.sale().id());
      statement.execute();
    }
    return holder;
  }

  private static Future<Boolean> storeAndGetStuck(SaleLease lease) {
    Future<Boolean> stored =
        Parallel.start(() -> lease.storeResult(new Run(new byte[1], null, 1), "{}"));
    Await.until(
        "the write waits for the lock",
        () ->
            count(
                    "select count(*) from pg_stat_activity where wait_event_type = 'Lock' and datname = current_database()")
                == 1);
    return stored;
  }

  private static long count(String sql) {
    return (Long) SECOND.query(db -> db.createNativeQuery(sql).getSingleResult());
  }

  private static List<Integer> numbers(int count) {
    return IntStream.range(0, count).boxed().toList();
  }
}
