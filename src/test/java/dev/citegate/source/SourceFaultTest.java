package dev.citegate.source;

import static dev.citegate.error.ErrorCode.INVALID_URL;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.source.SourcesRig.URL;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.Failure;
import dev.citegate.error.SourceFault;
import dev.citegate.fetch.Site;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceFaultTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @ParameterizedTest
  @CsvSource({
    "<title>Page not found</title><h1>Page not found</h1>, SOFT_404",
    "<title>Just a moment...</title><p>Checking your browser., BOT_WALL",
    "<h1>This domain may be for sale</h1>, SOFT_404",
    "<p>Cookies must be enabled to view this journal., BOT_WALL",
    "<div id=root></div><script src=/app.js></script>, PLACEHOLDER"
  })
  void aStandInSaysWhichKindItIs(String page, SourceFault fault) {
    rig.site.on("/page", Site.text(page, "Content-Type: text/html"));

    assertThat(SourceFault.of(rig.unreadable(URL).failure())).contains(fault);
  }

  @ParameterizedTest
  @CsvSource({
    "/news/2019/tern, /, SOFT_404",
    "/news, /en-gb/index.html?from=news, SOFT_404",
    "/index.php?id=7, /, SOFT_404",
    "/members/fleet, /account/login?next=fleet, SIGN_IN_WALL",
    "/index.html, /,",
    "/en/, /,",
    "/pricing, /#pricing,",
    "/pricing, /#!/plans?for=teams,",
    "/pricing, /#top, SOFT_404",
    "/pricing, /#/, SOFT_404",
    "/pricing, /#utm_source=old, SOFT_404",
    "/tern, /?p=12,",
    "/old/tern, /new/tern,",
    "/signin, /login,"
  })
  void aRedirectMayLeadAwayFromThePage(String asked, String reached, SourceFault fault) {
    rig.site.on(asked.replaceFirst("\\?.*", ""), Site.redirect(reached));
    rig.site.on(reached.replaceFirst("[?#].*", ""), SourcesRig.article("Pumps."));
    String url = URL.replace("/page", asked);

    if (fault == null) {
      assertThat(rig.page(url).document().bodyText()).contains("Pumps");
    } else {
      assertThat(SourceFault.of(rig.unreadable(url).failure())).contains(fault);
    }
  }

  @Test
  void anEmptyAcceptedIsAWall() {
    rig.site.on("/page", call -> call.send("HTTP/1.1 202 Accepted\r\nContent-Length: 0\r\n\r\n"));

    assertThat(SourceFault.of(rig.unreadable(URL).failure())).contains(SourceFault.BOT_WALL);
  }

  @Test
  void aHostThatDoesNotExistIsToldFromAMalformedUrlAlsoAfterARedirect() {
    rig.internet.name("gone.example");
    rig.site.on("/page", Site.redirect("http://gone.example/"));

    for (String url : new String[] {"http://gone.example/", URL}) {
      Failure failure = rig.unreadable(url).failure();
      assertThat(failure.code()).isEqualTo(INVALID_URL);
      assertThat(SourceFault.of(failure)).contains(SourceFault.UNKNOWN_HOST);
    }
    assertThat(SourceFault.of(rig.unreadable("http://").failure())).isEmpty();
  }

  @Test
  void aResolverThatIsDownNeverMakesALinkDeadEvenWhenTheJdkRepeatsItsFailure() {
    rig.internet.name("site.example");
    rig.internet.unanswered.add("site.example");

    for (int attempt = 0; attempt < 2; attempt++) {
      Failure failure = rig.unreadable(URL).failure();
      assertThat(failure.code()).isEqualTo(TIMEOUT);
      assertThat(SourceFault.of(failure)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "<title>Just a moment...</title><p>Checking your browser., BOT_WALL",
    "<script id=anubis_challenge></script><p>Hello., BOT_WALL",
    "<p>We are down for maintenance.,",
    "<div id=cf-error-details><h1>Service unavailable</h1><p>Cloudflare Ray ID: 1,",
    "<h1>Page not found</h1>,"
  })
  void anUnavailableSiteIsAWallOnlyIfItChecksForBots(String page, SourceFault fault) {
    rig.site.on(
        "/page",
        call ->
            call.send(
                "HTTP/1.1 503 Busy\r\nContent-Type: text/html\r\nContent-Length: %d\r\n\r\n%s"
                    .formatted(page.length(), page)));

    assertThat(SourceFault.of(rig.unreadable(URL).failure()).orElse(null)).isEqualTo(fault);
  }
}
