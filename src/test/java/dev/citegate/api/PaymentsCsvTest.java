package dev.citegate.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.payment.ledger.Accounts;
import dev.citegate.testing.TestPostgres;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaymentsCsvTest {
  @ParameterizedTest
  @ValueSource(strings = {"=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "\r=1", "＝1", "=\"a\",1"})
  void noCellIsAFormula(String text) {
    assertThat(PaymentsCsv.cell(text)).matches("(?s)\"?'.*");
  }

  @Test
  void textCannotStartAnotherCell() {
    assertThat(PaymentsCsv.cell("a\",=1")).isEqualTo("\"a\"\",=1\"");
    assertThat(PaymentsCsv.cell("a;=1")).isEqualTo("\"a;=1\"");
    assertThat(PaymentsCsv.cell("weather-alerts")).isEqualTo("weather-alerts");
  }

  @Test
  void anExportHoldsEveryRowOnce() throws IOException {
    var out = new StringWriter();
    try (var database = TestPostgres.open()) {
      database.transaction(
          db ->
              db.createNativeQuery(
                      """
                  insert into payment (network, payer, nonce, recipient, amount, valid_before, signature_hash, product,
                                       request_hash, request_id, state, reason, lease_until, created_at)
                  select 'net', '0xa', n, '0xb', 10000, 0, 's', 'evidence', 'r', 'req', 'failed', '=1+1', now(), '2026-03-01T12:00Z'
                  from generate_series(1, 2500) n""")
                  .executeUpdate());
      PaymentsCsv.write(new Accounts(database), Accounts.Filter.ALL, out);
    }

    List<String> rows = out.toString().lines().skip(1).toList();
    assertThat(rows)
        .isEqualTo(
            IntStream.iterate(2500, id -> id > 0, id -> id - 1)
                .mapToObj(
                    "%1$d,failed,'=1+1,evidence,net,0xa,0xb,%1$d,0.01,,,1,req,2026-03-01T12:00:00Z,,"
                        ::formatted)
                .toList());
  }
}
