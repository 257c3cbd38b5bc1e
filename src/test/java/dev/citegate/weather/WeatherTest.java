package dev.citegate.weather;

import static dev.citegate.error.ErrorCode.LOCATION_NOT_COVERED;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.error.ErrorCode.UPSTREAM_HTTP_FAILURE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.testing.SharedData;
import dev.citegate.testing.TestSettings;
import dev.citegate.weather.Forecast.Period;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeatherTest {
  private static final Instant START = Instant.parse("2024-02-23T20:00:00Z");
  private static final String NO_ALERTS = "{\"features\": []}";
  private static final String POINT = point("https://api.weather.gov/gridpoints/BMX/1,2/forecast");
  private static final Map<String, String> FOR_A_DAY = Map.of("Cache-Control", "max-age=86400");

  private final WeatherStandIn service = new WeatherStandIn();
  private final Settings settings = TestSettings.of("WEATHER_API_URL", service.url());
  private Instant now = START;
  private final Weather weather = new Weather(() -> settings, () -> now);

  @AfterEach
  void stop() {
    weather.close();
    service.close();
  }

  @Test
  void onlyActualAlertsAreAskedForAndNoneIsAResult() {
    service.reply(200, NO_ALERTS);

    assertThat(alerts().alerts()).isEmpty();
    assertThat(service.targets).containsExactly("/alerts/active?area=TX&status=actual");
    assertThat(service.userAgents.getFirst()).startsWith("Citegate/");
  }

  @Test
  void whatAnAlertLeavesNullStaysNull() {
    service.reply(
        200,
        """
        {"features": [{"properties": {"event": "Gale Warning", "areaDesc": "Bay",
          "severity": "Moderate", "description": "Wind.", "instruction": null}}]}
        """);

    assertThat(alerts().alerts())
        .containsExactly(new Alerts.Alert("Gale Warning", "Bay", "Moderate", "Wind.", null));
  }

  @Test
  void theRecordedRepliesAreRead() throws IOException {
    for (String name : new String[] {"alerts-active", "points", "forecast"}) {
      service.reply(200, recorded(name));
    }
    service.reply(404, recorded("points-404-outside-us"));
    service.reply(400, recorded("alerts-400-outside-us"));

    assertThat(alerts().alerts())
        .hasSize(5)
        .first()
        .extracting(Alerts.Alert::event, Alerts.Alert::area, Alerts.Alert::severity)
        .containsExactly("Flash Flood Warning", "Hawaii in Hawaii, HI", "Severe");
    assertThat(forecast().periods())
        .hasSize(5)
        .first()
        .isEqualTo(
            new Period(
                "This Afternoon",
                69,
                "F",
                "10 to 15 mph",
                "NW",
                "Sunny, with a high near 69. Northwest wind 10 to 15 mph."));
    assertThat(failureOf(this::forecast).code()).isEqualTo(LOCATION_NOT_COVERED);
    assertThat(failureOf(this::alerts).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "33.21104999 | -87.56596 | /points/33.211,-87.566",
        "40          | -100      | /points/40,-100",
        "0.0001      | -0.00001  | /points/0.0001,0"
      })
  void aPointIsSentWithFourPlainDecimalsAtMostAndGivenBackAsItCame(
      double latitude, double longitude, String target) {
    service.reply(200, POINT);
    service.reply(200, hourlyPeriods(1));

    Forecast forecast = weather.forecast(new ForecastRequest(latitude, longitude), soon());

    assertThat(service.targets).containsExactly(target, "/gridpoints/BMX/1,2/forecast");
    assertThat(forecast.latitude()).isEqualTo(latitude);
    assertThat(forecast.longitude()).isEqualTo(longitude);
  }

  @Test
  void aMeasuredTemperatureBringsItsOwnUnit() {
    service.reply(200, POINT);
    service.reply(
        200,
        """
        {"properties": {"periods": [
          {"endTime": "2030-01-01T06:00:00-06:00", "temperatureUnit": "F",
           "temperature": {"value": 20.5, "unitCode": "wmoUnit:degC"}},
          {"endTime": "2030-01-01T18:00:00-06:00", "temperature": null, "windSpeed": null}]}}
        """);

    assertThat(forecast().periods())
        .containsExactly(
            new Period(null, 20.5, "C", null, null, null),
            new Period(null, null, null, null, null, null));
  }

  @Test
  void aCachedForecastKeepsItsTimeAndLosesThePeriodsThatEnded() {
    service.reply(200, POINT, FOR_A_DAY);
    service.reply(200, hourlyPeriods(8), FOR_A_DAY);
    Instant fetched = START.plus(Duration.ofMinutes(90));
    now = fetched;
    forecast();
    now = START.plus(Duration.ofHours(2));

    Forecast later = forecast();

    assertThat(later.periods()).extracting(Period::name).containsExactly("3", "4", "5", "6", "7");
    assertThat(later.retrievedAt()).isEqualTo(fetched);
    assertThat(service.targets).hasSize(2);
  }

  @Test
  void aForecastThatHasWhollyEndedFailsAndIsAskedForAgain() {
    now = START.plus(Duration.ofHours(2));
    service.reply(200, POINT, FOR_A_DAY);
    service.reply(200, hourlyPeriods(2), FOR_A_DAY);
    service.reply(200, hourlyPeriods(3));

    assertThat(failureOf(this::forecast).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
    assertThat(forecast().periods()).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "public, max-age=30               | 0  | 29 | 1",
        "public, max-age=30               | 0  | 30 | 2",
        "public, max-age=30               | 25 | 5  | 2",
        "public, max-age=900, s-maxage=60 | 0  | 60 | 2",
        "No-Store, max-age=30             | 0  | 0  | 2",
        "public                           | 0  | 0  | 2"
      })
  void aReplyIsKeptForAsLongAsTheServiceAllows(String control, String age, int wait, int requests) {
    service.reply(200, NO_ALERTS, Map.of("Cache-Control", control, "Age", age));
    service.reply(200, NO_ALERTS);

    alerts();
    now = START.plusSeconds(wait);
    alerts();

    assertThat(service.targets).hasSize(requests);
  }

  @Test
  void noAnswerIsOlderThanItsBuyerMayBeServed() {
    service.reply(200, NO_ALERTS, FOR_A_DAY);
    service.reply(200, POINT, FOR_A_DAY);
    service.reply(200, hourlyPeriods(8), FOR_A_DAY);
    service.reply(200, NO_ALERTS);
    service.reply(200, hourlyPeriods(8));
    alerts();
    forecast();

    now = START.plus(AlertsRequest.MAX_AGE);
    assertThat(alerts().retrievedAt()).isEqualTo(now);
    now = START.plus(ForecastRequest.MAX_AGE);
    assertThat(forecast().retrievedAt()).isEqualTo(now);
  }

  @Test
  void aPointAbroadOrAtSeaIsNotCovered() {
    service.reply(404, "{\"title\": \"Data Unavailable For Requested Point\"}");
    service.reply(200, "{\"properties\": {\"forecast\": null}}");
    service.reply(200, POINT);
    service.reply(404, "{\"title\": \"Marine Forecast Not Supported\"}");

    for (int i = 0; i < 3; i++) {
      assertThat(failureOf(this::forecast).code()).isEqualTo(LOCATION_NOT_COVERED);
    }
  }

  @Test
  void neitherALinkNorARedirectLeadsToAnotherOrigin() {
    try (var other = new WeatherStandIn()) {
      service.reply(200, point(other.url() + "/forecast"));
      service.reply(200, point(service.url() + "@" + other.url().substring("http://".length())));
      service.reply(301, "", Map.of("Location", other.url()));

      for (int i = 0; i < 3; i++) {
        assertThat(failureOf(this::forecast).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
      }
      assertThat(other.targets).isEmpty();
    }
  }

  @Test
  void aServerFaultIsRetriedTwice() {
    IntStream.of(500, 502, 200, 500, 500, 503).forEach(status -> service.reply(status, NO_ALERTS));

    assertThat(alerts().alerts()).isEmpty();
    assertThat(failureOf(this::alerts)).hasMessage("The weather service answered 503.");
    assertThat(service.targets).hasSize(6);
  }

  @Test
  void itsRateLimitIsPassedOnWithoutAnotherRequest() {
    service.reply(403, "<html><h1>Access Denied</h1></html>");

    Failure failure = failureOf(this::alerts);

    assertThat(failure.code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
    assertThat(failure.retryAfterSeconds()).isPositive();
    assertThat(service.targets).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "<html>", "{}", "[]", "{\"features\": null}", "{\"features\": [1]}"})
  void aReplyOfAnotherShapeIsNeverTakenForCalmWeather(String body) {
    service.reply(200, body);
    service.reply(200, body);

    assertThat(failureOf(this::alerts).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
    assertThat(failureOf(this::forecast).code()).isEqualTo(UPSTREAM_HTTP_FAILURE);
  }

  @Test
  void aSilentServiceTimesOutAndAStoppedOneFails() {
    Deadline deadline = Deadline.after(Duration.ofMillis(300));
    assertThat(failureOf(() -> weather.alerts(new AlertsRequest("TX"), deadline)).code())
        .isEqualTo(TIMEOUT);

    service.close();
    assertThat(failureOf(this::alerts)).hasMessage("The weather service cannot be reached.");
  }

  private Alerts alerts() {
    return weather.alerts(new AlertsRequest("TX"), soon());
  }

  private Forecast forecast() {
    return weather.forecast(new ForecastRequest(33.211, -87.566), soon());
  }

  private static Deadline soon() {
    return Deadline.after(Duration.ofSeconds(20));
  }

  private static Failure failureOf(Runnable call) {
    return catchThrowableOfType(Failure.class, call::run);
  }

  private static String point(String link) {
    return "{\"properties\": {\"forecast\": \"" + link + "\"}}";
  }

  /** Period N ends N hours after the start. */
  private static String hourlyPeriods(int count) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(
            n ->
                "{\"name\": \"%d\", \"endTime\": \"%s\"}"
                    .formatted(n, START.plus(Duration.ofHours(n))))
        .collect(joining(",", "{\"properties\": {\"periods\": [", "]}}"));
  }

  private static String recorded(String name) throws IOException {
    return Files.readString(SharedData.require("conformance/nws/" + name + ".json"));
  }
}
