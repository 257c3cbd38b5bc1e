package dev.citegate.weather;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The alerts in force in an area. */
public record Alerts(List<Alert> alerts, Instant retrievedAt) {
  /** What the source leaves out is null. */
  public record Alert(
      @Nullable String event,
      @Nullable String area,
      @Nullable String severity,
      @Nullable String description,
      @Nullable String instructions) {}
}
