package dev.citegate.fetch;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the hops of one fetch share: cookies, and one allowance of time. Queueing for a slot uses up
 * the job's time but not the allowance, which measures the site and not our own load.
 */
public final class Visit {
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(1);

  private final Deadline jobDeadline;
  private final Cookies cookies = new Cookies();
  private final @Nullable Visit parent;
  private Duration allowance;
  private boolean waited;

  public Visit(Duration allowance, Deadline jobDeadline) {
    this(allowance, jobDeadline, null);
  }

  private Visit(Duration allowance, Deadline jobDeadline, @Nullable Visit parent) {
    this.allowance = allowance;
    this.jobDeadline = jobDeadline;
    this.parent = parent;
  }

  /** A fetch on the side, with its own cookies and limit. Its time counts against this one. */
  public Visit errand(Duration limit) {
    return new Visit(limit, jobDeadline, this);
  }

  /** Runs a step that waits on the site, and takes its time off the allowance. */
  <T> T timed(Function<Deadline, T> step) {
    if (!allowance.isPositive()) {
      throw Connection.tooSlow();
    }
    long start = System.nanoTime();
    try {
      return step.apply(jobDeadline.within(allowance));
    } finally {
      long spent = System.nanoTime() - start;
      for (Visit visit = this; visit != null; visit = visit.parent) {
        visit.allowance = visit.allowance.minusNanos(spent);
      }
    }
  }

  /** Waits as a busy site has asked, but only once, and only if time is left for its answer. */
  boolean waitOnce(Duration asked) {
    Duration needed = asked.plus(TIME_TO_ANSWER);
    if (waited || needed.compareTo(jobDeadline.within(allowance).remaining()) > 0) {
      return false;
    }
    waited = true;
    return timed(
        deadline -> {
          deadline.pause(asked);
          return true;
        });
  }

  /** What is left of the allowance. */
  Duration allowance() {
    return allowance;
  }

  public Deadline jobDeadline() {
    return jobDeadline;
  }

  Cookies cookies() {
    return cookies;
  }
}
