package dev.citegate.source;

import static dev.citegate.source.SourcesRig.DATABASE;
import static dev.citegate.source.SourcesRig.HOUR;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static dev.citegate.source.SourcesRig.html;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.document.Reference;
import dev.citegate.fetch.Site;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Pages;
import dev.citegate.judge.Stance;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.ops.Metrics;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.SourceReader;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A page's index is kept between jobs exactly as long as the page is. */
class KeptIndexTest {
  private static final String CLAIM = "Acme makes centrifugal pumps.";
  private static final int MIB = 1024 * 1024;

  @AutoClose private static final Judge JUDGE = Judge.open(TestSettings.of().evidence());

  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @Test
  void aCachedPageIsIndexedOnce() {
    assertThat(index(URL)).isSameAs(index(URL));
  }

  @Test
  void soIsOneThatTheSiteConfirms() {
    rig.site.on("/page", Site.text(html(CLAIM), "Cache-Control: no-cache", "ETag: \"1\""));
    Page first = index(URL);
    rig.site.on("/page", call -> call.head(304));

    assertThat(index(URL)).isSameAs(first);
    assertThat(rig.site.count("/page")).isEqualTo(2);
  }

  @Test
  void aPageThatMayNotBeCachedKeepsNoIndex() {
    for (String directive : List.of("no-store", "private", "no-cache")) {
      rig.site.on("/page", Site.text(html(CLAIM), "Cache-Control: " + directive));

      assertThat(keeps(rig.page(URL))).as(directive).isFalse();
    }
  }

  @Test
  void norDoesOneThatTurnsPrivateAsItIsConfirmed() {
    rig.site.on("/page", Site.text(html(CLAIM), "Cache-Control: no-cache", "ETag: \"1\""));
    rig.page(URL);
    rig.site.on("/page", call -> call.head(304, "Cache-Control: private"));

    assertThat(keeps(rig.page(URL))).isFalse();
  }

  @Test
  void nothingIsKeptOrReusedOnceTheCacheIsOff() {
    Page before = index(URL);
    rig.set("CACHE_ENABLED", "false");

    assertThat(index(URL)).isNotSameAs(before);
    assertThat(keeps(rig.page(URL))).isFalse();
  }

  @Test
  void aSuppliedTextNeitherGetsNorReplacesTheIndexOfItsUrl() {
    Page fetched = index(URL);
    var supplied = new Reference(URL, "Acme makes bicycles.", null);

    Page first = index(job(), supplied);

    assertThat(first.contains("pumps")).isFalse();
    assertThat(index(job(), supplied)).isNotSameAs(first);
    assertThat(index(URL)).isSameAs(fetched);
  }

  @Test
  void aPageThatAnotherNodeHasReplacedIsIndexedAnew() {
    Source.WebPage old = rig.page(URL);
    Page oldIndex = index(URL);
    rig.site.on("/page", article("Acme makes bicycles."));
    try (WebSources other = rig.node(new Metrics())) {
      other.read(URL, Duration.ZERO, Pages.ampleTime());
    }

    Page newIndex = index(URL);
    // As a slow job would, that read the page before it changed.
    old.attachment().set(oldIndex, 1);

    assertThat(newIndex.contains("bicycles")).isTrue();
    assertThat(index(URL)).isSameAs(newIndex);
    assertThat(old.attachment().get(Page.class)).isNull();
  }

  @Test
  void theSameTextOnAnotherHostHasItsOwnIndex() {
    rig.site.on("/start", Site.redirect("http://harbour.example/page"));
    assertThat(index("http://site.example/start").isPublishedBy("Harbour")).isTrue();
    assertThat(index(URL).isPublishedBy("Harbour")).isFalse();

    rig.site.on("/start", Site.redirect(URL));
    rig.page("http://site.example/start", Duration.ZERO);

    assertThat(index("http://site.example/start").isPublishedBy("Harbour")).isFalse();
  }

  @Test
  void anIndexGoesWhenItsPageIsForgottenWithdrawnOrExpired() {
    PageCache cache = cacheOf(MIB);
    try (WebSources node = rig.node(cache, new Metrics())) {
      List<Runnable> endings =
          List.of(
              () -> node.forget(URL),
              () -> node.forget(null),
              () -> {
                rig.skip(Duration.ofDays(2));
                cache.sweep();
              },
              () -> {
                rig.site.on("/page", call -> call.head(410));
                node.read(URL, Duration.ZERO, Pages.ampleTime());
              });
      for (Runnable ending : endings) {
        Source.WebPage page = read(node, URL);
        assertThat(keeps(page)).isTrue();

        ending.run();

        assertThat(page.attachment().get(Object.class)).isNull();
        assertThat(keeps(page)).isFalse();
      }
    }
  }

  @Test
  void indexesCountAgainstTheMemoryOfThePages() {
    try (WebSources node = rig.node(cacheOf(MIB), new Metrics())) {
      List<Attachment> all =
          IntStream.range(0, 10).mapToObj(n -> read(node, URL + "?" + n).attachment()).toList();

      all.getFirst().set("too large", MIB / 4 + 1);
      assertThat(all.getFirst().get(String.class)).isNull();

      all.forEach(each -> each.set("an index", MIB / 4));
      assertThat(all).filteredOn(each -> each.get(String.class) != null).hasSize(3);
    }
  }

  @Test
  void twoUrlsOfOneJobNeverShareAnIndex() {
    index(URL);
    SourceReader job = job();

    assertThat(index(job, Reference.to(URL)))
        .isNotSameAs(index(job, Reference.to(URL + "?utm_source=mail")));
  }

  @Test
  void jobsThatShareAnIndexGetWhatEachWouldAlone() {
    List<String> claims = List.of(CLAIM, "Acme makes bicycles.");
    List<Finding> alone = claims.stream().map(claim -> assess(claim, index(URL))).toList();
    assertThat(alone).extracting(Finding::stance).containsExactly(Stance.SUPPORTS, Stance.NEUTRAL);

    Parallel.map(
        IntStream.range(0, 32).boxed().toList(),
        n -> assertThat(assess(claims.get(n % 2), index(URL))).isEqualTo(alone.get(n % 2)));
  }

  private PageCache cacheOf(long heapBytes) {
    return new PageCache(rig::settings, DATABASE, rig.cpu, rig::now, heapBytes);
  }

  private SourceReader job() {
    return new SourceReader(rig.sources, JUDGE, rig.cpu, rig.settings(), HOUR, Pages.ampleTime());
  }

  private Page index(String url) {
    return index(job(), Reference.to(url));
  }

  private Finding assess(String claim, Page page) {
    Quoting quoting = Quoting.full(rig.settings().evidence());
    return JUDGE.assess(Claim.of(claim), List.of(page), quoting, Pages.ampleTime());
  }

  private static Page index(SourceReader job, Reference reference) {
    return ((CitedSource.Read) job.read(reference)).page();
  }

  private static Source.WebPage read(WebSources node, String url) {
    return (Source.WebPage) node.read(url, HOUR, Pages.ampleTime());
  }

  private static boolean keeps(Source.WebPage page) {
    page.attachment().set("an index", 1);
    return page.attachment().get(String.class) != null;
  }
}
