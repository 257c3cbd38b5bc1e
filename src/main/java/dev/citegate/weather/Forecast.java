package dev.citegate.weather;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The next few days and nights at a point. */
public record Forecast(
    double latitude, double longitude, List<Period> periods, Instant retrievedAt) {
  /** What the source leaves out is null. */
  public record Period(
      @Nullable String name,
      @Nullable Number temperature,
      @Nullable String temperatureUnit,
      @Nullable String windSpeed,
      @Nullable String windDirection,
      @Nullable String detailedForecast) {}
}
