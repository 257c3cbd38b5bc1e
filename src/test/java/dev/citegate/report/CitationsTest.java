package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.judge.Judge;
import dev.citegate.testing.TestSettings;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class CitationsTest {
  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);
  private final String acme =
      shop.page(
          "https://acme.example/",
          "<p>Acme was founded in <b>1952</b>.</p><p>Acme employs 300 people.</p>");
  private final String gone =
      shop.failing("https://gone.example/", ErrorCode.UPSTREAM_HTTP_FAILURE, 404);

  @AfterEach
  void close() {
    shop.close();
    judge.close();
  }

  @Test
  void citationsKeepTheirOrderAndEachPageIsReadOnce() {
    JsonNode report =
        shop.citations(
            List.of(
                Map.of("claim", "Acme was founded in 1952.", "url", acme),
                Map.of("claim", "Acme was founded in 1952.", "url", gone),
                Map.of("claim", "Acme employs 500 people.", "url", acme + "#staff"),
                Map.of("claim", "Acme sells valves.", "url", acme)));
    assertThat(report.get("citations").values())
        .map(each -> each.get("status").asString())
        .containsExactly("supported", "unreadable", "contradicted", "inconclusive");
    assertThat(report.get("citations").findValuesAsString("source_index"))
        .containsExactly("0", "1", "0", "0");
    assertThat(report.get("sources").findValuesAsString("requested_url"))
        .containsExactly(acme, gone);
    assertThat(shop.reads).hasSize(2);
  }

  @Test
  void aQuoteIsExactChangedOrAbsentAndUnknownOnAnUnreadablePage() {
    JsonNode citations =
        shop.citations(
                List.of(
                    quoting(acme, "“founded in 1952”"),
                    quoting(acme, "Acme was founded in 1953."),
                    quoting(acme, "Borel exports turbines to Peru."),
                    quoting(gone, "founded in 1952")))
            .get("citations");
    assertThat(citations.findValues("quote_match"))
        .map(JsonNode::toString)
        .containsExactly("\"exact\"", "\"changed\"", "\"absent\"", "null");
    assertThat(citations.at("/1/nearest_passage/excerpt").asString())
        .isEqualTo("Acme was founded in 1952.");
    assertThat(citations.at("/2/nearest_passage").isNull()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Acme was … in 1952 | changed | ["founded"]
          Acme [...] founded . . . 300 people | changed | ["was","in 1952. Acme employs"]
          Acme…300 people | changed | ["employs"]
          …was founded in… | exact | null
          Acme was … in 1953 | changed | null
          300 people … Acme was founded | changed | null
          """)
  void aShortenedQuoteSaysWhatItLeftOut(String quote, String match, String omissions) {
    JsonNode citation = shop.citations(List.of(quoting(acme, quote))).at("/citations/0");
    assertThat(citation.get("quote_match").asString()).isEqualTo(match);
    assertThat(citation.get("quote_omissions")).hasToString(omissions);
  }

  @Test
  void aTextIsJudgedInPlaceOfItsUrlAndNothingIsFetched() {
    String text = "# Acme\n\nAcme was founded\nin 1952.";
    JsonNode report =
        shop.citations(
            List.of(
                Map.of("claim", "Acme was founded in 1952.", "text", text),
                Map.of("claim", "Acme was founded in 1953.", "text", text, "url", gone),
                Map.of(
                    "claim",
                    "Acme was founded in 1952.",
                    "text",
                    text,
                    "url",
                    "javascript:alert(1)")));
    assertThat(report.get("citations").values())
        .map(each -> each.get("status").asString())
        .containsExactly("supported", "contradicted", "supported");
    assertThat(report.findValues("link"))
        .map(link -> link.asString(""))
        .satisfiesExactly(
            link -> assertThat(link).isEmpty(),
            link -> assertThat(link).startsWith(gone),
            link -> assertThat(link).isEmpty());
    assertThat(report.at("/sources/1/warnings/0/code").asString()).isEqualTo("TEXT_SUPPLIED");
    assertThat(shop.reads).isEmpty();
  }

  @Test
  void whenNothingIsReadableTheJobFails() {
    Failure failure =
        catchThrowableOfType(
            Failure.class, () -> shop.citations(List.of(quoting(gone, "founded"))));
    assertThat(failure.code()).isEqualTo(ErrorCode.UPSTREAM_HTTP_FAILURE);
    assertThat(failure.details()).containsKey("sources");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "https://me:secret@a.example/",
        "me:secret@a.example",
        "HTTP:\\\\secret:p@ss@a.example"
      })
  void aPasswordInAUrlIsNeverEchoed(String url) {
    shop.failing(url, ErrorCode.BLOCKED_URL, null);
    assertThat(
            shop.citations(List.of(quoting(url, "founded"), quoting(acme, "founded"))).toString())
        .contains("***@a.example")
        .doesNotContain("secret");
    assertThat(shop.evidence("Acme is old.", url, acme).toString())
        .contains("***@a.example")
        .doesNotContain("secret");
  }

  private static Map<String, String> quoting(String url, String quote) {
    return Map.of("claim", "Acme was founded in 1952.", "url", url, "quote", quote);
  }
}
