package dev.citegate.source;

import static dev.citegate.error.ErrorCode.REDIRECT_LIMIT;
import static dev.citegate.error.ErrorCode.TIMEOUT;
import static dev.citegate.fetch.FakeInternet.PUBLIC_ADDRESS;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.fetch.FakeInternet;
import dev.citegate.fetch.Site;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("small-heap")
class RedirectTest {
  private static final String START = "http://site.example/start";

  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @ParameterizedTest
  @ValueSource(ints = {301, 302, 303, 307, 308})
  void aRedirectIsFollowedAndListed(int status) {
    rig.site.on("/start", call -> call.head(status, "location: //other.example/page#part"));

    Source.Answer answer = rig.page(START).answer();

    assertThat(answer.finalUrl()).isEqualTo("http://other.example/page");
    assertThat(answer.redirectChain()).containsExactly(START, "http://other.example/page");
    assertThat(answer.status()).isEqualTo(200);
    assertThat(rig.site.calls).noneMatch(call -> call.headers().containsKey("referer"));
  }

  @ParameterizedTest
  @CsvSource({
    "http://127.0.0.1/, BLOCKED_URL",
    "http://2130706433/, BLOCKED_URL",
    "//0x7f.1/, BLOCKED_URL",
    "/\\10.0.0.1/, BLOCKED_URL",
    "http://169.254.169.254/, BLOCKED_URL",
    "http://168.63.129.16/, BLOCKED_URL",
    "http://224.0.0.1/, BLOCKED_URL",
    "http://[::1]/, BLOCKED_URL",
    "http://[::ffff:a00:1]/, BLOCKED_URL",
    "http://[fd00::1]/, BLOCKED_URL",
    "http://localhost/, BLOCKED_URL",
    "http://metadata.google.internal/, BLOCKED_URL",
    "http://inward.example/, BLOCKED_URL",
    "http://ourselves.example/, BLOCKED_URL",
    "http://denied.example/, BLOCKED_URL",
    "http://site.example:6379/, BLOCKED_URL",
    "http://me:secret@site.example/page, BLOCKED_URL",
    "http://missing.example/, INVALID_URL",
    "http://[fe80::1%25eth0]/, INVALID_URL",
    "file:///etc/passwd, INVALID_URL",
    "gopher://site.example/, INVALID_URL"
  })
  void noKindOfRedirectLeadsToABlockedTarget(String target, ErrorCode code) {
    rig.set("FETCH_DENY_CIDRS", "151.101.0.0/16");
    rig.internet.name("inward.example", "192.168.0.7");
    rig.internet.name("denied.example", "151.101.1.1");
    rig.internet.name("ourselves.example", "8.8.4.4");
    rig.internet.own.add(FakeInternet.address("8.8.4.4"));
    rig.internet.name("missing.example");
    rig.site.on("sly.example/robots.txt", Site.redirect(target));

    for (Site.Handler redirect : List.of(Site.redirect(target), refresh(target))) {
      rig.site.on("/start", redirect);

      Source.Unreadable source = rig.unreadable(START);

      assertThat(source.failure().code()).isEqualTo(code);
      assertThat(source.failure().getMessage())
          .startsWith("A redirect")
          .doesNotContainPattern("\\d+\\.\\d+");
      assertThat(source.answer().finalUrl()).isEqualTo(START);
    }
    rig.unreadable("http://sly.example/page");
    assertThat(rig.internet.dialled).containsOnly(PUBLIC_ADDRESS + ":80");
    assertThat(rig.site.targets()).containsOnly("/robots.txt", "/start");
  }

  @Test
  void aHostThatTurnsInwardBetweenHopsIsBlocked() {
    rig.site.on(
        "/start",
        call -> {
          rig.internet.name("site.example", "10.0.0.1");
          Site.redirect("/page").answer(call);
        });

    assertThat(rig.unreadable(START).failure().code()).isEqualTo(ErrorCode.BLOCKED_URL);
    assertThat(rig.internet.dialled).containsOnly(PUBLIC_ADDRESS + ":80");
  }

