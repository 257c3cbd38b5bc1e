package dev.citegate.source;

import static dev.citegate.source.SourcesRig.HOUR;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.error.ErrorCode;
import dev.citegate.fetch.Site;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** How concurrent callers share fetches, slots and time. */
class SharingTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  private final CompletableFuture<Boolean> released = new CompletableFuture<>();

  @Test
  void twentyConcurrentRequestsForOneUrlMakeOneFetch() {
    List<Source.WebPage> pages = atOnce(20, n -> rig.page(URL + "?utm_source=" + n));

    assertThat(rig.site.targets()).containsExactly("/robots.txt", "/page");
    assertThat(pages)
        .extracting(Source.WebPage::document)
        .containsOnly(pages.getFirst().document());
  }

  @Test
  void theyShareItWithNoCacheTooAndShareItsFailure() {
    rig.set("CACHE_ENABLED", "false");
    var arrived = new AtomicInteger();
    rig.site.on(
        "/page",
        call -> {
          Site.waitUntil(() -> arrived.get() == 20);
          Site.pause(500);
          call.head(500);
        });

    atOnce(
        20,
        n -> {
          arrived.incrementAndGet();
          return rig.unreadable(URL);
        });

    assertThat(rig.site.count("/page")).isOne();
  }

  @Test
  void manyPagesOfOneSiteAskForRobotsTxtOnce() {
    atOnce(20, n -> rig.page(URL + "?" + n));

    assertThat(rig.site.count("/robots.txt")).isOne();
  }

  @Test
  void oneHungHostDoesNotDelayAnother() {
    rig.set("REQUEST_TIMEOUT_MS", "30000");
    rig.site.on("hung.example/page", held());
    var stuck = later(() -> atOnce(50, n -> rig.page("http://hung.example/page?" + n)));
    Site.waitUntil(() -> rig.metrics().contains("{state=\"waiting\"} 46.0"));

    rig.page(URL);

    assertThat(rig.metrics()).contains("{state=\"open\"} 4.0").contains("{state=\"waiting\"} 46.0");
    released.complete(true);
    assertThat(stuck.join()).hasSize(50);
  }

  @Test
  void timeInOurQueueIsNotHeldAgainstTheSite() {
    rig.page(URL);
    rig.set("MAX_FETCHES_PER_HOST", "1", "REQUEST_TIMEOUT_MS", "1500");
    rig.site.on(
        "/page",
        call -> {
          Site.pause(200);
          article("Acme makes pumps.").answer(call);
        });

    assertThat(atOnce(10, n -> rig.read(URL + "?" + n, HOUR)))
        .hasOnlyElementsOfType(Source.WebPage.class);
  }

  @Test
  void aSiteThatOurQueueLeftNoTimeForIsNotCalledSlow() {
    rig.set("MAX_CONCURRENT_FETCHES", "1", "ROBOTS_POLICY", "ignore");
    rig.site.on("/page", held());
    rig.site.on("/silent", Site.Call::hang);
    var first = later(() -> rig.page(URL));
    Site.waitUntil(() -> rig.site.count("/page") == 1);
    var queued =
        later(
            () ->
                rig.sources.read(
                    "http://other.example/silent",
                    Duration.ZERO,
                    Deadline.after(Duration.ofMillis(1500))));
    Site.waitUntil(() -> queued.isDone() || rig.metrics().contains("{state=\"waiting\"} 1.0"));

    released.complete(true);

    first.join();
    assertThat(((Source.Unreadable) queued.join()).failure().code())
        .isEqualTo(ErrorCode.OVERLOADED);
  }

  @Test
  void aCallerWithTimeLeftDoesNotInheritAnothersTimeout() {
    rig.page(URL + "?warm-up");
    rig.site.on("/page", held());
    var hurried = later(() -> rig.sources.read(URL, HOUR, Deadline.after(Duration.ofSeconds(1))));
    Site.waitUntil(() -> rig.site.count("/page") == 1);
    var patient = later(() -> rig.read(URL, HOUR));

    assertThat(hurried.join()).isInstanceOf(Source.Unreadable.class);
    released.complete(true);
    assertThat(patient.join()).isInstanceOf(Source.WebPage.class);
  }

  @Test
  void aCallerInAHurryLeavesASharedFetchAtItsOwnDeadline() {
    rig.site.on("/page", held());
    var patient = later(() -> rig.read(URL, HOUR));
    Site.waitUntil(() -> rig.site.count("/page") == 1);

    Source hurried = rig.sources.read(URL, Duration.ZERO, Deadline.after(Duration.ofMillis(100)));

    assertThat(((Source.Unreadable) hurried).failure().code()).isEqualTo(ErrorCode.TIMEOUT);
    released.complete(true);
    assertThat(patient.join()).isInstanceOf(Source.WebPage.class);
  }

  private Site.Handler held() {
    return call -> {
      Site.waitUntil(released::isDone);
      article("Acme makes pumps.").answer(call);
    };
  }

  private static <T> List<T> atOnce(int count, IntFunction<T> work) {
    return Parallel.map(IntStream.range(0, count).boxed().toList(), work::apply);
  }

  private static <T> CompletableFuture<T> later(Supplier<T> work) {
    return CompletableFuture.supplyAsync(work, Thread::startVirtualThread);
  }
}
