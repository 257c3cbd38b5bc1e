package dev.citegate.weather;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Translates the weather service's GeoJSON. A shape that we do not know is never "no alerts". */
final class GeoJson {
  record TimedPeriod(Forecast.Period period, Instant end) {}

  private GeoJson() {}

  static List<Alerts.Alert> alerts(JsonNode reply) {
    return items(reply.path("features")).stream()
        .map(feature -> alert(feature.path("properties")))
        .toList();
  }

  /** The point's forecast link, which must not lead away from the configured service. */
  static URI forecastLink(JsonNode reply, URI service) {
    if (!reply.path("properties").isObject()) {
      throw unreadable();
    }
    String text = text(reply.path("properties"), "forecast");
    if (text == null) {
      throw notCovered();
    }
    try {
      var link = new URI(text);
      if (Objects.equals(link.getScheme(), service.getScheme())
          && service.getRawAuthority().equalsIgnoreCase(link.getRawAuthority())) {
        return link;
      }
    } catch (URISyntaxException e) {
      throw unreadable();
    }
    throw new Failure(
        ErrorCode.UPSTREAM_HTTP_FAILURE, "The weather service linked to another site.");
  }

  static List<TimedPeriod> periods(JsonNode reply) {
    return items(reply.at("/properties/periods")).stream()
        .map(period -> new TimedPeriod(period(period), end(period)))
        .toList();
  }

  static Failure notCovered() {
    return new Failure(
        ErrorCode.LOCATION_NOT_COVERED,
        "The National Weather Service has no forecast for this point. It covers land in the US"
            + " and its territories, where most longitudes are negative.");
  }

  private static Alerts.Alert alert(JsonNode alert) {
    if (!alert.isObject()) {
      throw unreadable();
    }
    return new Alerts.Alert(
        text(alert, "event"),
        text(alert, "areaDesc"),
        text(alert, "severity"),
        text(alert, "description"),
        text(alert, "instruction"));
  }

  private static Forecast.Period period(JsonNode period) {
    JsonNode temperature = period.path("temperature");
    JsonNode degrees = temperature.isObject() ? temperature.path("value") : temperature;
    // A measurement has its own unit, such as wmoUnit:degC, whatever temperatureUnit says.
    String unit =
        temperature.isObject() ? text(temperature, "unitCode") : text(period, "temperatureUnit");
    return new Forecast.Period(
        text(period, "name"),
        degrees.isNumber() ? degrees.numberValue() : null,
        unit == null ? null : unit.replaceFirst("^\\w+:(deg)?", ""),
        text(period, "windSpeed"),
        text(period, "windDirection"),
        text(period, "detailedForecast"));
  }

  private static Instant end(JsonNode period) {
    try {
      return OffsetDateTime.parse(period.path("endTime").stringValue("")).toInstant();
    } catch (DateTimeParseException e) {
      throw unreadable();
    }
  }

  private static List<JsonNode> items(JsonNode array) {
    if (!array.isArray()) {
      throw unreadable();
    }
    return List.copyOf(array.values());
  }

  private static @Nullable String text(JsonNode object, String name) {
    return object.path(name).stringValueOpt().orElse(null);
  }

  private static Failure unreadable() {
    return new Failure(
        ErrorCode.UPSTREAM_HTTP_FAILURE, "The weather service sent a reply that we cannot read.");
  }
}
