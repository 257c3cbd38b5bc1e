package dev.citegate.fetch;

import static dev.citegate.error.ErrorCode.OVERLOADED;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlotsTest {
  private volatile Settings settings = TestSettings.of();
  private final FetchSlots slots = new FetchSlots(() -> settings);

  @Test
  void aHostGetsItsShareAndNoMore() {
    IntStream.range(0, 4).forEach(job -> take("slow", "job" + job));

    assertThat(refusal("slow", "another")).isEqualTo(TIMEOUT);
    take("other", "another");
    assertThat(slots.usage()).isEqualTo(Map.of("open", 5, "waiting", 0));
  }

  @Test
  void onePayersEightJobsOfSlowHostsLeaveASlotForSomeoneElse() {
    IntStream.range(0, 24).forEach(host -> take("slow" + host, "job0"));
    assertThat(refusal("slow", "job0")).isEqualTo(OVERLOADED);
    for (int job = 1; job < 8; job++) {
      take("stuck" + job, "job" + job);
      assertThat(refusal("slow", "job" + job)).isEqualTo(OVERLOADED);
    }

    take("quick", "someone else");

    assertThat(refusal("quick", "one too many")).isEqualTo(OVERLOADED);
  }

  @Test
  void aChangedLimitAppliesAtOnce() {
    take("host", "job");
    settings = TestSettings.of("MAX_FETCHES_PER_HOST", "1");
    assertThat(refusal("host", "job")).isEqualTo(TIMEOUT);
    settings = TestSettings.of("MAX_FETCHES_PER_HOST", "2");
    take("host", "job");
  }

  @Test
  void underContentionAndTimeoutsTheBoundHoldsAndNoSlotIsLost() {
    settings = TestSettings.of("MAX_CONCURRENT_FETCHES", "5");
    var inside = new AtomicInteger();

    var seen =
        Parallel.map(
            IntStream.range(0, 400).boxed().toList(),
            n -> {
              Deadline deadline = Deadline.after(Duration.ofMillis(n % 2 == 0 ? n / 4 : 30_000));
              try (var unused = slots.acquire("host" + n % 3, "job" + n % 7, deadline)) {
                int now = inside.incrementAndGet();
                Site.pause(1);
                inside.decrementAndGet();
                return now;
              } catch (Failure gaveUp) {
                assertThat(n).isEven();
                return 0;
              }
            });

    assertThat(seen).allMatch(count -> count <= 5);
    assertThat(slots.usage().values()).containsOnly(0);
  }

  private void take(String host, String job) {
    slots.acquire(host, job, Deadline.after(Duration.ZERO));
  }

  private ErrorCode refusal(String host, String job) {
    return assertThrows(Failure.class, () -> take(host, job)).code();
  }
}
