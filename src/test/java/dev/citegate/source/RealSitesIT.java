package dev.citegate.source;

import static dev.citegate.source.SourcesRig.article;
import static dev.citegate.source.SourcesRig.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.fetch.Site;
import dev.citegate.fetch.TestCertificate;
import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.Node;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.Surroundings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.web3j.crypto.Credentials;

/** The built WAR, against sites that behave as real ones do. */
class RealSitesIT {
  private static final String SENTENCE = "Acme makes centrifugal pumps.";
  private static final TestCertificate ROOT = TestCertificate.selfSigned();
  private static final TestCertificate ISSUER = ROOT.issue(null);
  private static final Site SITE = new Site();

  /** On loopback like the others, but not among the sandbox's origins. */
  private static final Site FORBIDDEN = new Site();

  private static final Site INCOMPLETE = secureSite(SITE);
  private static final Site LURE = secureSite(FORBIDDEN);

  @TempDir static Path javaHome;
  private static Node node;
  private static Server server;

  @BeforeAll
  static void start() throws IOException, GeneralSecurityException {
    mirrorJdk(Path.of(System.getProperty("java.home")), javaHome, "lib", "security", "cacerts");
    try (OutputStream roots = Files.newOutputStream(javaHome.resolve("lib/security/cacerts"))) {
      ROOT.asTrustStore().store(roots, "changeit".toCharArray());
    }
    String origins =
        Stream.of(SITE, INCOMPLETE, LURE).map(RealSitesIT::at).collect(Collectors.joining(","));
    node =
        new Node(
            Surroundings.shared()
                .settings(
                    "JAVA_TOOL_OPTIONS",
                    "-Djava.home=" + javaHome,
                    "FETCH_SANDBOX_ORIGINS",
                    origins,
                    "PUBLIC_URL",
                    "https://checker.example",
                    "FETCH_CONTACT_EMAIL",
                    "operator@checker.example"));
    server = node.server();
  }

  @AfterAll
  static void stop() throws IOException {
    try (SITE;
        FORBIDDEN;
        INCOMPLETE;
        LURE) {
      if (node != null) {
        node.close();
      }
    }
  }

  @Test
  void aRevokedPageIsNotServedToTheNextCaller() {
    for (String directive : List.of("private", "no-cache", "max-age=0")) {
      String path = "/revoked-" + directive;
      SITE.on(path, Site.text(html(SENTENCE), "Cache-Control: " + directive, "ETag: \"1\""));
      assertSupported(path);
      SITE.on(path, call -> call.head(403));

      assertThat(ask("http://" + at(SITE) + path).outcome()).isEqualTo("502 UPSTREAM_HTTP_FAILURE");
    }
  }

  @Test
  void aSecondBuyerDoesNotGetTheTextOfARevokedSignedLink() {
    SITE.on("/short", Site.redirect("/signed?sig=2"));
    for (String path : List.of("/signed?sig=1", "/short")) {
      SITE.on("/signed", article(SENTENCE));
      Credentials first = sandbox().newPayer(10 * Cheque.CENT);
      assertThat(buy(first, path, SENTENCE).json().at("/assessment/status").asString())
          .isEqualTo("supported");
      SITE.on("/signed", call -> call.head(403));

      assertThat(
              buy(first, path, "Acme makes pumps.").json().at("/sources/0/from_cache").asBoolean())
          .isTrue();
      Server.Answer second = buy(sandbox().newPayer(Cheque.CENT), path, SENTENCE);
      assertThat(second.outcome()).isEqualTo("502 UPSTREAM_HTTP_FAILURE");
      assertThat(second.body()).doesNotContain("Leeds", "centrifugal");
    }
  }

  @Test
  void aSignedLinkThatStillHoldsIsConfirmedForASecondBuyer() {
    SITE.on("/held", Site.text(html(SENTENCE), "ETag: \"7\""));
    buy(sandbox().newPayer(Cheque.CENT), "/held?sig=1", SENTENCE);
    SITE.on("/held", call -> call.head(304));

    Server.Answer second = buy(sandbox().newPayer(Cheque.CENT), "/held?sig=1", SENTENCE);

    assertThat(second.json().at("/assessment/status").asString()).isEqualTo("supported");
    assertThat(SITE.calls.getLast().headers()).containsEntry("if-none-match", "\"7\"");
  }

  @Test
  void aReplyThatVariesWithAnythingOrIsPastItsAgeIsAskedForAgain() {
    List<String> headers = List.of("Vary: *", "Age: 700", "Date: Mon, 01 Jan 2024 00:00:00 GMT");
    for (String header : headers) {
      String path = "/aged-" + headers.indexOf(header);
      SITE.on(path, Site.text(html(SENTENCE), "Cache-Control: max-age=600", header));
      assertSupported(path);
      SITE.on(path, call -> call.head(403));

      assertThat(ask("http://" + at(SITE) + path).outcome()).isEqualTo("502 UPSTREAM_HTTP_FAILURE");
    }
  }

