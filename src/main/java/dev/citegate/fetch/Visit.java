package dev.citegate.fetch;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.function.Function;

/**
 * What the hops of one fetch share: cookies, and one allowance of time. Queueing for a slot uses up
 * the job's time but not the allowance, which measures the site and not our own load.
 */
public final class Visit {
  private final Deadline jobDeadline;
  private final Cookies cookies = new Cookies();
  private Duration allowance;

  public Visit(Duration allowance, Deadline jobDeadline) {
    this.allowance = allowance;
    this.jobDeadline = jobDeadline;
  }

  /** Runs a step that waits on the site, and takes its time off the allowance. */
  public <T> T timed(Function<Deadline, T> step) {
    long start = System.nanoTime();
    try {
      return step.apply(jobDeadline.within(allowance));
    } finally {
      allowance = allowance.minusNanos(System.nanoTime() - start);
    }
  }

  Deadline jobDeadline() {
    return jobDeadline;
  }

  Cookies cookies() {
    return cookies;
  }
}
