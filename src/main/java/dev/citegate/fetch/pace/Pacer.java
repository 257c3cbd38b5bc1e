package dev.citegate.fetch.pace;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import dev.citegate.work.FetchTurns;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** Makes callers wait their turn. A turn that would come too late is a {@code TIMEOUT} at once. */
public final class Pacer {
  /** Callers cut what a host asks for down to this. */
  public static final Duration LONGEST_HOLD = Duration.ofDays(1);

  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(1);
  private static final Duration LANE_POLL = Duration.ofMillis(25);
  private static final Duration SHARED_LANE_POLL = Duration.ofMillis(100);

  /** One of a host's few connections. */
  public interface Lane extends AutoCloseable {
    @Override
    void close();
  }

  private final MemoryTurns here = new MemoryTurns();
  private final Turns shared;

  public Pacer(Turns shared) {
    this.shared = shared;
  }

  /**
   * Returns once this caller may ask {@code key}, which nobody else then may for {@code gap}.
   *
   * @param longestWait for any one turn, however far off the deadline is
   */
  public void awaitTurn(String key, Duration gap, Duration longestWait, Deadline deadline) {
    while (true) {
      Duration wait = take(key, gap, LONGEST_HOLD);
      if (wait.isZero()) {
        return;
      }
      if (wait.compareTo(longestWait) > 0
          || wait.plus(TIME_TO_ANSWER).compareTo(deadline.remaining()) > 0) {
        throw tooLate(wait);
      }
      FetchTurns.giveBack();
      deadline.pause(wait);
    }
  }

  /** Lets nobody ask {@code key} for {@code length} from now. */
  public void hold(String key, Duration length) {
    here.hold(key, length);
    shared.hold(key, length);
  }

  /**
   * Waits for one of {@code count} lanes.
   *
   * @param lease after which the lane is free again, should its node have died
   */
  public Lane awaitLane(String key, int count, Duration lease, Deadline deadline) {
    while (deadline.remaining().compareTo(TIME_TO_ANSWER) > 0) {
      for (int number = 0; number < count; number++) {
        String lane = key + " lane " + number;
        if (take(lane, lease, SHARED_LANE_POLL).isZero()) {
          return () -> {
            shared.release(lane);
            here.release(lane);
          };
        }
      }
      deadline.pause(LANE_POLL);
    }
    throw tooLate(TIME_TO_ANSWER);
  }

  public void sweep() {
    here.sweep();
    shared.sweep();
  }

  /** If another node has the key, this one asks again when it is due, or after {@code recheck}. */
  private Duration take(String key, Duration length, Duration recheck) {
    Duration wait = here.take(key, length);
    if (wait.isZero()) {
      wait = shared.take(key, length);
      if (!wait.isZero()) {
        here.set(key, Collections.min(List.of(wait, recheck)));
      }
    }
    return wait;
  }

  private static Failure tooLate(Duration wait) {
    return new Failure(
            ErrorCode.TIMEOUT,
            "The site asks for pauses between requests, and this one's turn would come too late.")
        .withRetryAfter(Math.toIntExact(wait.toSeconds() + 1));
  }
}
