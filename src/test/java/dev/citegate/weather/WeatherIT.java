package dev.citegate.weather;

import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Sandbox.Client;
import dev.citegate.testing.Sandbox.Purchase;
import dev.citegate.testing.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

@OnPayara
class WeatherIT {
  private static final long CENT = 10_000;

  private final Sandbox sandbox = Sandbox.shared();
  private final Credentials payer = sandbox.newPayer(3 * CENT);

  @Test
  void alertsNoAlertsAndAForecastEachCostACent() {
    JsonNode texas = buy("alerts", "{\"state\": \"tx\"}").json();
    JsonNode ohio = buy("alerts", "{\"state\": \"Ohio\"}").json();
    JsonNode forecast = buy("forecast", "{\"latitude\": 30.267153, \"longitude\": -97.7}").json();

    assertThat(texas.at("/alerts/0/event").asString()).isEqualTo("Heat Advisory");
    assertThat(texas.at("/alerts/0/instructions").isNull()).isTrue();
    assertThat(ohio.get("alerts")).isEmpty();
    assertThat(forecast.get("latitude").asDouble()).isEqualTo(30.267153);
    assertThat(forecast.get("periods")).hasSize(5);
    assertThat(sandbox.balanceOf(payer.getAddress())).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          alerts   | {"state": "ZZ"}                        | 400 | state must be
          alerts   | {"state": "PW"}                        | 502 | answered 403
          forecast | {"latitude": 91, "longitude": 0}       | 400 | latitude must be
          forecast | {"latitude": 48.85, "longitude": 2.35} | 422 | no forecast for this point
          """)
  void aBadRequestOrAFailedLookupIsExplainedAndNotCharged(
      String route, String body, int status, String message) {
    Purchase purchase = buy(route, body);

    assertThat(purchase.status()).isEqualTo(status);
    assertThat(purchase.json().at("/error/message").asString()).contains(message);
    assertThat(sandbox.balanceOf(payer.getAddress())).isEqualTo(3 * CENT);
  }

  private Purchase buy(String route, String body) {
    return sandbox.buy(
        Client.V2, payer, null, Server.shared().url() + "/v1/weather/" + route, body);
  }
}
