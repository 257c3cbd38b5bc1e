package dev.citegate.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Product;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Arguments;
import dev.citegate.json.Json;
import dev.citegate.report.CitationsRequest;
import dev.citegate.report.EvidenceRequest;
import dev.citegate.weather.AlertsRequest;
import dev.citegate.weather.ForecastRequest;
import dev.citegate.work.Job;
import java.time.Duration;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Ledgers hold the hashes of these forms. If one changes, as it does when its record gains a field,
 * a buyer who is owed that request is charged again after the upgrade.
 */
class RequestHashTest {
  @Test
  void evidence() {
    assertHashed(
        Product.EVIDENCE,
        EvidenceRequest::parse,
        """
        {"urls": ["https://a.example/"], "question": "Is it so?"}""",
        """
        ["evidence",{"question":"Is it so?","urls":["https://a.example/"],"max_age_seconds":null}]""");
  }

  @Test
  void citations() {
    assertHashed(
        Product.CITATIONS,
        CitationsRequest::parse,
        """
        {"max_age_seconds": 5, "citations": [{"url": "https://a.example/", "claim": "It is so."}]}""",
        """
        ["citations",{"citations":[{"claim":"It is so.","url":"https://a.example/","quote":null}],"max_age_seconds":5}]""");
  }

  @Test
  void weather() {
    assertHashed(
        Product.WEATHER_ALERTS,
        json -> Arguments.read(json, AlertsRequest::read),
        """
        {"state": "Texas"}""",
        """
        ["weather-alerts",{"state":"TX"}]""");
    assertHashed(
        Product.WEATHER_FORECAST,
        json -> Arguments.read(json, ForecastRequest::read),
        """
        {"longitude": -87.50, "latitude": 33}""",
        """
        ["weather-forecast",{"latitude":33.0,"longitude":-87.5}]""");
  }

  private static void assertHashed(
      Product product, Function<JsonNode, Object> parser, String body, String storedForm) {
    Object request = parser.apply(Json.MAPPER.readTree(body));
    var job =
        new Job(product.id(), request, Duration.ZERO, Duration.ZERO, 0, () -> {}, deadline -> "");

    assertThat(Order.of(null, null, job, null).requestHash())
        .as(Json.MAPPER.writeValueAsString(request))
        .isEqualTo(Sha256.hex(storedForm.getBytes(UTF_8)));
  }
}
