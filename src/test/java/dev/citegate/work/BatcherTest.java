package dev.citegate.work;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private static final Duration SOON = Duration.ofSeconds(5);
  private static final List<Integer> MANY = IntStream.range(0, 500).boxed().toList();

  @Test
  void aCallerWhoIsAloneDoesTheWorkOnItsOwnThread() {
    var batcher = new Batcher<String, Thread>(items -> Thread.currentThread());

    assertThat(batcher.submit("one")).isSameAs(Thread.currentThread());
  }

  @Test
  void callersShareBatchesAndEachItemGoesInJustTheOneThatItsCallerSees() {
    var batches = new ConcurrentLinkedQueue<List<Integer>>();
    var batcher =
        new Batcher<Integer, List<Integer>>(
            items -> {
              Deadline.after(SOON).pause(Duration.ofMillis(10));
              batches.add(items);
              return items;
            });

    Parallel.map(MANY, n -> assertThat(batcher.submit(n)).contains(n));

    assertThat(batches.stream().flatMap(List::stream).sorted()).containsExactlyElementsOf(MANY);
    assertThat(batches).hasSizeLessThan(MANY.size() / 2);
  }

  @Test
  void aStuckBatchDoesNotHoldUpTheNext() {
    var started = new CompletableFuture<Boolean>();
    var release = new CompletableFuture<Boolean>();
    var batcher =
        new Batcher<String, Boolean>(
            items -> !items.contains("stuck") || (started.complete(true) && release.join()));
    Future<Boolean> stuck = Parallel.start(() -> batcher.submit("stuck"));
    started.join();

    assertThat(Parallel.start(() -> batcher.submit("next"))).succeedsWithin(SOON);
    assertThat(stuck).isNotDone();
    release.complete(true);
    assertThat(stuck).succeedsWithin(SOON);
  }

  @Test
  void aFaultReachesEveryCallerInItsBatchAndNoLaterOne() {
    var fault = new IllegalStateException("down");
    var batcher =
        new Batcher<Integer, String>(
            items -> {
              Deadline.after(SOON).pause(Duration.ofMillis(10));
              if (!items.contains(-1)) {
                throw fault;
              }
              return "up";
            });

    for (Future<String> caller :
        MANY.stream().map(n -> Parallel.start(() -> batcher.submit(n))).toList()) {
      assertThat(caller)
          .failsWithin(SOON)
          .withThrowableOfType(ExecutionException.class)
          .havingCause()
          .isSameAs(fault);
    }
    assertThat(batcher.submit(-1)).isEqualTo("up");
  }
}
