package dev.citegate.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Pages;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class EvidenceTest {
  private static final String CLAIM = "Acme makes centrifugal pumps.";

  private final Judge judge = Judge.open(TestSettings.of().evidence());
  private final Shop shop = new Shop(judge);
  private final String yes =
      shop.page("https://acme.example/", "<h2>Pumps</h2><p>" + CLAIM + "</p>");
  private final String no =
      shop.page("https://news.example/", "Acme does not make centrifugal pumps.");
  private final String aside = shop.page("https://river.example/", "The river rose overnight.");

  @AfterEach
  void close() {
    shop.close();
    judge.close();
  }

  @Test
  void aSupportedClaimCitesItsExcerpt() {
    JsonNode report = shop.evidence(CLAIM, aside, yes);
    assertThat(report.get("assessment"))
        .isEqualTo(
            Json.MAPPER.readTree(
                """
                {"status": "supported", "basis": "The claim is supported by acme.example.", "support": null, "reason": null,
                 "parts": [{"text": "Acme makes centrifugal pumps.", "start": 0, "end": 29, "status": "supported"}],
                 "doubts": [], "missing": [], "judge": "local", "correction": null, "method": "rules"}"""));
    assertThat(report.get("sources").findValuesAsString("stance"))
        .containsExactly("neutral", "supports");
    JsonNode first = report.at("/sources/1/evidence/0");
    assertThat(first.get("excerpt").asString()).isEqualTo(CLAIM);
    assertThat(first.get("context").asString()).endsWith("Pumps");
    assertThat(first.get("relevance").asString()).isEqualTo("direct");
    assertThat(first.get("link").asString()).startsWith(yes + "#:~:text=Acme%20makes");
    assertThat(report.at("/sources/1/retrieved_at").asString()).isEqualTo("2026-01-01T00:00:00Z");
  }

  @Test
  void sourcesThatDisagreeAreMixed() {
    JsonNode assessment = shop.evidence(CLAIM, yes, no, aside).get("assessment");
    assertThat(assessment.get("status").asString()).isEqualTo("mixed");
    assertThat(assessment.get("basis").asString())
        .isEqualTo("The claim is supported by acme.example, and contradicted by news.example.");
  }

  @Test
  void twoPagesOfOneHostThatDisagreeAreToldApart() {
    String old =
        shop.page("https://acme.example/old?id=1", "Acme does not make centrifugal pumps.");
    assertThat(shop.evidence(CLAIM, yes, old).at("/assessment/basis").asString())
        .isEqualTo(
            "The claim is supported by acme.example/, and contradicted by acme.example/old.");
  }

  @Test
  void aLongListOfHostsIsCutShort() {
    String[] pages =
        Stream.of("Ohio", "Leeds", "Turin", "Lyon", "Graz")
            .map(
                place ->
                    shop.page(
                        "https://" + place.toLowerCase(Locale.ROOT) + ".example/",
                        CLAIM + " It is in " + place + "."))
            .toArray(String[]::new);
    assertThat(shop.evidence(CLAIM, pages).at("/assessment/basis").asString())
        .isEqualTo(
            "The claim is supported by 5 sources (ohio.example, leeds.example, turin.example and 2 others).");
  }

  @Test
  void copiesOfOneTextCountOnce() {
    String copy = shop.page("https://mirror.example/", "<h2>Pumps</h2><p>" + CLAIM + "</p>");
    String other = shop.page("https://guide.example/", CLAIM + " It is in Ohio.");
    JsonNode report = shop.evidence(CLAIM, yes, copy, other);
    assertThat(report.at("/assessment/basis").asString())
        .isEqualTo("The claim is supported by 2 sources (acme.example and guide.example).");
    assertThat(report.get("limitations").toString()).contains("count once");
  }

  @Test
  void anOpenQuestionIsToldWhyItHasNoVerdict() {
    JsonNode report = shop.evidence("What does Acme make?", yes);
    assertThat(report.at("/assessment/status").asString()).isEqualTo("inconclusive");
    assertThat(report.at("/assessment/reason").asString()).isEqualTo("not_judged");
    assertThat(report.at("/assessment/basis").asString()).contains("yes/no question");
    assertThat(report.at("/sources/0/evidence/0/excerpt").asString()).isEqualTo(CLAIM);
  }

  @Test
  void aClaimOrAPageThatCannotBeJudgedSaysWhy() {
    String polish =
        shop.page(
            "https://acme.example/pl",
            "To jest błąd i nigdy tego nie potwierdzono. Firma Acme nie produkuje pomp odśrodkowych.");
    assertThatThrownBy(() -> shop.evidence(CLAIM + " It sells them to the navy.".repeat(20), yes))
        .hasMessageContaining("500 characters");
    assertThatThrownBy(() -> shop.evidence("Şirket uzun yıllardır santrifüj pompa üretiyor.", yes))
        .hasMessageContaining("in English");
    assertThatThrownBy(() -> shop.evidence(CLAIM, polish))
        .hasMessageContaining("a source, both in English");
    assertThat(shop.evidence(CLAIM, polish, yes).at("/sources/0/warnings/0/code").asString())
        .isEqualTo("LANGUAGE_NOT_JUDGED");
  }

  @Test
  void aWrongFigureIsNamedBesideThePagesOwn() {
    String page = shop.page("https://acme.example/q3", "Acme earned $27.22 million.");
    assertThat(
            shop.evidence("Acme earned $27.53 million.", page).at("/assessment/basis").asString())
        .isEqualTo(
            "The claim is contradicted by acme.example. The page gives $27.22 million, not $27.53 million.");
  }

  @ParameterizedTest
  @CsvSource({
    "<https://acme.example/>, https://acme.example/",
    "acme.example/a?b=c, https://acme.example/a?b=c",
    "www.acme.example:443, https://www.acme.example:443",
    "doi:10.1000/a#1, https://doi.org/10.1000/a%231",
    "DOI: 10.1000/a, https://doi.org/10.1000/a",
    "ftp://acme.example/, ftp://acme.example/"
  })
  void aUrlIsReadAsPeoplePasteIt(String pasted, String fetched) {
    shop.page(fetched, CLAIM);
    assertThat(shop.evidence(CLAIM, pasted).at("/sources/0/requested_url").asString())
        .isEqualTo(pasted);
    assertThat(shop.reads).extracting(Shop.Read::url).containsExactly(fetched);
  }

  @ParameterizedTest
  @CsvSource({
    "UPSTREAM_HTTP_FAILURE, 404, dead",
    "UPSTREAM_HTTP_FAILURE, 410, dead",
    "UPSTREAM_HTTP_FAILURE, 403, blocked",
    "UPSTREAM_HTTP_FAILURE, 429, blocked",
    "ROBOTS_DISALLOWED, , blocked",
    "UPSTREAM_HTTP_FAILURE, 503, unreachable",
    "UPSTREAM_HTTP_FAILURE, , unreachable",
    "TIMEOUT, , unreachable",
    "UNSUPPORTED_CONTENT, 200, unreadable",
    "SSRF_ATTEMPT, , refused"
  })
  void everySourceHasALinkStatusAlsoInAnError(ErrorCode code, Integer status, String expected) {
    String url = shop.failing("https://b.example/", code, status);
    assertThat(shop.evidence(CLAIM, yes, url).findValuesAsString("link_status"))
        .containsExactly("ok", expected);
    assertThat(Json.MAPPER.valueToTree(failure(url).details()).findValuesAsString("link_status"))
        .containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "UNKNOWN_HOST, dead",
    "SOFT_404, dead",
    "BOT_WALL, blocked",
    "PLACEHOLDER, unreadable"
  })
  void aStandInIsToldFromAPageThatIsGone(SourceFault fault, String expected) {
    String url = shop.failing("https://b.example/", fault.failure("It failed."));
    assertThat(shop.evidence(CLAIM, yes, url).at("/sources/1/link_status").asString())
        .isEqualTo(expected);
  }

  @Test
  void aBriefReportKeepsOnlyWhatCarriesTheVerdict() {
    String page =
        shop.page("https://acme.example/all", "Acme is old. " + CLAIM + " Acme's pumps are red.");
    JsonNode report =
        shop.evidence(Map.of("question", CLAIM, "urls", List.of(page), "detail", "brief"));
    assertThat(report.at("/sources/0").propertyNames())
        .containsExactly(
            "requested_url", "link_status", "title", "retrieved_at", "stance", "evidence");
    assertThat(report.findValuesAsString("excerpt")).containsExactly(CLAIM);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Trade news; <h2>Range</h2><h3>Pumps</h3>; Pumps",
        "Pumps | Acme; <h2>Pumps</h2>; ",
        "K400 manual; <h2>K40</h2>; K40",
        "Trade news; <h2>Flow > 40 litres</h2>; Flow > 40 litres",
        "Trade news; <h2>Range</h2><h3>New | Used</h3>; New | Used"
      })
  void aBriefContextIsTheNearestHeadingUnlessItsOwnPagesTitleSaysIt(
      String title, String headings, String context) {
    String page =
        shop.page("https://acme.example/a", Pages.article(title, headings + "<p>" + CLAIM));
    String other =
        shop.page("https://other.example/", Pages.article("Pumps of the world", "They are old."));

    assertThat(briefContext(CLAIM, page, other)).isEqualTo(context);
  }

  @Test
  void aBriefContextKeepsTheNearestHeadingAndTheColumnsUnderLongOuterHeadings() {
    String outer = "Our range of goods ".repeat(8);
    String page =
        shop.page(
            "https://acme.example/a",
            "<h2>%1$s</h2><h3>%1$s</h3><h4>%1$s</h4><h5>Pumps</h5>".formatted(outer)
                + "<table><tr><th>Model<th>Weight<tr><td>K40<td>18 kg<tr><td>K60<td>26 kg</table>");

    assertThat(briefContext("K40 18 kg", page)).isEqualTo("Pumps > Model | Weight");
  }

  private String briefContext(String question, String... urls) {
    JsonNode excerpt =
        shop.evidence(Map.of("question", question, "urls", urls, "detail", "brief"))
            .at("/sources/0/evidence/0");
    assertThat(excerpt.has("excerpt")).isTrue();
    return excerpt.path("context").asString(null);
  }

  @Test
  void aTableRowComesWithItsColumnHeaders() {
    String table =
        shop.page(
            "https://acme.example/range",
            "<table><tr><th>Model</th><th>Weight</th></tr><tr><td>K40</td><td>18 kg</td></tr><tr><td>K60</td><td>26 kg</td></tr></table>");
    JsonNode first = shop.evidence("The K40 weighs 18 kg.", table).at("/sources/0/evidence/0");
    assertThat(first.get("excerpt").asString()).isEqualTo("K40 18 kg");
    assertThat(first.get("context").asString()).endsWith("Model | Weight");
  }

  @Test
  void aFailedSourceStaysInTheListWithItsRealStatus() {
    String gone = shop.failing("https://gone.example/", ErrorCode.UPSTREAM_HTTP_FAILURE, 404);
    JsonNode report =
        shop.evidence(CLAIM, gone, shop.failing("nonsense", ErrorCode.INVALID_URL, null), yes);
    assertThat(report.at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(report.at("/sources/0/stance").asString()).isEqualTo("unreadable");
    assertThat(report.at("/sources/0/status").asInt()).isEqualTo(404);
    assertThat(report.at("/sources/1/status").isNull()).isTrue();
    assertThat(report.at("/sources/1/warnings/0/code").asString()).isEqualTo("INVALID_URL");
    assertThat(report.at("/limitations/0").asString())
        .startsWith("2 of 3 sources could not be read");
  }

  @Test
  void whenNothingIsReadableTheFirstErrorIsTheReply() {
    Failure failure =
        failure(
            shop.failing("https://a.example/", ErrorCode.ROBOTS_DISALLOWED, null),
            shop.failing("https://b.example/", ErrorCode.UPSTREAM_HTTP_FAILURE, 500));
    assertThat(failure.code()).isEqualTo(ErrorCode.ROBOTS_DISALLOWED);
    JsonNode details = Json.MAPPER.valueToTree(failure.details());
    assertThat(details.get("sources").findValuesAsString("code"))
        .containsExactly("ROBOTS_DISALLOWED", "UPSTREAM_HTTP_FAILURE");
  }

  @ParameterizedTest
  @EnumSource(names = {"OVERLOADED", "INTERNAL_ERROR"})
  void ourOwnFaultIsNotSoldAsAnUnreadableSource(ErrorCode code) {
    assertThat(failure(yes, shop.failing("https://b.example/", code, null)).code()).isEqualTo(code);
  }

  @Test
  void aFullCpuPoolFailsTheJob() {
    shop.cpu.close();
    assertThat(failure(yes).code()).isEqualTo(ErrorCode.OVERLOADED);
  }

  @Test
  void sourcesThatHangAreReadAtOnceAndLeaveTimeForTheReport() {
    shop.evidence(CLAIM, yes);
    shop.settings = TestSettings.of("JOB_TIMEOUT_MS", "2000");
    shop.deadline = Deadline.after(Duration.ofSeconds(3));
    JsonNode report =
        shop.evidence(
            CLAIM, shop.hanging("https://a.example/"), shop.hanging("https://b.example/"), yes);
    assertThat(report.get("sources").findValuesAsString("stance"))
        .containsExactly("unreadable", "unreadable", "supports");
  }

  @Test
  void aSiteIsNotBlamedForTimeThatTheJobLostInAQueue() {
    shop.deadline = Deadline.after(Duration.ofMillis(500));
    assertThat(failure(yes, shop.hanging("https://slow.example/")).code())
        .isEqualTo(ErrorCode.TIMEOUT);
  }

  @Test
  void aRepeatedUrlIsReadOnceAndTheDefaultAgeYieldsToAShorterCache() {
    shop.settings = TestSettings.of("CACHE_TTL_SECONDS", "60");
    shop.evidence(CLAIM, yes, " " + yes);
    assertThat(shop.reads).containsExactly(new Shop.Read(yes, Duration.ofSeconds(60)));
  }

  private Failure failure(String... urls) {
    return catchThrowableOfType(Failure.class, () -> shop.evidence(CLAIM, urls));
  }
}
