package dev.citegate.weather;

import dev.citegate.config.Settings;
import dev.citegate.weather.GeoJson.TimedPeriod;
import dev.citegate.work.Deadline;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.function.Supplier;

/** Answers the two weather questions, or throws a {@code Failure}. */
public final class Weather implements AutoCloseable {
  private static final int PERIODS = 5;

  /** A point's forecast office seldom changes. */
  private static final Duration LINK_MAX_AGE = Duration.ofDays(1);

  private final Supplier<Settings> settings;
  private final InstantSource clock;
  private final WeatherService service;
  private final Lookup<List<Alerts.Alert>> alerts;
  private final Lookup<URI> forecastLinks;
  private final Lookup<List<TimedPeriod>> forecasts;

  public Weather(Supplier<Settings> settings) {
    this(settings, InstantSource.system());
  }

  Weather(Supplier<Settings> settings, InstantSource clock) {
    this.settings = settings;
    this.clock = clock;
    service = new WeatherService(settings);
    alerts =
        new Lookup<>(
            service,
            clock,
            AlertsRequest.MAX_AGE,
            GeoJson::alerts,
            () -> WeatherService.refused(404));
    forecastLinks =
        new Lookup<>(
            service,
            clock,
            LINK_MAX_AGE,
            reply -> GeoJson.forecastLink(reply, settings.get().weatherApiUrl()),
            GeoJson::notCovered);
    // A point at sea may have a link and still no forecast.
    forecasts =
        new Lookup<>(
            service, clock, ForecastRequest.MAX_AGE, GeoJson::periods, GeoJson::notCovered);
  }

  public Alerts alerts(AlertsRequest request, Deadline deadline) {
    // Without the status, the feed includes test messages.
    URI url = url("/alerts/active?area=" + request.state() + "&status=actual");
    var answer = alerts.get(url, deadline);
    return new Alerts(answer.value(), answer.retrievedAt());
  }

  public Forecast forecast(ForecastRequest request, Deadline deadline) {
    URI link = forecastLinks.get(url("/points/" + request.point()), deadline).value();
    var answer = forecasts.get(link, deadline);
    Instant now = clock.instant();
    List<Forecast.Period> periods =
        answer.value().stream()
            .filter(timed -> timed.end().isAfter(now))
            .limit(PERIODS)
            .map(TimedPeriod::period)
            .toList();
    if (periods.isEmpty()) {
      forecasts.forget(link);
      throw WeatherService.temporaryFailure(
          "The weather service has no current forecast for this point.");
    }
    return new Forecast(request.latitude(), request.longitude(), periods, answer.retrievedAt());
  }

  @Override
  public void close() {
    service.close();
  }

  private URI url(String target) {
    return URI.create(settings.get().weatherApiUrl() + target);
  }
}
