package dev.citegate.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.ops.Health;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import java.util.List;
import org.junit.jupiter.api.Test;

class DatabaseMonitorTest {
  @Test
  void aDatabaseThatAnswersButCannotBeWrittenMakesTheNodeUnavailable() {
    String url = TestPostgres.newDatabaseUrl();
    assertThat(health(url).status()).isEqualTo(Health.Status.OK);

    Health.Report report = health(url + "&options=-c%20default_transaction_read_only=on");

    assertThat(report.status()).isEqualTo(Health.Status.UNAVAILABLE);
    assertThat(report.causes()).containsExactly(Health.Cause.LEDGER_NOT_WRITABLE);
  }

  private static Health.Report health(String url) {
    try (var database = Database.open(TestSettings.of("DB_URL", url).database())) {
      var monitor = new DatabaseMonitor(database);
      monitor.check();
      return new Health(List.of(monitor::causes), List::of).report();
    }
  }
}
