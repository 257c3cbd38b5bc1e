package dev.citegate.cli.cache;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.citegate.cli.shell.WholeFile;
import dev.citegate.document.Document;
import dev.citegate.hash.Sha256;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.json.JsonMapper;

/** Values kept in a folder, each under the digest of its key. */
public final class DiskCache {
  /** Without the annotations that shape a reply, a record comes back just as it went in. */
  private static final JsonMapper MAPPER =
      JsonMapper.builder().disable(MapperFeature.USE_ANNOTATIONS).build();

  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  /** Nothing else is ever deleted, whatever folder the user has named. */
  private static final Pattern OUR_NAME =
      Pattern.compile("[0-9a-f]{64}\\.entry|\\.[0-9a-f-]{36}\\.part");

  private static final LoadingCache<Document, String> DIGESTS =
      Caffeine.newBuilder().weakKeys().build(document -> key(document));

  private final @Nullable Path folder;
  private final Consumer<IOException> onFault;
  private final AtomicBoolean failed = new AtomicBoolean();
  private volatile boolean grown;

  /** With no folder it keeps nothing. {@code onFault} hears of the first write that fails. */
  public DiskCache(@Nullable Path folder, Consumer<IOException> onFault) {
    this.folder = folder;
    this.onFault = onFault;
  }

  /** The same only for parts that are the same in JSON. */
  public static String key(@Nullable Object... parts) {
    return Sha256.hex(MAPPER.writeValueAsBytes(Arrays.asList(parts)));
  }

  /** A document's own hash leaves out its title, its dates and all but its main text. */
  public static String digestOf(Document document) {
    return DIGESTS.get(document);
  }

  public boolean isOn() {
    return folder != null;
  }

  public <T> Optional<T> find(String key, Class<T> type) {
    if (folder == null) {
      return Optional.empty();
    }
    Path file = entry(folder, key);
    try {
      Optional<T> value = Optional.ofNullable(MAPPER.readValue(Files.readAllBytes(file), type));
      var unused = file.toFile().setLastModified(System.currentTimeMillis());
      return value;
    } catch (IOException | JacksonException absentOrDamaged) {
      return Optional.empty();
    }
  }

  public void put(String key, Object value) {
    if (folder == null) {
      return;
    }
    try {
      if (!Files.isDirectory(folder)) {
        // It holds words of private drafts and files.
        Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
      }
      WholeFile.write(entry(folder, key), MAPPER.writeValueAsBytes(value));
      grown = true;
    } catch (IOException e) {
      if (!failed.getAndSet(true)) {
        onFault.accept(e);
      }
    }
  }

  public void remove(String key) {
    if (folder != null) {
      var unused = entry(folder, key).toFile().delete();
    }
  }

  /** Drops what has lain unused for a month, and then the least used, down to {@code maxBytes}. */
  public void trim(long maxBytes) {
    if (folder == null || !grown) {
      return;
    }
    record Held(File file, long usedAt) {}
    List<Held> newestFirst;
    try (Stream<Path> files = Files.list(folder)) {
      newestFirst =
          files
              .map(Path::toFile)
              .filter(file -> OUR_NAME.matcher(file.getName()).matches())
              .map(file -> new Held(file, file.lastModified()))
              .sorted(Comparator.comparingLong(Held::usedAt).reversed())
              .toList();
    } catch (IOException | UncheckedIOException gone) {
      return;
    }
    long oldest = System.currentTimeMillis() - KEPT_UNUSED.toMillis();
    long bytes = 0;
    for (Held held : newestFirst) {
      bytes += held.file().length();
      if (bytes > maxBytes || held.usedAt() < oldest) {
        var unused = held.file().delete();
      }
    }
  }

  private static Path entry(Path folder, String key) {
    return folder.resolve(key + ".entry");
  }
}
