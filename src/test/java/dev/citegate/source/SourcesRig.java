package dev.citegate.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.config.Settings;
import dev.citegate.error.Warning;
import dev.citegate.fetch.FakeInternet;
import dev.citegate.fetch.Patience;
import dev.citegate.fetch.Site;
import dev.citegate.fetch.pace.Turns;
import dev.citegate.ops.Metrics;
import dev.citegate.source.shared.TurnTable;
import dev.citegate.store.Database;
import dev.citegate.testing.TestPostgres;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** The real sources and a real database, on a fake internet and a clock that tests can move. */
final class SourcesRig implements AfterEachCallback {
  static final String URL = "http://site.example/page";
  static final Duration HOUR = Duration.ofHours(1);
  static final Database DATABASE = TestPostgres.open();

  final Site site = new Site();
  final FakeInternet internet = new FakeInternet(site);
  final CpuPool cpu = new CpuPool(2, 200);
  private final Metrics metrics = new Metrics();
  private final AtomicLong skippedSeconds = new AtomicLong();
  private volatile Settings settings = TestSettings.of();
  final WebSources sources = node(metrics);

  SourcesRig() {
    sources.forget(null);
    DATABASE.transaction(db -> db.createNativeQuery("delete from host_turn").executeUpdate());
    site.on("/page", article("Acme makes centrifugal pumps."));
  }

  static Site.Handler article(String sentence) {
    return Site.text(html(sentence), "Content-Type: text/html; charset=utf-8");
  }

  static String html(String sentence) {
    return "<!doctype html><title>Acme</title><main><h1>Products</h1><p>"
        + sentence
        + "</p><p>The company was founded in 1952, and employs two hundred people in Leeds.</p></main>";
  }

  static List<String> codes(Source.WebPage page) {
    return page.warnings().stream().map(Warning::code).toList();
  }

  /** Another server on the same database. */
  WebSources node(Metrics itsMetrics) {
    return node(new PageCache(this::settings, DATABASE, cpu, this::now), itsMetrics);
  }

  WebSources node(PageStore store, Metrics itsMetrics) {
    return node(store, new TurnTable(DATABASE), Patience.BRIEF, itsMetrics);
  }

  WebSources node(PageStore store, Turns turns, Patience patience, Metrics itsMetrics) {
    return new WebSources(
        this::settings, store, turns, patience, cpu, itsMetrics, internet, this::now);
  }

  Settings settings() {
    return settings;
  }

  void set(String... namesAndValues) {
    settings = TestSettings.of(namesAndValues);
  }

  Instant now() {
    return Instant.now().plusSeconds(skippedSeconds.get());
  }

  void skip(Duration time) {
    skippedSeconds.addAndGet(time.toSeconds());
  }

  Source read(String url, Duration maxAge) {
    return sources.read(url, maxAge, Deadline.after(Duration.ofSeconds(30)));
  }

  Source.WebPage page(String url) {
    return page(url, HOUR);
  }

  Source.WebPage page(String url, Duration maxAge) {
    Source source = read(url, maxAge);
    assertThat(source).isInstanceOf(Source.WebPage.class);
    return (Source.WebPage) source;
  }

  Source.Unreadable unreadable(String url) {
    Source source = read(url, HOUR);
    assertThat(source).isInstanceOf(Source.Unreadable.class);
    return (Source.Unreadable) source;
  }

  String metrics() {
    try {
      var text = new ByteArrayOutputStream();
      metrics.writeTo(text);
      return text.toString(UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    try (site;
        sources;
        cpu) {
      assertThat(internet.openSockets()).as("open sockets").isZero();
      assertThat(metrics())
          .contains("citegate_fetch_connections{state=\"open\"} 0.0")
          .contains("citegate_fetch_bytes{state=\"held\"} 0.0");
    }
  }
}
