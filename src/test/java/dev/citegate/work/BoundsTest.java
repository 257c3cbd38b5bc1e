package dev.citegate.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.Await;
import dev.citegate.testing.TestSettings;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BoundsTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);

  private final CompletableFuture<String> release = new CompletableFuture<>();

  @Test
  void workThatNeverGotItsTurnIsOverloadAndWorkThatOverranIsATimeout() {
    try (var cpu = new CpuPool(1, 1)) {
      assertFails(
          ErrorCode.TIMEOUT, () -> cpu.call(Deadline.after(Duration.ofSeconds(1)), release::join));
      assertFails(
          ErrorCode.OVERLOADED,
          () -> cpu.call(Deadline.after(Duration.ofMillis(200)), () -> "queued"));

      Future<String> queued = Parallel.start(() -> cpu.call(Deadline.after(AMPLE), () -> "ran"));
      Await.until("the queue is full", () -> cpu.queued() == 1);
      assertFails(ErrorCode.OVERLOADED, () -> cpu.call(Deadline.after(AMPLE), () -> "no room"));
      release.complete("done");
      assertThat(Deadline.after(AMPLE).await(queued)).isEqualTo("ran");
    }
  }

  @Test
  void aJobThatOverranKeepsItsSlotUntilItReallyEnds() {
    Settings settings = TestSettings.of("MAX_CONCURRENT_JOBS", "1");
    try (var cpu = new CpuPool(1, 1)) {
      var runner = new JobRunner(() -> settings, cpu);
      Job stuck =
          new Job(
              "stuck",
              "",
              Duration.ZERO,
              Duration.ofMillis(100),
              0,
              () -> {},
              deadline -> release.join());

      assertFails(ErrorCode.TIMEOUT, () -> runner.run(stuck));
      assertFails(ErrorCode.OVERLOADED, () -> runner.run(stuck));
      release.complete("done");
      Await.until("the slot is back", () -> runner.running() == 0);
    }
  }

  @Test
  void theRateLimiterForgetsKeysRatherThanGrow() {
    var limiter = new RateLimiter(() -> new RateLimiter.Rate(1, 1));

    IntStream.range(0, 120_000).forEach(n -> limiter.count("client " + n));

    assertThat(limiter.keysHeld()).isLessThanOrEqualTo(50_000);
  }

  private static void assertFails(ErrorCode code, ThrowingCallable work) {
    assertThatThrownBy(work)
        .isInstanceOfSatisfying(
            Failure.class, failure -> assertThat(failure.code()).isEqualTo(code));
  }
}
