package dev.citegate.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.testing.Await;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FairnessTest {
  private static final Duration FOR_ONE_CLAIM = Duration.ofSeconds(20);

  private final CompletableFuture<Boolean> release = new CompletableFuture<>();
  private final Admission admission = new Admission(2, Duration.ofSeconds(2));

  @Test
  void aSmallJobDoesNotWaitForACore() {
    try (var cpu = new CpuPool(1, 10)) {
      Share heavy = job("a", 20);
      Future<Boolean> first = submit(cpu, heavy, release::join);
      Future<Boolean> second = submit(cpu, heavy, release::join);
      Await.until("one of them waits", () -> cpu.queued() == 1);

      assertThat(Parallel.await(submit(cpu, job("a", 1), () -> true))).isTrue();

      assertThat(cpu.queued()).isEqualTo(1);
      release.complete(true);
      assertThat(List.of(first, second)).allMatch(Parallel::await);
    }
  }

  @Test
  void aFreeCoreGoesToThePayerAndThenTheJobThatHasHadLeast() {
    try (var cpu = new CpuPool(1, 10)) {
      var running = new CompletableFuture<Boolean>();
      var tasks =
          new ArrayList<>(
              List.of(submit(cpu, job("x", 20), () -> running.complete(true) && release.join())));
      running.join();
      List<String> order = new CopyOnWriteArrayList<>();
      for (String name : List.of("a3", "a2", "b4")) {
        Share share = job(name.substring(0, 1), 20);
        share.use(Duration.ofSeconds(name.charAt(1) - '0').toNanos());
        tasks.add(submit(cpu, share, () -> order.add(name)));
      }
      Await.until("all wait", () -> cpu.queued() == 3);

      release.complete(true);

      assertThat(tasks).allMatch(Parallel::await);
      assertThat(order).containsExactly("b4", "a2", "a3");
    }
  }

  @Test
  void aHeavyJobThatCouldNotFinishIsRefusedWithTheRealWaitWhileSmallOnesGetIn() {
    List<Share> heavy = List.of(job("a", 20), job("a", 20), job("a", 20));
    heavy.forEach(admission::admit);

    Failure refusal = catchThrowableOfType(Failure.class, () -> admission.admit(job("a", 20)));

    assertThat(refusal.code()).isEqualTo(ErrorCode.OVERLOADED);
    assertThatCode(
            () -> List.of("a", "b", "b", "c").forEach(payer -> admission.check(job(payer, 1))))
        .doesNotThrowAnyException();
    long twoCoresForThatLong = 2 * Duration.ofSeconds(refusal.retryAfterSeconds()).toNanos();
    heavy.forEach(each -> each.use(twoCoresForThatLong / heavy.size()));
    assertThatCode(() -> admission.admit(job("a", 20))).doesNotThrowAnyException();
  }

  @Test
  void newJobsMayNotMakeAnAdmittedOneLate() {
    admission.admit(new Share("a", 20, Deadline.after(Duration.ofMillis(21_500))));
    admission.admit(job("b", 1));
    assertThat(catchThrowableOfType(Failure.class, () -> admission.admit(job("c", 1)))).isNotNull();
  }

  @Test
  void itLearnsWhatAJudgedClaimCostsAndAlwaysTriesAJobThatIsAlone() {
    Share slow = job("a", 40);
    admission.admit(slow);
    slow.use(Duration.ofMinutes(15).toNanos());
    Parallel.await(
        Parallel.start(
            Share.carry(
                slow,
                () -> {
                  IntStream.range(0, 40).forEach(claim -> Share.countJudgedClaim());
                  return true;
                })));
    admission.end(slow);
    for (int deadLinks = 0; deadLinks < 10; deadLinks++) {
      Share cheap = job("c", 40);
      admission.admit(cheap);
      admission.end(cheap);
    }

    admission.admit(job("a", 20));

    assertThat(catchThrowableOfType(Failure.class, () -> admission.admit(job("b", 20))))
        .isNotNull();
  }

  @Test
  void aTimeLimitGrowsWithTheJobInsideThePaymentsWindow() {
    assertThat(Job.timeLimit(FOR_ONE_CLAIM, 1)).hasSeconds(20);
    assertThat(Job.timeLimit(FOR_ONE_CLAIM, 20)).hasSeconds(115);
    assertThat(Job.timeLimit(Duration.ofMinutes(1), 40)).isEqualTo(Job.LONGEST_TIME_LIMIT);
  }

  private static Share job(String payer, int claims) {
    return new Share(payer, claims, Deadline.after(Job.timeLimit(FOR_ONE_CLAIM, claims)));
  }

  private static Future<Boolean> submit(CpuPool cpu, Share share, Supplier<Boolean> work) {
    return Parallel.start(Share.carry(share, () -> cpu.call(share.deadline(), work)));
  }
}
