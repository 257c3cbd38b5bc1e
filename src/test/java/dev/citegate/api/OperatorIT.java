package dev.citegate.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.FaultyProxy.Repair;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.concurrent.CountDownLatch;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.web3j.crypto.Credentials;
import org.web3j.crypto.Keys;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The operator's routes, through which the jobs run with no payment. */
@OnPayara
class OperatorIT {
  private static final String EVIDENCE = "/internal/v1/evidence";

  private final Server server = Server.shared();
  private final Surroundings world = Surroundings.shared();
  private final String mark = "?for=" + UUID.randomUUID();

  @Test
  void sourcesThatDisagreeAreMixedAndAFailedOneKeepsItsPlace() {
    Answer answer =
        ask(
            Sandbox.CLAIM,
            Sandbox.SUPPORTING_PAGE,
            "/missing",
            Sandbox.CONTRADICTING_PAGE,
            Sandbox.UNRELATED_PAGE);

    JsonNode report = answer.json();
    assertThat(report.path("request_id").asString()).isEqualTo(answer.header("x-request-id"));
    assertThat(report.at("/assessment/status").asString()).isEqualTo("mixed");
    assertThat(report.path("sources").valueStream().map(source -> source.path("stance").asString()))
        .containsExactly("supports", "unreadable", "contradicts", "neutral");
    assertThat(report.at("/sources/1/status").intValue()).isEqualTo(404);
  }

  @Test
  void sourcesAreFetchedInParallel() {
    var together = new CountDownLatch(3);
    try (Repair meeting =
        world
            .site()
            .inject(
                call -> {
                  together.countDown();
                  together.await();
                  call.pass();
                },
                mark)) {
      JsonNode report =
          ask(
                  Sandbox.CLAIM,
                  Sandbox.SUPPORTING_PAGE,
                  Sandbox.CONTRADICTING_PAGE,
                  Sandbox.UNRELATED_PAGE)
              .json();

      assertThat(
              report.path("sources").valueStream().map(source -> source.path("status").intValue()))
          .containsExactly(200, 200, 200);
    }
  }

  @Test
  void twoQuestionsAboutOneCachedPageGetDifferentExcerpts() {
    String page =
        "<title>Acme</title><article><p>The warranty lasts five years.</p><p>The factory is in Leeds.</p></article>";
    try (Repair own = world.site().inject(call -> call.reply(200, page), mark)) {
      JsonNode warranty = ask("How long is the warranty?", "/own").json().at("/sources/0");
      JsonNode factory = ask("Where is the factory?", "/own").json().at("/sources/0");

      assertThat(warranty.at("/evidence/0/excerpt").asString())
          .isEqualTo("The warranty lasts five years.");
      assertThat(factory.at("/evidence/0/excerpt").asString())
          .isEqualTo("The factory is in Leeds.");
      assertThat(factory.path("from_cache").booleanValue()).isTrue();
      assertThat(world.site().calls(mark)).hasSize(1);
    }
  }

  @Test
  void aPdfIsQuotedWithItsPage() throws IOException {
    var file = new ByteArrayOutputStream();
    try (var pdf = new PDDocument()) {
      pdf.addPage(new PDPage());
      try (var page = new PDPageContentStream(pdf, pdf.getPage(0))) {
        page.beginText();
        page.setFont(new PDType1Font(Standard14Fonts.FontName.HELVETICA), 12);
        page.newLineAtOffset(72, 700);
        page.showText(Sandbox.CLAIM);
        page.endText();
      }
      pdf.save(file);
    }
    try (Repair own = world.site().inject(call -> call.reply(200, file.toByteArray()), mark)) {
      JsonNode quote = ask(Sandbox.CLAIM, "/manual.pdf").json().at("/sources/0/evidence/0");

      assertThat(quote.path("excerpt").asString()).isEqualTo(Sandbox.CLAIM);
      assertThat(quote.path("link").asString()).endsWith("#page=1");
    }
  }

