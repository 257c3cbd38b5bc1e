package dev.citegate.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.fetch.body.BodyLimit;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A fetcher on a fake internet. After each test it checks that nothing is still held. */
final class FetcherRig implements AfterEachCallback {
  static final String URL = "http://site.example/";

  final Site site;
  final FakeInternet internet;
  final Fetcher fetcher;
  private final CpuPool cpu = new CpuPool(2, 100);
  private volatile Settings settings = TestSettings.of();

  FetcherRig() {
    this(new Site());
  }

  FetcherRig(Site site) {
    this.site = site;
    internet = new FakeInternet(site);
    fetcher = new Fetcher(() -> settings, internet, cpu);
  }

  void set(String... namesAndValues) {
    settings = TestSettings.of(namesAndValues);
  }

  Visit visit() {
    return new Visit(settings.fetch().requestTimeout(), Deadline.after(Duration.ofSeconds(30)));
  }

  SiteReply get(Target target) {
    return fetcher.get(target, visit(), BodyLimit.of(settings.fetch()));
  }

  byte[] bytes(String url) {
    try (SiteReply reply = get(fetcher.locate(WebUrl.parse(url), visit()))) {
      return reply.body();
    }
  }

  String text(String url) {
    return new String(bytes(url), UTF_8);
  }

  Failure failure(String url) {
    return assertThrows(Failure.class, () -> bytes(url));
  }

  @Override
  public void afterEach(ExtensionContext context) throws IOException {
    try (site;
        fetcher;
        cpu) {
      assertThat(internet.openSockets()).as("open sockets").isZero();
      assertThat(fetcher.connections().values()).as("slots").containsOnly(0);
      assertThat(fetcher.bytesHeld()).as("bytes held").isZero();
      Site.waitUntil(() -> site.openConnections() == 0);
    }
  }
}
