package dev.citegate.source;

import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.work.Deadline;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BusySiteTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"429 | 1", "503 | Mon, 01 Jan 2024 00:00:01 GMT"})
  void aShortWaitIsKeptToAndThePageIsRead(int status, String retryAfter) {
    busyOnce("/page", status, retryAfter, article("Acme makes pumps."));
    long start = System.nanoTime();

    assertThat(rig.page(URL).answer().redirectChain()).isEmpty();
    assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThan(Duration.ofSeconds(1));
  }

  @Test
  void soItIsForRobotsTxtWhoseFaultWouldCountAsABan() {
    busyOnce("/robots.txt", 503, "0", Site.text(""));

    rig.page(URL);
    assertThat(rig.site.count("/robots.txt")).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"429, 0, 2, 1", "429, 120, 1, 120", "503, soon, 1, 30", "500, 0, 1, 0"})
  void itIsTriedAtMostOnceMoreAndTheCallerLearnsTheWait(
      int status, String retryAfter, int requests, int told) {
    rig.site.on("/page", call -> call.head(status, "Retry-After: " + retryAfter));

    Source.Unreadable source = rig.unreadable(URL);

    assertThat(source.answer().status()).isEqualTo(status);
    assertThat(source.failure().retryAfterSeconds()).isEqualTo(told);
    assertThat(rig.site.count("/page")).isEqualTo(requests);
  }

  @Test
  void aWaitThatWouldOutlastEitherLimitIsNotBegun() {
    rig.site.on("/page", call -> call.head(429, "Retry-After: 5"));

    Source late = rig.sources.read(URL, Duration.ZERO, Deadline.after(Duration.ofSeconds(5)));
    rig.set("REQUEST_TIMEOUT_MS", "5000");

    assertThat(((Source.Unreadable) late).failure()).hasMessageContaining("429");
    assertThat(rig.unreadable(URL).failure()).hasMessageContaining("429");
    assertThat(rig.site.count("/page")).isEqualTo(2);
  }

  private void busyOnce(String path, int status, String retryAfter, Site.Handler then) {
    rig.site.on(
        path,
        call -> {
          rig.site.on(path, then);
          call.head(status, "Retry-After: " + retryAfter, "Date: Mon, 01 Jan 2024 00:00:00 GMT");
        });
  }
}
