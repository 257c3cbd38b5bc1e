package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.testing.TestSettings;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RequestsTest {
  private final Settings settings = TestSettings.of("MAX_URLS_PER_REQUEST", "2");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"urls":["a"]} | question is required
          {"question":" ","urls":["a"]} | question must not be empty
          {"question":"q","urls":"a"} | urls must be an array
          {"question":"q","urls":["a","b","c"]} | urls must have at most 2
          {"question":"q","urls":["a"],"max_age_seconds":86401} | max_age_seconds must be at most 86400
          {"question":"q","urls":["a"],"max_age":0} | max_age is not a known field
          """)
  void aBadEvidenceRequestIsRefusedByField(String body, String message) {
    assertThatThrownBy(
            () -> EvidenceRequest.parse(Json.MAPPER.readTree(body)).checkLimits(settings))
        .hasMessageStartingWith(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"citations":[]} | citations must be an array of one or more
          {"citations":[{"claim":"c"}]} | citations[0].url is required
          {"citations":[{"claim":"c","url":"u","quote":"..."}]} | citations[0].quote must hold
          {"citations":[{"claim":"c","url":"u"}],"max_age_seconds":86401} | max_age_seconds must be at most
          """)
  void aBadCitationsRequestIsRefusedByField(String body, String message) {
    assertThatThrownBy(
            () -> CitationsRequest.parse(Json.MAPPER.readTree(body)).checkLimits(settings))
        .hasMessageStartingWith(message);
  }

  @Test
  void twentyOneCitationsAreTooMany() {
    JsonNode body =
        Json.MAPPER.valueToTree(
            Map.of("citations", Collections.nCopies(21, Map.of("claim", "c", "url", "u"))));
    assertThatThrownBy(() -> CitationsRequest.parse(body)).hasMessageContaining("at most 20");
  }
}