  @Test
  void aLoopOfEitherKindEndsAtTheCount() {
    for (Site.Handler loop : List.of(Site.redirect("/start"), refresh("/start?again"))) {
      rig.site.calls.clear();
      rig.site.on("/start", loop);

      assertThat(rig.unreadable(START).failure().code()).isEqualTo(REDIRECT_LIMIT);
      assertThat(rig.site.targets()).filteredOn(target -> target.startsWith("/start")).hasSize(11);
    }
  }

  @Test
  void oneDeadlineCoversEveryHop() {
    rig.page(URL);
    rig.set("REQUEST_TIMEOUT_MS", "500", "MAX_REDIRECTS", "20");
    rig.site.on(
        "/start",
        call -> {
          Site.pause(200);
          Site.redirect("/start").answer(call);
        });

    assertThat(rig.unreadable(START).failure().code()).isEqualTo(TIMEOUT);
    assertThat(rig.site.count("/start")).isLessThanOrEqualTo(3);
  }

  @Test
  void aMetaRefreshOnANearEmptyPageIsAHop() {
    rig.site.on("/start", refresh("page"));

    assertThat(rig.page(START).answer().redirectChain()).containsExactly(START, URL);
  }

  @Test
  void aCookieGoesBackToItsOwnHostForOneFetchOnly() {
    rig.site.on(
        "/start",
        call -> {
          if (call.headers().containsKey("cookie")) {
            Site.redirect("http://www.site.example/page").answer(call);
          } else {
            call.head(
                302,
                "Location: /start",
                "Set-Cookie: seen=\"a=1\"; Expires=Wed, 01 Jan 2098 00:00:00 GMT",
                "set-cookie: second=2",
                "Set-Cookie: guarded=3; Secure",
                "Set-Cookie: third=4\rX-Injected: 1");
          }
        });

    rig.page(START);
    rig.page("http://site.example/page");

    assertThat(rig.site.calls.stream().filter(call -> call.headers().containsKey("cookie")))
        .singleElement()
        .satisfies(
            call ->
                assertThat(call.headers())
                    .containsEntry("host", "site.example")
                    .containsEntry("cookie", "seen=\"a=1\"; second=2; third=4 X-Injected: 1"));
  }

  @ParameterizedTest
  @CsvSource({
    "login.journal.example, .Journal.example, www.journal.example, true",
    "journal.example, journal.example, www.journal.example, true",
    "login.journal.co.uk, journal.co.uk, journal.co.uk, true",
    "login.journal.example, journal.example, otherjournal.example, false",
    "login.journal.example, login.journal.example, www.journal.example, false",
    "login.journal.example, other.example, other.example, false",
    "journal.example, example, other.example, false",
    "journal.co.uk, co.uk, other.co.uk, false",
    "one.github.io, github.io, two.github.io, false",
    "aws.amazonaws.com, amazonaws.com, other.s3.amazonaws.com, false"
  })
  void aCookiesDomainIsHonouredWithinOneRegistrableDomain(
      String setter, String domain, String next, boolean sent) {
    rig.site.on(
        "/start",
        call ->
            call.head(
                302, "Location: http://" + next + "/page", "Set-Cookie: a=1; Domain=" + domain));

    rig.page("http://" + setter + "/start");
    assertThat(rig.site.calls.getLast().headers().get("cookie")).isEqualTo(sent ? "a=1" : null);

    rig.page("http://" + next + "/page");
    assertThat(rig.site.calls.getLast().headers()).doesNotContainKey("cookie");
  }

  @Test
  void tenRedirectsAreFollowed() {
    for (int hop = 1; hop <= 10; hop++) {
      rig.site.on("/" + hop, Site.redirect(hop == 10 ? "/page" : "/" + (hop + 1)));
    }

    assertThat(rig.page("http://site.example/1").answer().redirectChain()).hasSize(11);
  }

  @Test
  void rawBytesInALocationAreEncodedOnce() {
    rig.site.on("/start", Site.redirect("/cafÃ©/é/a%20b c?q=Ã©"));
    rig.site.on("/caf%C3%A9/%E9/a%20b%20c", article("Acme makes pumps."));

    assertThat(rig.page(START).answer().finalUrl())
        .isEqualTo("http://site.example/caf%C3%A9/%E9/a%20b%20c?q=%C3%A9");
  }

  private static Site.Handler refresh(String target) {
    return Site.text(
        "<html><meta http-equiv=refresh content='0; url=" + target + "'>Moved",
        "Content-Type: text/html");
  }
}
