package dev.citegate.work;

import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Admits a job only if it, and every job admitted before it, is expected to end in time. A job's
 * cost is taken from its number of claims, and from what a claim has cost lately on this machine.
 */
final class Admission {
  /** A new job must fit in this part of its time. The rest is for small jobs that come later. */
  private static final double PLANNED_PART = 2.0 / 3;

  private static final int CLAIMS_AVERAGED = 60;
  private static final double NANOS_PER_SECOND = 1e9;

  private final int cores;
  private final List<Share> admitted = new ArrayList<>();
  private double nanosPerClaim;

  Admission(int cores, Duration firstGuessPerClaim) {
    this.cores = cores;
    this.nanosPerClaim = firstGuessPerClaim.toNanos();
  }

  /** Fails with {@code OVERLOADED}, and the wait after which the work now in hand leaves room. */
  synchronized void check(Share job) {
    // A job that is alone is always tried, since waiting would not help it.
    if (admitted.isEmpty() || job.claims() == 0) {
      return;
    }
    var all = new ArrayList<>(admitted);
    all.add(job);
    double untilAllEnd =
        all.stream().mapToDouble(each -> cost(each) - each.usedNanos()).sum() / cores;
    double allowed = PLANNED_PART * nanosLeft(job);
    if (untilAllEnd <= allowed
        && admitted.stream().allMatch(each -> untilAllEnd <= nanosLeft(each))) {
      return;
    }
    double untilEnd = untilEnd(job, all);
    if (untilEnd > allowed || admitted.stream().anyMatch(each -> isMadeLate(each, all))) {
      double untilOthersEnd = untilAllEnd - cost(job) / cores;
      double wait =
          untilEnd > allowed ? Math.min(untilOthersEnd, untilAllEnd - allowed) : untilOthersEnd;
      throw Permits.overloaded()
          .withRetryAfter((int) Math.max(1, Math.ceil(wait / NANOS_PER_SECOND)));
    }
  }

  synchronized void admit(Share job) {
    check(job);
    if (job.claims() > 0) {
      admitted.add(job);
    }
  }

  synchronized void end(Share job) {
    if (admitted.remove(job) && job.judged() > 0) {
      nanosPerClaim =
          (nanosPerClaim * CLAIMS_AVERAGED + job.usedNanos()) / (CLAIMS_AVERAGED + job.judged());
    }
  }

  /** One that will be late anyway is no reason to turn others away. */
  private boolean isMadeLate(Share job, List<Share> withNewcomer) {
    return untilEnd(job, withNewcomer) > nanosLeft(job)
        && untilEnd(job, admitted) <= nanosLeft(job);
  }

  /**
   * Under {@link CpuPool}'s order, a job has ended by the time that its payer's other jobs have had
   * as much time as it needs, and every other payer as much as its own.
   */
  private double untilEnd(Share job, List<Share> all) {
    Map<String, List<Share>> byPayer = all.stream().collect(groupingBy(Share::payer));
    double level =
        byPayer.getOrDefault(job.payer(), List.of()).stream()
            .mapToDouble(own -> Math.max((double) own.usedNanos(), Math.min(cost(own), cost(job))))
            .sum();
    double ahead = 0;
    for (List<Share> jobs : byPayer.values()) {
      double wanted = jobs.stream().mapToDouble(this::cost).sum();
      long used = jobs.stream().mapToLong(Share::usedNanos).sum();
      ahead += Math.max(0, Math.min(wanted, level) - used);
    }
    return ahead / cores;
  }

  private double cost(Share job) {
    return Math.max((double) job.usedNanos(), job.claims() * nanosPerClaim);
  }

  private static double nanosLeft(Share job) {
    return job.deadline().remaining().toNanos();
  }
}
