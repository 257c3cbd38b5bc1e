package dev.citegate.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.json.Arguments;
import dev.citegate.json.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeatherRequestsTest {
  @ParameterizedTest
  @CsvSource({
    "tx,TX",
    "' Tx ',TX",
    "US-CA,CA",
    "new  york,NY",
    "D.C.,DC",
    "Marshall Islands,MH",
    "gm,GM",
    "SL,SL"
  })
  void anAreaIsKnownAsPeopleWriteIt(String spelling, String code) {
    assertThat(alerts(spelling)).isEqualTo(new AlertsRequest(code));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", ".", "ZZ", "US", "TX,OK", "TX&status=test", "Ontario"})
  void anUnknownAreaNamesTheField(String spelling) {
    assertThatThrownBy(() -> alerts(spelling)).hasMessageStartingWith("state must");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"latitude\": -97.7, \"longitude\": 30.2}   | latitude must be a number from -90 to 90.",
        "{\"latitude\": \"30N\", \"longitude\": -97}  | latitude must be a number from -90 to 90.",
        "{\"latitude\": 30, \"longitude\": 1e999} | longitude must be a number from -180 to 180.",
        "{\"latitude\": 30}                           | longitude is required."
      })
  void aBadCoordinateNamesTheField(String body, String message) {
    assertThatThrownBy(() -> Arguments.read(Json.MAPPER.readTree(body), ForecastRequest::read))
        .hasMessage(message);
  }

  private static AlertsRequest alerts(String state) {
    return Arguments.read(Json.object().put("state", state), AlertsRequest::read);
  }
}
