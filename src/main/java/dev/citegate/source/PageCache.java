package dev.citegate.source;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extractor;
import dev.citegate.fetch.url.WebUrl;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.source.shared.BestEffort;
import dev.citegate.store.Database;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.HeapBudget;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/**
 * Documents kept in PostgreSQL for every node. This node also keeps the ones it uses parsed, but
 * serves one only once the database has confirmed it, so what one node drops is gone for all. A
 * fault in finding or storing is only ever a miss.
 */
final class PageCache implements PageStore {
  private static final Logger LOG = Logger.getLogger(PageCache.class.getName());
  private static final int HEAP_BYTES_PER_JSON_BYTE = 3;

  /** So that no attachment can push its own page, or most others, out of memory. */
  private static final int LARGEST_ATTACHMENTS_THAT_FIT = 4;

  private record Parsed(
      String revision,
      Snapshot snapshot,
      int jsonBytes,
      @Nullable Object attached,
      long attachedBytes) {
    Parsed(CachedPage row, Snapshot snapshot) {
      this(row.revision, snapshot, row.bytes, null, 0);
    }

    Parsed with(Object value, long heapBytes) {
      return new Parsed(revision, snapshot, jsonBytes, value, heapBytes);
    }

    /** Its content hash would not do, since that leaves out the title and all but the main text. */
    @SuppressWarnings("ReferenceEquality")
    boolean isOf(Document document) {
      return snapshot.document() == document;
    }

    int heapBytes() {
      return Math.clamp(
          (long) HEAP_BYTES_PER_JSON_BYTE * jsonBytes + attachedBytes, 0, Integer.MAX_VALUE);
    }
  }

  private final Supplier<Settings> settings;
  private final CacheTable table;
  private final CpuPool cpu;
  private final InstantSource clock;
  private final long largestAttachment;
  private final Cache<String, Parsed> parsed;
  private final BestEffort statements = new BestEffort("The cache");

  PageCache(Supplier<Settings> settings, Database database, CpuPool cpu, InstantSource clock) {
    this(settings, database, cpu, clock, Runtime.getRuntime().maxMemory() / 8);
  }

  /** {@code heapBytes} bounds the parsed documents and their attachments together. */
  PageCache(
      Supplier<Settings> settings,
      Database database,
      CpuPool cpu,
      InstantSource clock,
      long heapBytes) {
    this.settings = settings;
    this.table = new CacheTable(database);
    this.cpu = cpu;
    this.clock = clock;
    this.largestAttachment = heapBytes / LARGEST_ATTACHMENTS_THAT_FIT;
    this.parsed =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(heapBytes)
            .weigher((String key, Parsed value) -> value.heapBytes())
            .build();
  }

  @Override
  public Optional<Snapshot> find(WebUrl url, Duration maxAge, Deadline deadline) {
    String key = key(url);
    Duration ttl = settings.get().cache().ttl();
    Instant oldest = clock.instant().minus(maxAge.compareTo(ttl) < 0 ? maxAge : ttl);
    return lookUp(deadline, () -> table.revision(key, oldest))
        .flatMap(revision -> held(key, revision).or(() -> load(key, oldest, deadline)));
  }

  @Override
  public void store(WebUrl url, Snapshot snapshot, Deadline deadline) {
    Settings.Cache bounds = settings.get().cache();
    Optional<byte[]> content =
        convert(deadline, () -> Json.MAPPER.writeValueAsBytes(snapshot))
            .filter(json -> json.length <= bounds.maxBytes());
    if (content.isEmpty()) {
      drop(url, deadline);
      return;
    }
    Source.Answer answer = snapshot.answer();
    var row =
        new CachedPage(
            key(url),
            Sha256.hex(url.href()),
            Sha256.hex(answer.finalUrl()),
            answer.retrievedAt(),
            content.get());
    if (statements.attempt(deadline, () -> table.put(row, bounds)).isPresent()) {
      parsed.put(row.cacheKey, new Parsed(row, snapshot));
    }
  }

  @Override
  public Attachment attachmentOf(WebUrl url, Document document) {
    String key = key(url);
    return new Attachment() {
      @Override
      public <T> @Nullable T get(Class<T> type) {
        Parsed held = parsed.getIfPresent(key);
        return held != null && held.isOf(document) && type.isInstance(held.attached())
            ? type.cast(held.attached())
            : null;
      }

      @Override
      public void set(Object value, long heapBytes) {
        if (heapBytes <= largestAttachment) {
          parsed
              .asMap()
              .computeIfPresent(
                  key, (unused, held) -> held.isOf(document) ? held.with(value, heapBytes) : held);
        }
      }
    };
  }

  @Override
  public void drop(WebUrl url, Deadline deadline) {
    parsed.invalidate(key(url));
    var unused = statements.attempt(deadline, () -> table.remove(key(url)));
  }

  @Override
  public void withdraw(WebUrl url, WebUrl finalUrl, Deadline deadline) {
    parsed.invalidate(key(url));
    var unused =
        statements.attempt(deadline, () -> table.remove(key(url), Sha256.hex(finalUrl.href())));
  }

  @Override
  public int forget(WebUrl url) {
    parsed.invalidate(key(url));
    return table.removeUrl(Sha256.hex(url.href()));
  }

  @Override
  public int forgetAll() {
    parsed.invalidateAll();
    return table.removeAll();
  }

  @Override
  public void sweep() {
    try {
      Settings.Cache bounds = settings.get().cache();
      Instant expiry = clock.instant().minus(bounds.ttl());
      parsed
          .asMap()
          .values()
          .removeIf(old -> !old.snapshot().answer().retrievedAt().isAfter(expiry));
      table.sweep(expiry, bounds);
    } catch (RuntimeException e) {
      LOG.warning("The cache could not be swept: " + BestEffort.describe(e));
    }
  }

  private Optional<Snapshot> held(String key, String revision) {
    return Optional.ofNullable(parsed.getIfPresent(key))
        .filter(held -> held.revision().equals(revision))
        .map(Parsed::snapshot);
  }

  /** The row may have been replaced since its revision was read, so its age is asked for again. */
  private Optional<Snapshot> load(String key, Instant oldest, Deadline deadline) {
    return lookUp(deadline, () -> table.find(key, oldest))
        .flatMap(
            row -> {
              HeapBudget.makeRoom((long) HEAP_BYTES_PER_JSON_BYTE * row.bytes, deadline);
              return convert(deadline, () -> parse(row));
            });
  }

  private Snapshot parse(CachedPage row) {
    Snapshot snapshot = Json.MAPPER.readValue(row.content, Snapshot.class);
    parsed.put(row.cacheKey, new Parsed(row, snapshot));
    return snapshot;
  }

  private <T> Optional<T> convert(Deadline deadline, Supplier<T> conversion) {
    try {
      return Optional.of(cpu.call(deadline, conversion));
    } catch (Failure busyOrLate) {
      return Optional.empty();
    } catch (JacksonException e) {
      LOG.warning("A cached page could not be converted: " + e.getClass().getSimpleName());
      return Optional.empty();
    }
  }

  private <T> Optional<T> lookUp(Deadline deadline, Supplier<Optional<T>> query) {
    return statements.attempt(deadline, query).orElse(Optional.empty());
  }

  private static String key(WebUrl url) {
    return Sha256.hex(Extractor.VERSION + " " + url.href());
  }
}
