package dev.citegate.ops;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.citegate.config.Version;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Supplier;

/**
 * Whether this node should get traffic, and what is wrong with it. It answers from background
 * probes, so asking costs nothing.
 */
public final class Health {
  /** From best to worst. A {@code DEGRADED} node still serves some requests. */
  public enum Status {
    OK,
    DEGRADED,
    UNAVAILABLE
  }

  /** What is wrong. The log has the details. */
  public enum Cause {
    STOPPING(Status.UNAVAILABLE),
    DATABASE_UNREACHABLE(Status.UNAVAILABLE),
    LEDGER_NOT_WRITABLE(Status.UNAVAILABLE),
    MODELS_NOT_LOADED(Status.DEGRADED),
    FACILITATOR_FAILING(Status.DEGRADED),
    FACILITATOR_CREDENTIALS_REFUSED(Status.DEGRADED),
    FACILITATOR_QUOTA_USED(Status.DEGRADED),
    FACILITATOR_REFUSES_TERMS(Status.DEGRADED);

    private final Status status;

    Cause(Status status) {
      this.status = status;
    }
  }

  /** All that an anonymous caller may learn. The worst cause is first. */
  public record Report(
      Status status,
      String service,
      String version,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Cause> causes) {}

  private final List<Supplier<List<Cause>>> parts;
  private volatile boolean stopping;

  /** Each of {@code parts} answers from memory. */
  public Health(List<Supplier<List<Cause>>> parts) {
    this.parts = List.copyOf(parts);
  }

  public void markStopping() {
    stopping = true;
  }

  public Report report() {
    var found = EnumSet.noneOf(Cause.class);
    parts.forEach(part -> found.addAll(part.get()));
    if (stopping) {
      found.add(Cause.STOPPING);
    }
    List<Cause> causes = List.copyOf(found);
    return new Report(
        causes.isEmpty() ? Status.OK : causes.getFirst().status,
        "citegate",
        Version.CURRENT,
        causes);
  }
}
