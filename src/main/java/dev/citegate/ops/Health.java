package dev.citegate.ops;

import dev.citegate.config.Version;
import java.util.function.BooleanSupplier;

/**
 * Whether this node should get traffic. It answers from a background probe, so asking costs
 * nothing.
 */
public final class Health {
  /** {@code DEGRADED} judges by rules because the models did not load. */
  public enum Status {
    OK,
    DEGRADED,
    UNAVAILABLE
  }

  /** All that an anonymous caller may learn. */
  public record Report(Status status, String service, String version) {}

  private final BooleanSupplier databaseIsUp;
  private final boolean degraded;
  private volatile boolean databaseWasUp = true;
  private volatile boolean stopping;

  public Health(BooleanSupplier databaseIsUp, boolean degraded) {
    this.databaseIsUp = databaseIsUp;
    this.degraded = degraded;
  }

  public void probe() {
    databaseWasUp = databaseIsUp.getAsBoolean();
  }

  public void markStopping() {
    stopping = true;
  }

  public Report report() {
    Status serving = degraded ? Status.DEGRADED : Status.OK;
    return new Report(
        databaseWasUp && !stopping ? serving : Status.UNAVAILABLE, "citegate", Version.CURRENT);
  }
}
