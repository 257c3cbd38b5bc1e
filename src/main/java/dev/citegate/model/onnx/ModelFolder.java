package dev.citegate.model.onnx;

import dev.citegate.hash.Sha256;
import dev.citegate.net.JdkRoots;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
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
import java.util.UUID;
import java.util.logging.Logger;
import javax.net.ssl.HttpsURLConnection;

/**
 * Finds model files in a folder, and fetches those that are missing or damaged. A file gets its
 * name only once it is whole and checked, so nodes can share the folder without locks.
 */
final class ModelFolder {
  private static final Logger LOG = Logger.getLogger(ModelFolder.class.getName());
  private static final int CONNECT_TIMEOUT_MS = 10_000;
  private static final int STALL_TIMEOUT_MS = 120_000;
  private static final Duration ABANDONED_AFTER = Duration.ofHours(1);
  private static final long PROGRESS_STEP = 32_000_000;
  private static final long MEGABYTE = 1_000_000;

  private final Path folder;
  private final URI hub;

  ModelFolder(Path folder, URI hub) {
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
    removeAbandoned(directory);
    Path part = directory.resolve(file.name() + "." + UUID.randomUUID() + ".part");
    HttpURLConnection connection = connect(file);
    try {
      if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
        throw new IOException("the hub answered " + connection.getResponseCode());
      }
      LOG.info(
          () ->
              "Downloading %s (%d MB) into %s"
                  .formatted(file.path(), Math.ceilDiv(file.size(), MEGABYTE), folder));
      try (InputStream in = connection.getInputStream();
          OutputStream out = Files.newOutputStream(part)) {
        copy(file, in, out);
      }
      if (!isIntact(part, file)) {
        throw new IOException("the hub sent a file with another SHA-256");
      }
      Files.move(part, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      connection.disconnect();
      Files.deleteIfExists(part);
    }
  }

  /** Unlike the JDK's newer client, this one can time out a body that stalls. */
  private HttpURLConnection connect(ModelFile file) throws IOException {
    URI url =
        URI.create(
            "%s/%s/resolve/%s/%s".formatted(hub, file.repository(), file.revision(), file.name()));
    var connection = (HttpURLConnection) url.toURL().openConnection();
    if (connection instanceof HttpsURLConnection secure) {
      secure.setSSLSocketFactory(JdkRoots.sslContext().getSocketFactory());
    }
    connection.setConnectTimeout(CONNECT_TIMEOUT_MS);
    connection.setReadTimeout(STALL_TIMEOUT_MS);
    return connection;
  }

  private static void copy(ModelFile file, InputStream in, OutputStream out) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long copied = 0;
    for (int count = in.read(buffer);
        count >= 0 && copied <= file.size();
        count = in.read(buffer)) {
      if (Thread.currentThread().isInterrupted()) {
        throw new InterruptedIOException("the service is stopping");
      }
      out.write(buffer, 0, count);
      if ((copied + count) / PROGRESS_STEP > copied / PROGRESS_STEP) {
        LOG.info(
            "Downloading %s: %d%%".formatted(file.path(), 100 * (copied + count) / file.size()));
      }
      copied += count;
    }
  }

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
