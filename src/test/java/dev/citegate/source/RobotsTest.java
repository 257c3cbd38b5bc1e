package dev.citegate.source;

import static dev.citegate.error.ErrorCode.BLOCKED_URL;
import static dev.citegate.error.ErrorCode.INVALID_URL;
import static dev.citegate.error.ErrorCode.ROBOTS_DISALLOWED;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.codes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.Compress;
import dev.citegate.fetch.Site;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RobotsTest {
  private static final String BAN = "User-agent: *\nDisallow: /page\n";

  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @Test
  void enforceNeverAsksForADisallowedPage() {
    robots(BAN);

    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
    assertThat(rig.site.targets()).containsExactly("/robots.txt");
  }

  @Test
  void warnReadsThePageAndSaysSoEvenFromTheCache() {
    rig.set("ROBOTS_POLICY", "warn");
    robots(BAN);

    assertThat(codes(rig.page(URL))).contains("ROBOTS_DISALLOWED");
    assertThat(codes(rig.page(URL))).contains("ROBOTS_DISALLOWED", "SERVED_FROM_CACHE");
  }

  @Test
  void ignoreNeverAsks() {
    rig.set("ROBOTS_POLICY", "ignore");
    robots(BAN);

    assertThat(codes(rig.page(URL))).doesNotContain("ROBOTS_DISALLOWED");
    assertThat(rig.site.targets()).containsExactly("/page");
  }

  @Test
  void aCopyMadeUnderALooserPolicyIsHeldToTheStricterOne() {
    robots(BAN);
    rig.set("ROBOTS_POLICY", "ignore");
    rig.page(URL);

    rig.set("ROBOTS_POLICY", "enforce");
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
    rig.set("ROBOTS_POLICY", "warn");
    assertThat(codes(rig.page(URL))).contains("ROBOTS_DISALLOWED");
    rig.set("ROBOTS_POLICY", "enforce");
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
  }

  @Test
  void theGroupForOurProductNameWinsAndFollowsTheUserAgent() {
    robots(
        "User-agent: *\nDisallow: /\n\nUser-agent: CiteGate\nDisallow: /*?private\nCrawl-delay: 86400\n");

    assertThat(rig.unreadable(URL + "?private").failure().code()).isEqualTo(ROBOTS_DISALLOWED);
    rig.page(URL);
    rig.set("FETCH_USER_AGENT", "Other/1.0");
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
  }

  @Test
  void everyHopIsHeldToItsOwnOriginsRules() {
    rig.site.on("other.example/robots.txt", Site.text(BAN));
    rig.site.on("site.example/page", Site.redirect("http://other.example/page"));

    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
    assertThat(rig.site.count("/page")).isOne();
  }

  @ParameterizedTest
  @ValueSource(ints = {204, 401, 403, 404, 429})
  void aMissingFileAllowsEverything(int status) {
    rig.site.on("/robots.txt", call -> call.head(status));

    assertThat(codes(rig.page(URL))).doesNotContain("ROBOTS_DISALLOWED");
  }

  @Test
  void aHomePageServedInItsPlaceAllowsEverything() {
    rig.site.on("/robots.txt", SourcesRig.article("Welcome."));

    assertThat(codes(rig.page(URL))).doesNotContain("ROBOTS_DISALLOWED");
  }

  @Test
  void aServerErrorDisallowsEverythingButOnlyBriefly() {
    rig.site.on("/robots.txt", call -> call.head(503));

    Failure failure = rig.unreadable(URL).failure();
    assertThat(failure.code()).isEqualTo(ErrorCode.UPSTREAM_HTTP_FAILURE);
    assertThat(failure).hasMessageContaining("status 503");

    robots("");
    rig.unreadable(URL);
    rig.skip(Duration.ofSeconds(failure.retryAfterSeconds()));
    rig.page(URL);
  }

  @Test
  void silenceDisallowsEverythingAndUnderWarnLeavesTimeForThePage() {
    rig.page("http://warm-up.example/page");
    rig.site.on("/robots.txt", Site.Call::hang);
    rig.set("REQUEST_TIMEOUT_MS", "200");

    Failure failure = rig.unreadable(URL).failure();
    assertThat(failure.code()).isEqualTo(ErrorCode.TIMEOUT);
    assertThat(failure).hasMessageContaining("robots.txt");

    rig.set("REQUEST_TIMEOUT_MS", "2000", "ROBOTS_POLICY", "warn");
    assertThat(codes(rig.page("http://other.example/page"))).contains("ROBOTS_DISALLOWED");
  }

  @Test
  void oneCallersShortDeadlineDoesNotBanTheSiteForOthers() {
    rig.site.on("/robots.txt", Site.Call::hang);
    rig.sources.read(URL, Duration.ZERO, Deadline.after(Duration.ofMillis(200)));

    robots("");
    assertThat(rig.page(URL).fromCache()).isFalse();
  }

  @Test
  void theAnswerIsKeptForADayOrUntilTheUrlIsForgotten() {
    rig.page(URL);
    robots(BAN);
    rig.skip(Duration.ofHours(23));
    rig.page(URL);
    assertThat(rig.site.count("/robots.txt")).isOne();

    rig.skip(Duration.ofHours(2));
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);

    robots("");
    rig.sources.forget(URL);
    rig.page(URL);
  }

  @Test
  void fiveRedirectsAreFollowedAndASixthMeansThereIsNoFile() {
    rig.set("MAX_REDIRECTS", "0");
    for (int hop = 1; hop < 6; hop++) {
      rig.site.on("/" + hop, Site.redirect("/" + (hop + 1)));
    }
    rig.site.on("/6", Site.text(BAN));
    rig.site.on("site.example/robots.txt", Site.redirect("/2"));
    rig.site.on("other.example/robots.txt", Site.redirect("/1"));

    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(ROBOTS_DISALLOWED);
    rig.page("http://other.example/page");
  }

  @Test
  void onlyWholeLinesOfTheFirst500KibCount() {
    String start = "User-agent: *\nDisallow: /early\n";
    String cut = "\nDisallow: /p";
    String file =
        start
            + "#".repeat(RobotsFile.MAX_BYTES - start.length() - cut.length())
            + cut
            + "rivate\n"
            + BAN;
    for (Site.Handler robots :
        List.<Site.Handler>of(
            Site.bytes(Compress.gzip(file.getBytes(UTF_8)), "Content-Encoding: gzip"),
            call -> {
              call.head(200);
              call.send(file);
              call.repeat(BAN);
            })) {
      rig.sources.forget(null);
      rig.site.on("/robots.txt", robots);

      rig.page(URL);
      assertThat(rig.unreadable("http://site.example/early").failure())
          .hasMessageContaining("does not allow");
    }
  }

  @Test
  void aBanNeverHidesATruerError() {
    robots(BAN);
    rig.unreadable(URL);

    rig.internet.name("site.example", "10.0.0.1");
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(BLOCKED_URL);
    rig.internet.name("site.example");
    assertThat(rig.unreadable(URL).failure().code()).isEqualTo(INVALID_URL);
  }

  @Test
  void costlyWildcardsCannotTieUpAProcessor() {
    var file = new StringBuilder("User-agent: *\n");
    for (int rule = 0; file.length() < RobotsFile.MAX_BYTES - 500; rule++) {
      file.append("Disallow: /*").append("a".repeat(200)).append(rule).append('\n');
    }
    robots(file.toString());

    rig.page(URL + "?" + "a".repeat(350));
    assertThat(rig.unreadable(URL + "?" + "a".repeat(8000)).failure())
        .hasMessageContaining("too many wildcards");
  }

  @Test
  void aFileOfUnclosedTagsIsParsedInTime() {
    robots("<html>\nUser-agent: *\n" + "<".repeat(400_000) + "\nDisallow: /*<\n");

    assertThat(rig.unreadable(URL + "<").failure()).hasMessageContaining("does not allow");
  }

  private void robots(String file) {
    rig.site.on("/robots.txt", Site.text(file));
  }
}
