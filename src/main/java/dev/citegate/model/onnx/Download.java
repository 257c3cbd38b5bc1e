package dev.citegate.model.onnx;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.logging.Logger;

/** Fills {@code part} with a file of the hub, going on from whatever an earlier try left in it. */
record Download(Hub hub, ModelFile file, Path part) {
  private static final Logger LOG = Logger.getLogger(Download.class.getName());
  private static final int MOST_WAITS = 6;
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
  private static final long PROGRESS_STEP = 32_000_000;

  /** It tries again for as long as each try gets further than any before it. */
  void complete() throws IOException {
    int waits = 0;
    for (long furthest = held(); furthest < file.size(); furthest = Math.max(furthest, held())) {
      Duration wait = Duration.ZERO;
      try (Hub.Reply reply = hub.get(file, held())) {
        if (reply.status() == 200 || reply.status() == 206) {
          receive(reply, furthest);
        } else {
          wait = waitAfter(reply, waits++);
        }
      }
      sleep(wait);
    }
  }

  private void receive(Hub.Reply reply, long furthest) throws IOException {
    try (OutputStream out =
        Files.newOutputStream(part, CREATE, reply.status() == 206 ? APPEND : TRUNCATE_EXISTING)) {
      copy(reply.body(), out);
    } catch (IOException e) {
      if (held() <= furthest || Thread.currentThread().isInterrupted()) {
        throw e;
      }
      LOG.info(() -> "The download of " + file.path() + " broke off, and goes on from there");
    }
    if (held() <= furthest) {
      throw new IOException("the hub sent only a part of the file");
    }
  }

  private void copy(InputStream in, OutputStream out) throws IOException {
    byte[] buffer = new byte[1 << 16];
    long copied = held();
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

  private static Duration waitAfter(Hub.Reply reply, int earlierWaits) throws IOException {
    Duration asked = reply.retryAfter();
    Duration wait = Objects.requireNonNullElse(asked, Duration.ofSeconds(2L << earlierWaits));
    boolean busy = reply.status() == 429 || (reply.status() == 503 && asked != null);
    if (!busy || earlierWaits == MOST_WAITS || wait.compareTo(LONGEST_WAIT) > 0) {
      throw new IOException(
          "the hub answered "
              + reply.status()
              + switch (reply.status()) {
                case 401, 403 -> "; check HF_TOKEN";
                case 407 -> "; check the user and password in HTTPS_PROXY";
                case 429 -> "; try later, or set HF_TOKEN for a higher limit";
                default -> "";
              });
    }
    LOG.info(() -> "The hub is busy; asking again in " + Math.max(0, wait.toSeconds()) + " s");
    return wait;
  }

  private static void sleep(Duration wait) throws InterruptedIOException {
    try {
      Thread.sleep(wait);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the service is stopping");
    }
  }

  private long held() {
    return part.toFile().length();
  }
}
