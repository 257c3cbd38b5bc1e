package dev.citegate.dashboard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.catalog.Routes;
import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.OnPayara;
import dev.citegate.testing.RawRequest;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Script;
import dev.citegate.testing.Server;
import dev.citegate.testing.Server.Answer;
import dev.citegate.testing.Surroundings;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;

/** The operator's page. Chromium's screenshots are left in target/screenshots. */
@OnPayara
class DashboardIT {
  private static final int NO_BROWSER = 77;

  private final Server server = Server.shared();
  private final Sandbox sandbox = Sandbox.shared();
  private final Credentials payer = sandbox.newPayer(10 * Cheque.CENT);

  @Test
  void aBrowserSignsInAndSeesSalesFailuresAndRefusalsOnAnyScreen() {
    buy(payer, Sandbox.SUPPORTING_PAGE);
    buy(payer, "/no-such-page");
    buy(Sandbox.newKey(), Sandbox.SUPPORTING_PAGE);

    String folder = Path.of("target", "screenshots").toAbsolutePath().toString();
    Script visit =
        Script.run(
            Map.of("SECRET", server.operatorSecret()),
            "node",
            "test/dashboard.js",
            server.url() + Routes.DASHBOARD,
            folder);
    Script.needs(visit.status() != NO_BROWSER, "chromium on the PATH or in CHROMIUM");
    JsonNode seen = Json.MAPPER.readTree(visit.succeeded());

    assertThat(seen.get("problems")).isEmpty();
    assertThat(seen.get("refusal").asString()).contains("not the operator's secret");
    assertThat(seen.at("/sections/settings").asString()).containsIgnoringCase(server.recipient());
    assertThat(seen.at("/sections/losses").asString()).contains("UPSTREAM_HTTP_FAILURE");
    assertThat(seen.at("/sections/failures").asString())
        .contains("PAYMENT_INVALID", "holds less USDC");
  }

  @Test
  void takingsCountEachChargeOnceAndNoFreeRepeat() {
    BigDecimal before = takings();

    buy(payer, Sandbox.SUPPORTING_PAGE);
    buy(payer, Sandbox.SUPPORTING_PAGE);
    buy(payer, Sandbox.CONTRADICTING_PAGE);
    buy(payer, "/no-such-page");

    assertThat(takings().subtract(before)).isEqualByComparingTo("0.02");
  }

  @Test
  void theCookieOpensThePageAloneAndOnlyUntilSigningOut() {
    Answer signedIn =
        server.post(Routes.SIGN_IN, "secret=" + URLEncoder.encode(server.operatorSecret(), UTF_8));
    assertThat(signedIn.header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Strict")
        .doesNotContain(server.operatorSecret());
    String cookie = signedIn.header("Set-Cookie").split(";", 2)[0];

    assertThat(
            server
                .post(Routes.SIGN_OUT, "", "Cookie", cookie, "Sec-Fetch-Site", "same-site")
                .status())
        .isEqualTo(403);
    assertThat(server.get(Routes.DASHBOARD, "Cookie", cookie).status()).isEqualTo(200);
    assertThat(server.get("/internal/v1/payments", "Cookie", cookie).status()).isEqualTo(401);
    server.post(Routes.SIGN_OUT, "", "Cookie", cookie);
    Answer after = server.get(Routes.DASHBOARD, "Cookie", cookie);
    assertThat(after.status()).isEqualTo(401);
    assertThat(after.body())
        .doesNotContainIgnoringCase(server.recipient())
        .doesNotContain("Sales by day");
  }

  @Test
  void theCookieIsForTlsAloneIfTheFormWasOpenedOverTls() {
    String form = "secret=" + URLEncoder.encode(server.operatorSecret(), UTF_8);

    assertThat(
            server
                .post(Routes.SIGN_IN, form, "Origin", "https://citegate.example")
                .header("Set-Cookie"))
        .endsWith("; Secure");
    assertThat(server.post(Routes.SIGN_IN, form, "Origin", server.url()).header("Set-Cookie"))
        .doesNotContain("Secure");
  }

  @Test
  void wrongSecretsUseUpTheFormsTriesAndOtherSitesHaveNone() throws IOException {
    String right = "secret=" + URLEncoder.encode(server.operatorSecret(), UTF_8);
    assertThat(server.post(Routes.SIGN_IN, right, "Sec-Fetch-Site", "cross-site").status())
        .isEqualTo(403);
    assertThat(server.post(Routes.SIGN_IN, "secret=%zz").status()).isEqualTo(401);

    // From an address of its own, so that no other test is locked out.
    for (int tries = 0; tries < 10; tries++) {
      assertThat(signInFromElsewhere("secret=wrong")).startsWith("HTTP/1.1 401");
    }
    assertThat(signInFromElsewhere(right)).startsWith("HTTP/1.1 429").doesNotContain("Set-Cookie");
  }

  @Test
  void aCallersTextStaysText() {
    String field = "<i>" + UUID.randomUUID().toString().substring(0, 8);
    server.asOperator(
        "POST", "/internal/v1/weather/alerts", "{\"state\": \"TX\", \"" + field + "\": 1}");

    Await.until("it is listed", () -> page().text().contains("/internal/v1/weather/alerts"));
    assertThat(page().select("i")).isEmpty();
  }

  @Test
  void withoutItsDatabaseItStillShowsHealth() {
    Surroundings.shared().database().cut();
    try {
      Await.until("health says so", () -> server.get("/health").status() == 503);

      assertThat(page().text())
          .contains("unavailable", "database_unreachable", "ledger cannot be read")
          .doesNotContain("Sales by day");
    } finally {
      Surroundings.shared().database().mend();
      Await.until("health is back", () -> server.get("/health").status() == 200);
    }
  }

  @Test
  void logLinesBeginWithTheRouteTheOutcomeAndTheCode() {
    buy(payer, Sandbox.SUPPORTING_PAGE);
    buy(payer, "/no-such-page");

    for (String start :
        new String[] {"/v1/evidence delivered", "/v1/evidence failed UPSTREAM_HTTP_FAILURE"}) {
      Await.until(start + " is logged", () -> server.log().contains("{\"message\":\"" + start));
    }
  }

  private String signInFromElsewhere(String form) throws IOException {
    String head =
        "POST %s HTTP/1.1\r\nHost: x\r\nConnection: close\r\nContent-Length: %d\r\n\r\n"
            .formatted(Routes.SIGN_IN, form.length());
    try (var request = new RawRequest(server, 9, head + form)) {
      return request.readUntilClosed();
    }
  }

  private BigDecimal takings() {
    return new BigDecimal(page().select("[data-text=month-usd]").text().substring(1));
  }

  private Document page() {
    return Jsoup.parse(server.asOperator("GET", Routes.DASHBOARD, null).body());
  }

  private void buy(Credentials key, String path) {
    var request = Json.object().put("question", Sandbox.CLAIM);
    request.putArray("urls").add(sandbox.siteUrl() + path);
    server.post(
        "/v1/evidence",
        request.toString(),
        "PAYMENT-SIGNATURE",
        new Cheque(key, server.recipient()).header());
  }
}
