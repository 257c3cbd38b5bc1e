package dev.citegate.payment.x402;

import dev.citegate.ops.Health.Cause;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Whether the facilitator is working, by its latest answers. Each operation is judged alone: one
 * whose quota is used still verifies.
 */
final class FacilitatorHealth {
  /** Fewer in a row are stray faults, which sales survive. */
  private static final int FAILURES_IN_AN_OUTAGE = 3;

  /** With no sales to show that an outage has ended, it is taken to have. */
  private static final Duration OUTAGE_MEMORY = Duration.ofMinutes(2);

  private record Streak(Cause cause, int failures, Deadline remembered) {
    boolean counts() {
      return cause != Cause.FACILITATOR_FAILING
          || (failures >= FAILURES_IN_AN_OUTAGE && !remembered.expired());
    }
  }

  private final Map<String, Streak> streaks = new ConcurrentHashMap<>();

  void worked(String operation) {
    streaks.remove(operation);
  }

  void failed(String operation, Cause cause) {
    streaks.merge(
        operation,
        new Streak(cause, 1, Deadline.after(OUTAGE_MEMORY)),
        (before, now) -> new Streak(cause, before.failures() + 1, now.remembered()));
  }

  List<Cause> causes() {
    return streaks.values().stream().filter(Streak::counts).map(Streak::cause).toList();
  }
}
