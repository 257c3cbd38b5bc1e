package dev.citegate.payment.x402;

import dev.citegate.ops.Health.Cause;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the facilitator at start and from then on, so that no buyer is the first to find out. */
public final class FacilitatorMonitor {
  /** How often to call {@link #check}. */
  public static final Duration PAUSE_WHILE_FAILING = Duration.ofSeconds(5);

  private static final Duration PAUSE_WHILE_WORKING = Duration.ofMinutes(1);
  private static final Logger LOG = Logger.getLogger(FacilitatorMonitor.class.getName());

  private final Facilitator facilitator;
  private Deadline nextCheck = Deadline.after(Duration.ZERO);
  private volatile @Nullable FacilitatorFault fault;

  public FacilitatorMonitor(Facilitator facilitator) {
    this.facilitator = facilitator;
  }

  /** For one thread. An outage is one log line, not one for each check. */
  public void check() {
    if (!nextCheck.expired()) {
      return;
    }
    FacilitatorFault before = fault;
    FacilitatorFault now = facilitator.checkSupported();
    fault = now;
    if (now == null) {
      nextCheck = Deadline.after(PAUSE_WHILE_WORKING);
      if (before != null) {
        LOG.info("The facilitator answers again");
      }
    } else if (before == null || before.cause() != now.cause()) {
      LOG.warning(now.message());
    }
  }

  /** What the checks and the latest sales show to be wrong. */
  public List<Cause> causes() {
    return Stream.concat(
            Stream.ofNullable(fault).map(FacilitatorFault::cause), facilitator.causes().stream())
        .toList();
  }
}
