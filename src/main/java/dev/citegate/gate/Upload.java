package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Arguments;
import dev.citegate.work.Deadline;
import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Collects one request's body, within bounds of size and time. It never blocks on the socket, since
 * a blocked read cannot be cut short and takes file descriptors of its own.
 */
final class Upload implements ReadListener, AutoCloseable {
  /** What the server holds for an open request, so that silent ones are bounded too. */
  private static final int OVERHEAD_BYTES = 16 * 1024;

  private final Duration timeout;
  private final Deadline deadline;
  private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
  private final ServletInputStream in;
  private final long declaredLength;
  private final BodyBudget.Charge charge;
  private ByteArrayOutputStream received = new ByteArrayOutputStream();

  private Upload(HttpServletRequest request, BodyBudget budget, Duration timeout)
      throws IOException {
    this.timeout = timeout;
    deadline = Deadline.after(timeout);
    in = request.getInputStream();
    declaredLength = request.getContentLengthLong();
    charge = budget.open(whole::completeExceptionally);
  }

  /** Call it on the server's thread, once the request is asynchronous. */
  static Upload begin(HttpServletRequest request, BodyBudget budget, Duration timeout)
      throws IOException {
    var upload = new Upload(request, budget, timeout);
    upload.start();
    return upload;
  }

  /** Waits for the body, and returns whether it came. If not, {@link #bytes} says why. */
  boolean awaitWhole() {
    try {
      if (deadline.poll(whole) == null) {
        fail(Arguments.invalid("body", "took more than " + timeout.toSeconds() + " s to arrive"));
      }
    } catch (Failure failure) {
      fail(failure);
    }
    stopReading();
    return !whole.isCompletedExceptionally();
  }

  byte[] bytes() {
    return deadline.await(whole);
  }

  /** Counts memory that is made from the body against the same budget. */
  void charge(long bytes) {
    charge.add(bytes);
  }

  @Override
  public synchronized void onDataAvailable() {
    try {
      // Asking after the last byte would make Payara call back once the request has ended.
      while (!whole.isDone() && received.size() != declaredLength && in.isReady()) {
        readAvailable();
      }
    } catch (IOException | Failure e) {
      onError(e);
    }
  }

  @Override
  public synchronized void onAllDataRead() {
    if (!whole.isDone()) {
      charge.arrived();
      whole.complete(received.toByteArray());
    }
  }

  @Override
  public void onError(Throwable fault) {
    fail(
        fault instanceof Failure failure
            ? failure
            : Arguments.invalid("body", "did not arrive whole"));
  }

  @Override
  public void close() {
    charge.close();
  }

  private synchronized void start() {
    try {
      if (declaredLength > RequestBody.MAX_BYTES) {
        throw tooLarge();
      }
      charge.add(OVERHEAD_BYTES);
      readAvailable();
      // Most bodies come with their headers.
      if (in.isFinished()) {
        onAllDataRead();
      } else {
        in.setReadListener(this);
      }
    } catch (IOException | Failure e) {
      onError(e);
    }
  }

  private void readAvailable() throws IOException {
    int length = in.available();
    if (received.size() + length > RequestBody.MAX_BYTES) {
      throw tooLarge();
    }
    if (length > 0) {
      charge.add(length);
      var arrived = new byte[length];
      received.write(arrived, 0, in.read(arrived));
    }
  }

  /** Waits out a read in progress: the server reuses the stream for another request. */
  private synchronized void stopReading() {
    received = new ByteArrayOutputStream(0);
  }

  private void fail(Failure failure) {
    whole.completeExceptionally(failure);
  }

  private static Failure tooLarge() {
    var issue =
        new Arguments.Issue("body", "must be at most " + RequestBody.MAX_BYTES / 1024 + " KiB");
    return new Failure(ErrorCode.REQUEST_TOO_LARGE, "body " + issue.message() + ".")
        .withDetails(Map.of("issues", List.of(issue)));
  }
}
