package dev.citegate.operations;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.citegate.config.Network;
import dev.citegate.json.Json;
import dev.citegate.payment.ledger.Accounts;
import dev.citegate.payment.ledger.Accounts.PaymentView;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.State;
import dev.citegate.store.Database;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A database that any release wrote still migrates, and every payment in it can be read. */
@ParameterizedClass(name = "schema {0}")
@ValueSource(ints = {2, 3})
class StoredLedgerTest {
  @Parameter private int schema;

  private static Database database;
  private static Ledger ledger;
  private static String url;
  private static String rowsBefore;

  @BeforeParameterizedClassInvocation
  static void restoreAndMigrate(int schema) throws IOException, SQLException {
    url = TestPostgres.newDatabaseUrl();
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement()) {
      statement.execute(
          Files.readString(Path.of("src/test/resources/ledger/schema-" + schema + ".sql")));
      // However old the dump is by now.
      statement.execute("update public.payment set result_until = now() + interval '1 hour'");
      // A payment that was refused, and a later one that bought the same request.
      statement.execute(
          """
          insert into public.payment (id, network, payer, nonce, recipient, amount, valid_before, signature_hash, product,
                                      request_hash, request_id, state, lease_until, signed_payment, settled_at)
          overriding system value
          select n, network, '%s', '0x' || lpad(to_hex(n), 64, '0'), recipient, amount, valid_before, signature_hash, product,
                 'twin', request_id, state, lease_until, signed_payment, settled_at
          from public.payment join (values (101, 4), (102, 1)) copies(n, original) on id = original"""
              .formatted(address(0xb1)));
    }
    rowsBefore = dumpedRows();
    database = Database.open(TestSettings.of("DB_URL", url).database());
    ledger = new Ledger(database, Network.BASE_SEPOLIA.id(), TestSettings.of().waits().lease());
  }

  @AfterParameterizedClassInvocation
  static void close() {
    database.close();
  }

  @Test
  void noColumnOfAnyRowChanges() throws SQLException {
    assertThat(Json.MAPPER.readTree(rowsBefore)).hasSize(8);
    JsonNode before = Json.MAPPER.readTree(rowsBefore);
    JsonNode after = Json.MAPPER.readTree(dumpedRows());
    after.forEach(row -> ((ObjectNode) row).retain(before.get(0).propertyNames()));
    assertThat(after).isEqualTo(before);
  }

  @Test
  void everyPaymentIsListedAsItWasWritten() {
    Accounts.PaymentList page = new Accounts(database).list(Accounts.Filter.ALL, 9, 100);

    assertThat(page.payments().reversed())
        .extracting(
            PaymentView::state,
            PaymentView::payer,
            PaymentView::amountUsd,
            PaymentView::transaction,
            PaymentView::reason)
        .containsExactly(
            tuple(State.DELIVERED, address(0xa1), "0.01", word(0xc1), null),
            tuple(State.SETTLED, address(0xa2), "0.05", word(0xc2), null),
            tuple(State.SETTLING, address(0xa3), "0.01", null, null),
            tuple(State.REFUSED, address(0xa4), "0.01", null, "insufficient_funds"),
            tuple(State.FAILED, address(0xa5), "0.01", null, "TIMEOUT"),
            tuple(State.VOID, address(0xa6), "0.01", null, "expired"),
            tuple(State.REPLACED, address(0xa1), "0.01", null, null),
            tuple(State.CLAIMED, address(0xa8), "0.01", null, null));
    assertThat(page.totals().chargedUsd()).as("with the sale that was added").isEqualTo("0.07");
  }

  @Test
  void aBuyerWhoPaidBeforeTheUpgradeIsStillOwedTheResult() {
    LedgerEntry settled =
        ledger.history(address(0xa2), word(99), "request-hash-2", null, null).paid();

    assertThat(new String(settled.result(/* newest= */ true), UTF_8))
        .isEqualTo("{\"report\":\"café 2\"}");
  }

  @Test
  void aDeliveredSaleKeepsEachResultAndIsAsOldAsItsRow() {
    LedgerEntry delivered = find(0xa1, 1);

    assertThat(new String(delivered.result(/* newest= */ false), UTF_8)).contains("café 1\"");
    assertThat(new String(delivered.result(/* newest= */ true), UTF_8))
        .contains(schema == 2 ? "café 1\"" : "café 1, again");
    assertThat(delivered.resultAt()).isEqualTo(delivered.sale().createdAt());
  }

  @Test
  void anEarlierPaymentHasNoResendKeySoOnlyAnIdentifierKeepsItFromBeingCopied() {
    assertThat(find(0xa1, 1).canBeCopied()).isFalse();
    assertThat(find(0xa2, 2).canBeCopied()).isTrue();
  }

  @Test
  void aSaleInDoubtStillHasWhatItTakesToFinishIt() {
    LedgerEntry settling = find(0xa3, 3);

    assertThat(settling.signedPayment()).isEqualTo("{\"payment\":3}");
    assertThat(settling.sale().fromBlock()).isEqualTo(103);
  }

  @Test
  void aRefusedPaymentCanStillBeSettledUnlessALaterOneHasPassedIt() {
    assertThat(find(0xa4, 4).canBeSettled()).isTrue();
    // Only the first release left a passed payment open.
    if (schema == 2) {
      assertThat(find(0xb1, 101).canBeSettled()).isFalse();
      assertThat(find(0xb1, 101).servedBy()).isEqualTo(102);
    }
  }

  @Test
  void aRepeatIsStillBoundToTheSaleThatServedIt() {
    assertThat(
            ledger.history(address(0xa1), word(7), "request-hash-1", null, null).boundSale().id())
        .isEqualTo(1);
  }

  @Test
  void aNewSaleFollowsTheOldOnes() {
    var sale =
        new Ledger.Application(
            address(0xa9),
            word(9),
            address(0xb),
            10_000,
            1,
            "s",
            null,
            null,
            "evidence",
            "r",
            "q",
            null);

    ledger.claim(sale, 1).lease().close();

    assertThat(find(0xa9, 9).id()).isEqualTo(9);
  }

  /** The dump's own payments. */
  private static String dumpedRows() throws SQLException {
    try (var connection = DriverManager.getConnection(url);
        var statement = connection.createStatement();
        var rows =
            statement.executeQuery(
                "select jsonb_agg(to_jsonb(p) order by id) from payment p where id <= 8")) {
      rows.next();
      return rows.getString(1);
    }
  }

  private static LedgerEntry find(int payer, int nonce) {
    return ledger.history(address(payer), word(nonce), "", null, null).own();
  }

  private static String address(int value) {
    return "0x%040x".formatted(value);
  }

  private static String word(int value) {
    return "0x%064x".formatted(value);
  }
}
