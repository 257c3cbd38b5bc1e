package dev.citegate.payment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreshnessTest {
  private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          FRESH      |  1 | {'sources': [{'retrieved_at': null, 'link_status': 'dead'}]}
          OLD        | -1 | {'sources': [{'retrieved_at': null, 'link_status': 'dead'}]}
          OLD        |  1 | {'retrieved_at': EARLY}
          OLD        |  1 | {'sources': [{}, {'retrieved_at': EARLY}]}
          FRESH      |  1 | {'sources': [{'retrieved_at': EARLY, 'read_from': 'archive'}]}
          INCOMPLETE |  1 | {'sources': [{}, {'link_status': 'unreachable'}]}
          OLD        |  1 | {'sources': [{'retrieved_at': EARLY}, {'link_status': 'unreachable'}]}
          """)
  void aResultIsJudgedByItsOwnTimeAndItsSources(
      Freshness expected, int madeAfterNoon, String json) {
    byte[] result =
        json.replace("EARLY", "'2026-03-01T11:59:59Z'").replace('\'', '"').getBytes(UTF_8);

    assertThat(Freshness.of(result, NOON.plusSeconds(madeAfterNoon), NOON)).isEqualTo(expected);
  }
}
