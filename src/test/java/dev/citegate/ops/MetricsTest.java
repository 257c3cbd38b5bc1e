package dev.citegate.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.judge.Finding.Reason;
import dev.citegate.report.verdict.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class MetricsTest {
  @Test
  void verdictsAreCountedByStatusAndReason() throws IOException {
    var metrics = new Metrics();
    metrics.verdict(Status.SUPPORTED, null);
    metrics.verdict(Status.INCONCLUSIVE, Reason.NOT_FOUND);
    metrics.verdict(Status.INCONCLUSIVE, Reason.NOT_FOUND);

    var scrape = new ByteArrayOutputStream();
    metrics.writeTo(scrape);

    assertThat(scrape.toString(UTF_8))
        .contains(
            "citegate_verdicts_total{reason=\"none\",status=\"supported\"} 1.0",
            "citegate_verdicts_total{reason=\"not_found\",status=\"inconclusive\"} 2.0");
  }
}
