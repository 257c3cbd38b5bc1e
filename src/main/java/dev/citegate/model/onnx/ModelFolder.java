package dev.citegate.model.onnx;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.citegate.hash.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import java.util.logging.Logger;

/**
 * Finds model files in a folder, and fetches those that are missing or damaged. A file gets its
 * name only once it is whole and checked, and nodes that share the folder download in turn.
 */
final class ModelFolder {
  private static final Logger LOG = Logger.getLogger(ModelFolder.class.getName());
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);
  private static final long MEGABYTE = 1_000_000;

  private final Path folder;
  private final Hub hub;

  ModelFolder(Path folder, URI hub) {
    this(folder, new Hub(hub, System::getenv));
  }

  ModelFolder(Path folder, Hub hub) {
    this.folder = folder;
    this.hub = hub;
  }

  Path get(ModelFile file) throws IOException {
    Path path = folder.resolve(file.path());
    boolean present = Files.exists(path);
    if (present && isIntact(path, file)) {
      return path;
    }
    try {
      download(file, path);
      return path;
    } catch (IOException e) {
      throw new IOException(
          "%s %s and could not be downloaded (%s: %s)"
              .formatted(
                  path,
                  present ? "has the wrong SHA-256" : "is missing",
                  e.getClass().getSimpleName(),
                  e.getMessage()),
          e);
    }
  }

  private void download(ModelFile file, Path target) throws IOException {
    Path directory = Objects.requireNonNull(target.getParent());
    // Creating a folder that is a link to one would fail.
    if (!Files.isDirectory(directory)) {
      Files.createDirectories(directory);
    }
    // A process may hold a file's lock only once, so its own threads take turns first.
    synchronized (ModelFolder.class) {
      try (var turn = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE);
          FileLock unused = turn.lock()) {
        if (!Files.exists(target) || !isIntact(target, file)) {
          removeAbandoned(directory);
          Path part = directory.resolve(file.name() + ".partial");
          fill(part, file);
          Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
        }
      } catch (OverlappingFileLockException e) {
        throw new IOException("another deployment is downloading it", e);
      }
    }
  }

  private void fill(Path part, ModelFile file) throws IOException {
    long held = part.toFile().length();
    LOG.info(
        () ->
            "Downloading %s (%d MB) into %s%s"
                .formatted(
                    file.path(),
                    Math.ceilDiv(file.size(), MEGABYTE),
                    folder,
                    held == 0 ? "" : ", from " + 100 * held / file.size() + "%"));
    new Download(hub, file, part).complete();
    if (!isIntact(part, file)) {
      Files.delete(part);
      if (held == 0) {
        throw new IOException("the hub sent a file with another SHA-256");
      }
      // The fault may lie in what was there before.
      fill(part, file);
    }
  }

  /** Graphs that were being built. A download is kept, to go on with. */
  private static void removeAbandoned(Path directory) throws IOException {
    Instant cutoff = Instant.now().minus(ABANDONED_AFTER);
    try (DirectoryStream<Path> parts = Files.newDirectoryStream(directory, "*.part")) {
      for (Path part : parts) {
        // Unlike Files.getLastModifiedTime, this does not fail if another node has just finished.
        if (part.toFile().lastModified() < cutoff.toEpochMilli()) {
          Files.deleteIfExists(part);
        }
      }
    }
  }

  private static boolean isIntact(Path path, ModelFile file) throws IOException {
    return sha256(path).equals(file.sha256());
  }

  static String sha256(Path path) throws IOException {
    MessageDigest digest = Sha256.newDigest();
    Files.copy(path, new DigestOutputStream(OutputStream.nullOutputStream(), digest));
    return HexFormat.of().formatHex(digest.digest());
  }
}
