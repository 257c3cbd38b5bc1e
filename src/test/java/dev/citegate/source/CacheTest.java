package dev.citegate.source;

import static dev.citegate.error.ErrorCode.BLOCKED_URL;
import static dev.citegate.error.ErrorCode.INVALID_URL;
import static dev.citegate.error.ErrorCode.REDIRECT_LIMIT;
import static dev.citegate.error.ErrorCode.RESPONSE_TOO_LARGE;
import static dev.citegate.source.SourcesRig.DATABASE;
import static dev.citegate.source.SourcesRig.HOUR;
import static dev.citegate.source.SourcesRig.URL;
import static dev.citegate.source.SourcesRig.article;
import static dev.citegate.source.SourcesRig.codes;
import static dev.citegate.source.SourcesRig.html;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.error.Failure;
import dev.citegate.fetch.Site;
import dev.citegate.ops.Metrics;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CacheTest {
  @RegisterExtension final SourcesRig rig = new SourcesRig();

  @Test
  void aHitKeepsItsTrueTimeAndSaysThatItIsOne() {
    Source.WebPage fresh = rig.page(URL);
    rig.skip(Duration.ofMinutes(10));
    Source.WebPage hit = rig.page(URL);

    assertThat(fresh.fromCache()).isFalse();
    assertThat(codes(fresh)).doesNotContain("SERVED_FROM_CACHE");
    assertThat(hit.fromCache()).isTrue();
    assertThat(codes(hit)).contains("SERVED_FROM_CACHE");
    assertThat(hit.answer()).isEqualTo(fresh.answer());
    assertThat(rig.site.count("/page")).isOne();
    assertThat(rig.metrics())
        .contains("cache_lookups_total{result=\"hit\"} 1.0")
        .contains("cache_lookups_total{result=\"miss\"} 1.0")
        .contains("fetches_total{outcome=\"ok\"} 1.0");
  }

  @Test
  void aHitWritesNothingParsesNothingAndAsksNoDns() {
    Source.WebPage fresh = rig.page(URL);
    Object written = query("select xmin::text || xmax::text from cached_page");
    rig.internet.lookups.clear();

    assertThat(rig.page(URL).document()).isSameAs(fresh.document());
    assertThat(query("select xmin::text || xmax::text from cached_page")).isEqualTo(written);
    assertThat(rig.internet.lookups).isEmpty();
  }

  @Test
  void anotherNodeGetsTheSameDocumentHoweverOddItsText() {
    String odd = "{\"@type\":\"Article\",\"name\":\"a\\u0000b\\ud800c\",\"n\":1.50}";
    String deep = "{\"a\":".repeat(62) + "1" + "}".repeat(62);
    String script = "<script type=application/ld+json>%s</script>";
    rig.site.on(
        "/page",
        article("Pumps \0 and 🙂 cost 5 €." + script.formatted(odd) + script.formatted(deep)));
    Source.WebPage fresh = rig.page(URL);

    try (WebSources other = rig.node(new Metrics())) {
      Source.WebPage hit = read(other);

      assertThat(hit.fromCache()).isTrue();
      assertThat(hit.document()).isEqualTo(fresh.document());
      assertThat(hit.answer()).isEqualTo(fresh.answer());
      assertThat(read(other).document()).isSameAs(hit.document());
    }
  }

  @Test
  void whatOneNodeReplacesOrDropsIsGoneForAll() {
    try (WebSources other = rig.node(new Metrics())) {
      read(other);
      rig.site.on("/page", article("Acme now makes valves."));
      rig.page(URL, Duration.ZERO);

      assertThat(read(other).document().bodyText()).contains("valves");
      rig.sources.forget(URL);
      assertThat(read(other).fromCache()).isFalse();
    }
  }

  @Test
  void aCopyOlderThanTheCallerOrTheLifetimeAllowsIsInvisible() {
    rig.page(URL);
    assertThat(rig.page(URL, Duration.ZERO).fromCache()).isFalse();

    rig.skip(Duration.ofMinutes(2));
    assertThat(rig.page(URL, Duration.ofMinutes(3)).fromCache()).isTrue();
    assertThat(rig.page(URL, Duration.ofMinutes(1)).fromCache()).isFalse();

    rig.skip(Duration.ofMinutes(2));
    rig.set("CACHE_TTL_SECONDS", "60");
    assertThat(rig.page(URL, HOUR).fromCache()).isFalse();
  }

  @Test
  void aFailedFetchNeitherFallsBackToAnOldCopyNorIsKept() {
    rig.page(URL);
    rig.skip(HOUR.multipliedBy(2));
    rig.site.on("/page", call -> call.head(500));
    rig.unreadable(URL);

    rig.site.on("/page", article("Acme is back."));
    assertThat(rig.page(URL).document().bodyText()).contains("back");
  }

  @Test
  void aPageThatIsGoneOrNowSaysNoStoreLosesItsCopy() {
    for (Site.Handler change :
        List.<Site.Handler>of(
            call -> call.head(410),
            Site.text(html("Acme is private."), "Cache-Control: private, No-Store"))) {
      rig.site.on("/page", article("Acme makes pumps."));
      rig.page(URL);
      rig.site.on("/page", change);

      rig.read(URL, Duration.ZERO);

      assertThat(query("select count(*) from cached_page")).isEqualTo(0L);
    }
  }

  @Test
  void aDisabledCacheIsNeitherReadNorWritten() {
    rig.page(URL);
    rig.set("CACHE_ENABLED", "false");

    assertThat(rig.page(URL).fromCache()).isFalse();
    rig.page(URL + "?other");
    assertThat(query("select count(*) from cached_page")).isEqualTo(1L);
  }

  @Test
  void withNoDatabaseEveryReadIsAGuardedFetch() {
    rig.internet.name("inner.example", "10.0.0.1");
    try (WebSources alone = rig.node(PageStore.NONE, new Metrics())) {
      read(alone);

      assertThat(read(alone).fromCache()).isFalse();
      assertThat(query("select count(*) from cached_page")).isEqualTo(0L);
      assertThat(alone.read("http://inner.example/", HOUR, Deadline.after(HOUR)))
          .isInstanceOfSatisfying(
              Source.Unreadable.class,
              source -> assertThat(source.failure().code()).isEqualTo(BLOCKED_URL));
    }
  }

  @Test
  void oneCallersParametersAreNeverQuotedToAnother() {
    rig.site.on("/page", call -> article("You asked for " + call.target()).answer(call));

    rig.page(URL + "?utm_source=planted&id=1&fbclid=planted#planted");
    Source.WebPage same = rig.page(URL + "?id=1");
    Source.WebPage other = rig.page(URL + "?id=2");

    assertThat(same.fromCache()).isTrue();
    assertThat(same.document().bodyText()).contains("id=1").doesNotContain("planted");
    assertThat(other.fromCache()).isFalse();
    assertThat(rig.site.targets()).containsExactly("/robots.txt", "/page?id=1", "/page?id=2");
  }

  @Test
  void aCopyCannotSlipPastSettingsThatAreNowStricter() {
    rig.site.on("/start", Site.redirect("http://far.example:8080/page"));
    rig.site.on("/page", article("Acme makes pumps. ".repeat(100)));
    rig.internet.name("far.example", "151.101.1.1");
    String start = "http://site.example/start";
    String ports = "ALLOWED_PORTS";
    rig.set(ports, "80,8080");
    rig.page(start);

    rig.set(ports, "8080");
    assertThat(rig.unreadable(start).failure().code()).isEqualTo(BLOCKED_URL);
    rig.set(ports, "80");
    assertThat(rig.unreadable(start).failure().code()).isEqualTo(BLOCKED_URL);
    rig.set(ports, "80,8080", "FETCH_DENY_CIDRS", "151.101.0.0/16");
    assertThat(rig.unreadable(start).failure().code()).isEqualTo(BLOCKED_URL);
    rig.set(ports, "80,8080", "MAX_REDIRECTS", "0");
    assertThat(rig.unreadable(start).failure().code()).isEqualTo(REDIRECT_LIMIT);
    rig.set(ports, "80,8080", "MAX_RESPONSE_BYTES", "1024");
    assertThat(rig.unreadable(start).failure().code()).isEqualTo(RESPONSE_TOO_LARGE);
    rig.set(ports, "80,8080");
    assertThat(rig.page(start).fromCache()).isTrue();
  }

  @Test
  void theOldestEntriesMakeWay() {
    rig.set("CACHE_MAX_ENTRIES", "3");
    fill(5);

    assertThat(query("select count(*) from cached_page")).isEqualTo(3L);
    assertThat(Parallel.map(List.of(2, 3, 4), n -> rig.page(URL + "?" + n).fromCache()))
        .containsOnly(true);
  }

  @Test
  void bytesAreBoundedAndAPageLargerThanTheCacheEvictsNothing() {
    fill(1);
    long pageBytes = (Long) query("select bytes from cache_total");
    rig.set("CACHE_MAX_BYTES", String.valueOf(pageBytes * 5 / 2));
    fill(5);
    rig.site.on("/large", article("Acme makes pumps. ".repeat(1000)));
    rig.page("http://site.example/large");

    assertThat(query("select count(*) from cached_page")).isEqualTo(2L);
    assertThat(rig.page(URL + "?3").fromCache()).isTrue();
  }

  @Test
  void theTotalsStayTrueUnderConcurrentWritersAndAnOperatorsOwnSql() {
    String drift =
        "select (entries - (select count(*) from cached_page))"
            + " + (bytes - (select coalesce(sum(bytes), 0) from cached_page)) from cache_total";
    rig.set("CACHE_MAX_ENTRIES", "7");

    Parallel.map(
        IntStream.range(0, 60).boxed().toList(),
        n ->
            n % 10 == 0
                ? rig.sources.forget(URL + "?" + n % 13)
                : rig.page(URL + "?" + n % 13, Duration.ZERO));

    assertThat((Long) query("select count(*) from cached_page")).isBetween(1L, 7L);
    assertThat(query(drift)).isEqualTo(0L);
    update("truncate cached_page");
    assertThat(query(drift)).isEqualTo(0L);
  }

  @Test
  void theSweepDeletesExpiredRowsAndAppliesLoweredBounds() {
    var cache = new PageCache(rig::settings, DATABASE, rig.cpu, rig::now);
    fill(4);
    rig.set("CACHE_MAX_ENTRIES", "2");
    cache.sweep();
    assertThat(query("select count(*) from cached_page")).isEqualTo(2L);

    rig.skip(Duration.ofHours(25));
    cache.sweep();
    assertThat(query("select count(*) from cached_page")).isEqualTo(0L);
  }

  @Test
  void forgettingAUrlAlsoDropsTheCopiesThatRedirectsLedTo() {
    rig.site.on("/start", Site.redirect("/page"));
    rig.page("http://site.example/start");
    rig.page(URL);
    rig.page(URL + "?other");

    assertThat(rig.sources.forget(" HTTP://Site.Example:80/page?utm_medium=mail#top")).isEqualTo(2);
    assertThat(rig.sources.forget(URL)).isZero();
    assertThat(rig.sources.forget(null)).isOne();
    assertThat(assertThrows(Failure.class, () -> rig.sources.forget("page")).code())
        .isEqualTo(INVALID_URL);
  }

  @Test
  void aDamagedRowIsFetchedAgainAndReplaced() {
    rig.page(URL);
    update("update cached_page set revision = 'other', content = '{\"answer\":'");

    assertThat(rig.page(URL).fromCache()).isFalse();
    assertThat(rig.page(URL).fromCache()).isTrue();
  }

  @Test
  void aBrokenTableCostsAFetchAndNotTheRequest() {
    rig.page(URL);
    update("alter table cached_page rename to elsewhere");
    try {
      assertThat(rig.page(URL).fromCache()).isFalse();
    } finally {
      update("alter table elsewhere rename to cached_page");
    }
  }

  @Test
  void aLockedTableCostsAFetchAndNotTheRequest() {
    rig.page(URL);

    Source source =
        DATABASE.transaction(
            db -> {
              db.createNativeQuery("lock table cached_page").executeUpdate();
              return rig.sources.read(URL, HOUR, Deadline.after(Duration.ofSeconds(6)));
            });

    assertThat(source)
        .isInstanceOfSatisfying(
            Source.WebPage.class, page -> assertThat(page.fromCache()).isFalse());
  }

  private void fill(int pages) {
    for (int n = 0; n < pages; n++) {
      rig.skip(Duration.ofSeconds(1));
      rig.page(URL + "?" + n);
    }
  }

  private static Source.WebPage read(WebSources node) {
    return (Source.WebPage) node.read(URL, HOUR, Deadline.after(Duration.ofSeconds(30)));
  }

  private static Object query(String sql) {
    return DATABASE.query(db -> db.createNativeQuery(sql).getSingleResult());
  }

  private static void update(String sql) {
    DATABASE.transaction(db -> db.createNativeQuery(sql).executeUpdate());
  }
}
