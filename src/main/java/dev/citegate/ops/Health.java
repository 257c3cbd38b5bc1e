package dev.citegate.ops;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.citegate.config.SettingProblem;
import dev.citegate.config.Version;
import java.util.Collection;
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
    NOT_STARTED(Status.UNAVAILABLE, "Mend the cause, and the service starts at the next request."),
    STOPPING(Status.UNAVAILABLE, "The node is shutting down, or was drained."),
    DATABASE_UNREACHABLE(Status.UNAVAILABLE, "Start the database, or mend the link to it."),
    LEDGER_NOT_WRITABLE(
        Status.UNAVAILABLE,
        "Free space on the database's disk, and check that it is not read-only."),
    MODELS_NOT_LOADED(Status.DEGRADED, "No verdict can be sold. Run ./run doctor."),
    FACILITATOR_FAILING(Status.DEGRADED, "Check X402_FACILITATOR_URL, and that service's status."),
    FACILITATOR_CREDENTIALS_REFUSED(
        Status.DEGRADED, "Check the CDP_API_KEY settings, and the clock."),
    FACILITATOR_QUOTA_USED(Status.DEGRADED, "Add a payment method to your facilitator's account."),
    FACILITATOR_REFUSES_TERMS(Status.DEGRADED, "The log names the settings to check."),
    SETTING_INVALID(
        Status.DEGRADED,
        "The last good value is in use. Correct the setting before the next start."),
    RESTART_NEEDED(Status.DEGRADED, "Reload the application, or restart the server.");

    private final Status status;
    private final String advice;

    Cause(Status status, String advice) {
      this.status = status;
      this.advice = advice;
    }

    /** What the operator should know or do. */
    public String advice() {
      return advice;
    }
  }

  /**
   * All that an anonymous caller may learn. The worst cause is first.
   *
   * @param settings a sentence for each setting that is not in force
   */
  public record Report(
      Status status,
      String service,
      String version,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Cause> causes,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> settings) {
    public static Report of(Collection<Cause> found, List<SettingProblem> problems) {
      var causes = EnumSet.noneOf(Cause.class);
      causes.addAll(found);
      problems.forEach(
          problem -> causes.add(problem.invalid() ? Cause.SETTING_INVALID : Cause.RESTART_NEEDED));
      return new Report(
          causes.isEmpty() ? Status.OK : causes.iterator().next().status,
          "citegate",
          Version.CURRENT,
          List.copyOf(causes),
          problems.stream().map(SettingProblem::message).toList());
    }
  }

  private final List<Supplier<List<Cause>>> parts;
  private final Supplier<List<SettingProblem>> settings;
  private volatile boolean stopping;

  /** Each supplier answers from memory. */
  public Health(List<Supplier<List<Cause>>> parts, Supplier<List<SettingProblem>> settings) {
    this.parts = List.copyOf(parts);
    this.settings = settings;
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
    return Report.of(found, settings.get());
  }
}
