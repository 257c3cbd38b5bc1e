package dev.citegate.cli.cache;

import dev.citegate.document.Document;
import dev.citegate.extract.Extractor;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.source.Attachment;
import dev.citegate.source.PageStore;
import dev.citegate.source.Snapshot;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Pages on disk. Whoever finds one holds it to the site's own rules, and to today's settings.
 *
 * @param onTrusted hears when each page was fetched that may be used without asking its site
 */
public record KeptPages(DiskCache cache, Consumer<Instant> onTrusted) implements PageStore {
  @Override
  public Optional<Snapshot> find(WebUrl url, Duration maxAge, Deadline deadline) {
    Instant oldest = Instant.now().minus(maxAge);
    Optional<Snapshot> found =
        cache
            .find(key(url), Snapshot.class)
            .filter(kept -> kept.answer().retrievedAt().isAfter(oldest));
    found
        .filter(kept -> kept.isFreshAt(Instant.now()))
        .ifPresent(kept -> onTrusted.accept(kept.answer().retrievedAt()));
    return found;
  }

  @Override
  public void store(WebUrl url, Snapshot snapshot, Deadline deadline) {
    cache.put(key(url), snapshot);
  }

  @Override
  public Attachment attachmentOf(WebUrl url, Document document) {
    return Attachment.NONE;
  }

  @Override
  public void drop(WebUrl url, Deadline deadline) {
    cache.remove(key(url));
  }

  @Override
  public void withdraw(WebUrl url, WebUrl finalUrl, Deadline deadline) {
    drop(url, deadline);
    drop(finalUrl, deadline);
  }

  @Override
  public int forget(WebUrl url) {
    throw new UnsupportedOperationException("Only a server has an operator to ask for this");
  }

  @Override
  public int forgetAll() {
    throw new UnsupportedOperationException("Only a server has an operator to ask for this");
  }

  @Override
  public void sweep() {}

  private static String key(WebUrl url) {
    return DiskCache.key("page", Extractor.VERSION, url.href());
  }
}