  @Test
  void aLoopbackListenerOutsideTheSandboxIsNeverReached() {
    try (var listener = new FaultyProxy(world.sandbox().siteUrl())) {
      for (String host :
          List.of("127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]")) {
        ObjectNode request = Json.object().put("question", Sandbox.CLAIM);
        request.putArray("urls").add(listener.url().replace("127.0.0.1", host));

        assertThat(server.asOperator("POST", EVIDENCE, request.toString()).outcome())
            .isEqualTo("400 BLOCKED_URL");
      }
      assertThat(listener.calls()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "application/x-www-form-urlencoded",
        "application/json; charset=bogus",
        "text/plain",
        "multipart/form-data",
        "json"
      })
  void aBodyWithAByteOrderMarkIsJsonWhateverItsContentType(String type) {
    String question = "Is 100% of the café & bar = Acme’s?";

    Answer answer =
        server.post(
            EVIDENCE,
            "\uFEFF" + request(question, Sandbox.SUPPORTING_PAGE),
            "Content-Type",
            type,
            "Accept",
            "text/html",
            "x-backend-auth",
            server.operatorSecret());

    assertThat(answer.json().path("question").asString()).as(answer.body()).isEqualTo(question);
  }

  @Test
  void theCacheForgetsOneUrlOrAll() {
    ask(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE, Sandbox.UNRELATED_PAGE);
    String one =
        "/internal/v1/cache?url="
            + URLEncoder.encode(world.site().url() + Sandbox.SUPPORTING_PAGE + mark, UTF_8);

    for (String unclear : List.of("?url=", "?uri=x")) {
      assertThat(server.asOperator("DELETE", "/internal/v1/cache" + unclear, null).outcome())
          .isEqualTo("400 INVALID_REQUEST");
    }
    assertThat(server.asOperator("DELETE", "/internal/v1/cache", "{\"url\": \"x\"}").status())
        .isEqualTo(400);
    assertThat(server.asOperator("DELETE", one, null).json().path("removed").intValue())
        .isEqualTo(1);
    assertThat(fromCache()).containsExactly(false, true);
    assertThat(
            server
                .asOperator("DELETE", "/internal/v1/cache", null)
                .json()
                .path("removed")
                .intValue())
        .isGreaterThanOrEqualTo(2);
    assertThat(fromCache()).containsExactly(false, false);
  }

  @Test
  void paymentsAreFilteredPagedAndTotalled() {
    Credentials payer = world.sandbox().newPayer(3 * Cheque.CENT);
    String before = Instant.now().minusSeconds(1).toString();
    for (String page : List.of(Sandbox.SUPPORTING_PAGE, "/missing", Sandbox.UNRELATED_PAGE)) {
      server.post(
          "/v1/evidence",
          request(Sandbox.CLAIM, page),
          "PAYMENT-SIGNATURE",
          new Cheque(payer, server.recipient()).header());
    }
    String mine = "payer=" + Keys.toChecksumAddress(payer.getAddress());
    Await.until(
        "both are delivered",
        () -> payments(mine + "&state=delivered").at("/totals/count").intValue() == 2);

    JsonNode first = payments(mine + "&limit=2&from=" + before);
    JsonNode last = payments(mine + "&limit=2&cursor=" + first.path("next_cursor").asString());

    assertThat(first.path("payments").findValuesAsString("state"))
        .containsExactly("delivered", "failed");
    assertThat(first.at("/payments/1/reason").asString()).isEqualTo("UPSTREAM_HTTP_FAILURE");
    assertThat(first.at("/totals/count").intValue()).isEqualTo(3);
    assertThat(first.at("/totals/charged_usd").asString()).isEqualTo("0.02");
    assertThat(last.path("payments")).hasSize(1);
    assertThat(last.path("next_cursor").isNull()).isTrue();
    assertThat(payments(mine + "&to=" + before).at("/totals/count").intValue()).isZero();
    assertThat(
            payments(mine + "&from=2020-01-01&to=2100-01-01T00:00:00+02:00")
                .at("/totals/count")
                .intValue())
        .isEqualTo(3);
  }

  @Test
  void aPaymentIsFoundByItsTransactionRequestOrProductAndExported() {
    Credentials payer = world.sandbox().newPayer(2 * Cheque.CENT);
    server.post(
        "/v1/weather/alerts",
        "{\"state\": \"TX\"}",
        "PAYMENT-SIGNATURE",
        new Cheque(payer, server.recipient()).header());
    Answer sale =
        server.post(
            "/v1/evidence",
            request(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE),
            "PAYMENT-SIGNATURE",
            new Cheque(payer, server.recipient()).header());
    String transaction = sale.decoded("PAYMENT-RESPONSE").path("transaction").asString();

    for (String query :
        List.of(
            "transaction=" + transaction.toUpperCase(Locale.ROOT),
            "request_id=" + sale.header("x-request-id"),
            "product=evidence&payer=" + payer.getAddress())) {
      JsonNode found = payments(query).path("payments");
      Answer export = server.asOperator("GET", "/internal/v1/payments?format=csv&" + query, null);

      assertThat(found.findValuesAsString("transaction")).containsExactly(transaction);
      assertThat(export.header("Content-Type")).startsWith("text/csv");
      assertThat(export.body().lines())
          .hasSize(2)
          .startsWith(String.join(",", found.get(0).propertyNames()));
      assertThat(export.body()).contains(transaction);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "state=paid,state",
    "payer=0x12,payer",
    "from=01/02/2026,from",
    "to=2026-02-30,to",
    "transaction=0x12,transaction",
    "request_id=12,request_id",
    "product=pumps,product",
    "format=xml,format",
    "format=csv&limit=5,limit",
    "limit=501,limit",
    "cursor=x,cursor",
    "status=void,status"
  })
  void aBadFilterIsNamed(String query, String field) {
    assertThat(payments(query).at("/error/details/issues/0/path").asString()).isEqualTo(field);
  }

  @Test
  void metricsCountWhatHappenedAndHoldNoCallersText() {
    String revenue = "citegate_revenue_usd_total{product=\"evidence\"}";
    String hits = "citegate_cache_lookups_total{result=\"hit\"}";
    String misses = "citegate_cache_lookups_total{result=\"miss\"}";
    ask(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE);
    double earned = metric(revenue);
    double hit = metric(hits);
    double missed = metric(misses);

    ask(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE);
    // The link has a query string, so the site is asked again for a new payer.
    server.post(
        "/v1/evidence",
        request(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE),
        "PAYMENT-SIGNATURE",
        new Cheque(world.sandbox().newPayer(Cheque.CENT), server.recipient()).header());
    server.get("/a-callers-text");

    assertThat(metric(revenue) - earned).isBetween(0.0099, 0.0101);
    assertThat(metric(hits) - hit).isEqualTo(1);
    assertThat(metric(misses) - missed).isEqualTo(1);
    assertThat(server.asOperator("GET", "/internal/metrics", null).body())
        .doesNotContain("callers-text", "127.0.0.1")
        .contains(
            "citegate_requests_total{route=\"/internal/v1/evidence\",status=\"200\"}",
            "citegate_request_duration_seconds_bucket",
            "citegate_payments{state=\"settled\"}",
            "citegate_verdicts_total{reason=\"none\",status=\"supported\"}",
            "citegate_fetches_total{outcome=",
            "citegate_queue_depth{queue=\"cpu\"}");
  }

  private double metric(String name) {
    return server
        .asOperator("GET", "/internal/metrics", null)
        .body()
        .lines()
        .filter(line -> line.startsWith(name))
        .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
        .sum();
  }

  private JsonNode payments(String query) {
    return server.asOperator("GET", "/internal/v1/payments?" + query, null).json();
  }

  private List<Boolean> fromCache() {
    return ask(Sandbox.CLAIM, Sandbox.SUPPORTING_PAGE, Sandbox.UNRELATED_PAGE)
        .json()
        .findValues("from_cache")
        .stream()
        .map(JsonNode::booleanValue)
        .toList();
  }

  private Answer ask(String question, String... pages) {
    return server.asOperator("POST", EVIDENCE, request(question, pages));
  }

  private String request(String question, String... pages) {
    ObjectNode request = Json.object().put("question", question);
    Arrays.stream(pages)
        .forEach(page -> request.withArray("urls").add(world.site().url() + page + mark));
    return request.toString();
  }
}