  @Test
  void anUnchangedPageIsConfirmed() {
    SITE.on("/tagged", Site.text(html(SENTENCE), "Cache-Control: no-cache", "ETag: \"1\""));
    assertSupported("/tagged");
    SITE.on("/tagged", call -> call.head(304));

    assertSupported("/tagged");
    assertThat(SITE.calls.getLast().headers()).containsEntry("if-none-match", "\"1\"");
  }

  @Test
  void theContactAddressTakesTheUrlsPlace() {
    SITE.on("/filing", article(SENTENCE));

    assertSupported("/filing");
    assertThat(SITE.calls.getLast().headers().get("user-agent"))
        .matches("Citegate/\\S+ \\(operator@checker\\.example\\)");
  }

  @Test
  void aCookieCheckOfTenRedirectsIsPassed() {
    for (int hop = 1; hop <= 10; hop++) {
      String next = "Location: /hop" + (hop + 1);
      SITE.on("/hop" + hop, call -> call.head(302, next, "Set-Cookie: seen=1; Domain=127.0.0.1"));
    }
    SITE.on("/hop11", article(SENTENCE));

    assertSupported("/hop1");
    assertThat(SITE.calls.getLast().headers()).containsEntry("cookie", "seen=1");
  }

  @Test
  void aMissingIntermediateIsFetchedThroughTheGuard() throws GeneralSecurityException {
    SITE.on("/issuer", ISSUER.file());
    FORBIDDEN.on("/issuer", ISSUER.file());

    assertThat(ask("https://" + at(LURE) + "/").body()).contains("not trusted");
    assertThat(FORBIDDEN.calls).isEmpty();
    assertThat(verdict("https://" + at(INCOMPLETE) + "/")).isEqualTo("supported");
    assertThat(SITE.count("/issuer")).isOne();
  }

  @Test
  void aBusySiteIsTriedOnceMore() {
    SITE.on(
        "/busy",
        call -> {
          SITE.on("/busy", article(SENTENCE));
          call.head(429, "Retry-After: 1");
        });

    assertSupported("/busy");
    assertThat(SITE.count("/busy")).isEqualTo(2);
  }

  @Test
  void whatALinkedSheetHidesSupportsNothingOnALegacyPage() {
    String page = "<link rel=stylesheet href=/a.css><p>The café opens at nine.<p class=a>";
    SITE.on("/a.css", Site.text(".a{display:none}"));
    SITE.on(
        "/styled",
        call -> {
          call.head(200, "Content-Type: text/html");
          call.send(page + SENTENCE);
        });

    Server.Answer answer = ask("http://" + at(SITE) + "/styled");

    assertThat(answer.json().at("/assessment/status").asString()).isEqualTo("inconclusive");
    assertThat(answer.json().at("/sources/0/warnings")).isEmpty();
  }

  private static Sandbox sandbox() {
    return Surroundings.shared().sandbox();
  }

  private static Server.Answer buy(Credentials payer, String path, String claim) {
    String body =
        Json.MAPPER.writeValueAsString(
            Map.of("question", claim, "urls", List.of("http://" + at(SITE) + path)));
    return server.post(
        "/v1/evidence", body, "PAYMENT-SIGNATURE", new Cheque(payer, server.recipient()).header());
  }

  private static void assertSupported(String path) {
    assertThat(verdict("http://" + at(SITE) + path)).isEqualTo("supported");
  }

  private static String verdict(String url) {
    Server.Answer answer = ask(url);
    assertThat(answer.status()).as(answer.body()).isEqualTo(200);
    return answer.json().at("/assessment/status").asString();
  }

  private static Server.Answer ask(String url) {
    String body =
        Json.MAPPER.writeValueAsString(Map.of("question", SENTENCE, "urls", List.of(url)));
    return server.asOperator("POST", "/internal/v1/evidence", body);
  }

  /** It sends only its own certificate, which points to {@code authority} for its issuer's. */
  private static Site secureSite(Site authority) {
    var site =
        new Site(ISSUER.issue("http://" + at(authority) + "/issuer", "127.0.0.1").serverSockets());
    site.on("/", article(SENTENCE));
    return site;
  }

  private static String at(Site site) {
    return "127.0.0.1:" + site.address().getPort();
  }

  /** Links to all of the JDK but one file, since the WAR trusts no roots but those in it. */
  private static void mirrorJdk(Path real, Path mirror, String... leftOut) throws IOException {
    Files.createDirectories(mirror);
    try (Stream<Path> entries = Files.list(real)) {
      for (Path entry : entries.toList()) {
        Path twin = mirror.resolve(entry.getFileName().toString());
        if (!entry.endsWith(leftOut[0])) {
          Files.createSymbolicLink(twin, entry);
        } else if (leftOut.length > 1) {
          mirrorJdk(entry, twin, Stream.of(leftOut).skip(1).toArray(String[]::new));
        }
      }
    }
  }
}
