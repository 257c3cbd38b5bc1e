package dev.citegate.work;

import java.time.Duration;
import java.util.function.Function;

/**
 * One thing to do for a caller, whoever pays and however it was asked for.
 *
 * @param arguments parsed, and the same as JSON for any two requests that mean the same
 * @param maxAge how long ago a stored result may have read its sources, by every {@code
 *     retrieved_at} in it, and still answer this request
 * @param timeLimit how long it may wait for a slot and run, at most {@link #LONGEST_TIME_LIMIT}
 * @param claims how many times it puts a claim to its sources, which is what it costs us
 * @param checkLimits refuses what today's settings do not allow. It is apart from parsing so that a
 *     result already paid for can be collected after a limit is lowered.
 * @param work gives a result that can be written as JSON
 */
public record Job(
    String name,
    Object arguments,
    Duration maxAge,
    Duration timeLimit,
    int claims,
    Runnable checkLimits,
    Function<Deadline, Object> work) {
  /** Leaves a minute of the 300 s that a payment is signed for, to verify and settle it. */
  public static final Duration LONGEST_TIME_LIMIT = Duration.ofMinutes(4);

  public Job {
    if (timeLimit.compareTo(LONGEST_TIME_LIMIT) > 0) {
      throw new IllegalArgumentException("A job of " + timeLimit + " would outlast its payment");
    }
  }

  /** The limit for one claim, and a quarter of that for each further claim. */
  public static Duration timeLimit(Duration forOne, int claims) {
    Duration grown = forOne.plus(forOne.multipliedBy(Math.max(0, claims - 1)).dividedBy(4));
    return grown.compareTo(LONGEST_TIME_LIMIT) < 0 ? grown : LONGEST_TIME_LIMIT;
  }

  public Job whenStarted(Runnable notice) {
    return new Job(
        name,
        arguments,
        maxAge,
        timeLimit,
        claims,
        checkLimits,
        deadline -> {
          notice.run();
          return work.apply(deadline);
        });
  }
}
