package dev.citegate.source;

import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.fetch.Patience;
import dev.citegate.fetch.Site;
import dev.citegate.fetch.pace.Turns;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Deadline;
import dev.citegate.work.FetchTurns;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How far apart a site's pages are asked for. */
class PacingTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @Test
  void twoNodesKeepOneCrawlDelayBetweenThem() {
    delay("0.3");
    List<Long> arrivals = new CopyOnWriteArrayList<>();
    rig.site.on(
        "/page",
        call -> {
          arrivals.add(System.nanoTime());
          article("Acme makes pumps.").answer(call);
        });

    try (WebSources other = rig.node(new Metrics())) {
      assertThat(readAll(6, rig.sources, other)).allMatch(Source.WebPage.class::isInstance);
    }

    assertThat(arrivals).hasSize(6);
    for (int i = 1; i < arrivals.size(); i++) {
      assertThat(Duration.ofNanos(arrivals.get(i) - arrivals.get(i - 1)))
          .isGreaterThanOrEqualTo(Duration.ofMillis(300));
    }
  }

  @Test
  void aTurnThatWouldComeTooLateIsReportedAndTheSiteIsLeftAlone() {
    delay("60");
    rig.page(URL);

    try (WebSources other = rig.node(new Metrics())) {
      assertThat(readAll(4, rig.sources, other))
          .map(source -> ((Source.Unreadable) source).failure())
          .allSatisfy(
              failure -> {
                assertThat(failure.code()).isEqualTo(ErrorCode.TIMEOUT);
                assertThat(failure).hasMessageContaining("60 s between pages");
                assertThat(failure.retryAfterSeconds()).isBetween(30, 61);
              });
    }
    assertThat(rig.site.targets()).filteredOn(target -> target.startsWith("/page")).hasSize(1);
    assertThat(rig.page(URL).fromCache()).isTrue();
    rig.page("http://other.example/page");
  }

  @Test
  void aPageThatWaitsForItsSiteLetsTheJobsOtherLinksGoFirst() {
    delay("2");
    rig.page(URL);
    var turns = new FetchTurns(1);
    var started = new CompletableFuture<Boolean>();
    var waiting =
        Parallel.start(
            () ->
                turns.inOne(
                    () -> {
                      started.complete(true);
                      return rig.page(URL + "?2");
                    }));
    Parallel.await(started);

    assertThat(turns.inOne(rig.site::targets)).doesNotContain("/page?2");
    Parallel.await(waiting);
    assertThat(turns.alone(rig.site::targets)).contains("/page?2");
  }

  @Test
  void aRedirectWithinTheSiteIsPartOfItsPagesTurn() {
    delay("60");
    rig.site.on("/start", Site.redirect("/page"));

    rig.page("http://site.example/start");
  }

  @Test
  void aReadmeTabThatRobotsTxtDisallowsIsReadWithoutIt() {
    rig.site.on("/robots.txt", Site.text("User-agent: *\nDisallow: /*?tab=*\n"));

    assertThat(rig.page(URL + "?tab=readme-ov-file#usage").answer().finalUrl()).isEqualTo(URL);
    rig.unreadable(URL + "?tab=stars");
  }

  @Test
  void theCommandFindsEveryDeadLinkOfARateLimitedSite() {
    var limit =
        new Object() {
          private Deadline window = Deadline.after(Duration.ZERO);
          private int used;

          synchronized boolean allows() {
            if (window.expired()) {
              window = Deadline.after(Duration.ofSeconds(1));
              used = 0;
            }
            return ++used <= 2;
          }
        };
    rig.site.on("/page", call -> call.head(limit.allows() ? 404 : 429, "Retry-After: 1"));

    try (WebSources command = command()) {
      assertThat(readAll(10, command)).map(PacingTest::status).containsOnly(404);
    }
  }

  @Test
  void theCommandWaitsLongerThanOneRequestMayTake() {
    rig.set("REQUEST_TIMEOUT_MS", "2000");
    rig.site.on(
        "/page",
        call -> {
          rig.site.on("/page", article("Acme makes pumps."));
          call.head(503, "Retry-After: 3");
        });

    try (WebSources command = command()) {
      assertThat(readAll(1, command)).allMatch(Source.WebPage.class::isInstance);
    }
  }

  @Test
  void theCommandGivesUpOnASiteThatOnlyEverRefuses() {
    rig.site.on("/page", call -> call.head(429, "Retry-After: 0"));

    try (WebSources command = command()) {
      assertThat(readAll(5, command)).map(PacingTest::status).containsOnly(429);
    }
    assertThat(rig.site.calls.size()).isLessThanOrEqualTo(1 + 2 * 5 + 2);
  }

  private WebSources command() {
    return rig.node(PageStore.NONE, Turns.UNSHARED, new Patience.Ample(), new Metrics());
  }

  private void delay(String seconds) {
    rig.site.on("/robots.txt", Site.text("User-agent: *\nCrawl-delay: " + seconds + "\n"));
  }

  private static int status(Source source) {
    return ((Source.Unreadable) source).answer().status();
  }

  private static List<Source> readAll(int pages, Sources... nodes) {
    Deadline deadline = Deadline.after(Duration.ofSeconds(30));
    return Parallel.map(
        IntStream.range(0, pages).boxed().toList(),
        page -> nodes[page % nodes.length].read(URL + "?" + page, Duration.ZERO, deadline));
  }
}
