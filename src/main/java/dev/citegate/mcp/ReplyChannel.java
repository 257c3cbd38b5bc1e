package dev.citegate.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.gate.WireReply;
import dev.citegate.payment.Purchase;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sends one request's answer. A quick one is plain JSON. A slow one becomes an event stream, whose
 * traffic keeps the client and any proxy from giving up.
 */
final class ReplyChannel implements AutoCloseable {
  static final String EVENT_STREAM = "text/event-stream";

  private static final byte[] EVENT_START = "event: message\ndata: ".getBytes(UTF_8);
  private static final byte[] EVENT_END = "\n\n".getBytes(UTF_8);
  private static final byte[] KEEP_ALIVE = ": working\n\n".getBytes(UTF_8);

  private final HttpServletResponse response;
  private final CountDownLatch answered = new CountDownLatch(1);
  private CompletableFuture<Void> ticks = CompletableFuture.completedFuture(null);
  private volatile boolean streaming;

  ReplyChannel(HttpServletResponse response) {
    this.response = response;
  }

  /** Only a client that gave a {@code token} may be sent progress. Others get comments. */
  void keepAlive(Progress progress, @Nullable Object token) {
    ticks = CompletableFuture.runAsync(() -> tick(progress, token), Thread::startVirtualThread);
  }

  /** {@code purchase} is what the answer holds, if it was paid for. */
  void send(Protocol.Answer answer, @Nullable Purchase purchase) throws IOException {
    close();
    byte[] bytes = streaming ? event(answer.json()) : answer.json();
    if (!streaming) {
      response.setStatus(answer.httpStatus());
      response.setContentType(WireReply.JSON);
      response.setContentLength(bytes.length);
    }
    if (purchase == null) {
      response.getOutputStream().write(bytes);
    } else {
      purchase.deliver(response.getOutputStream(), bytes);
    }
  }

  /** Waits for a write in progress, since an interrupt would close the connection. */
  @Override
  public void close() {
    answered.countDown();
    ticks.join();
  }

  private void tick(Progress progress, @Nullable Object token) {
    try {
      while (!answered.await(Progress.PAUSE.toMillis(), TimeUnit.MILLISECONDS)) {
        if (!streaming) {
          streaming = true;
          response.setContentType(EVENT_STREAM);
          // Or nginx would hold the events back.
          response.setHeader("X-Accel-Buffering", "no");
        }
        response
            .getOutputStream()
            .write(token == null ? KEEP_ALIVE : event(progress.notification(token)));
        response.flushBuffer();
      }
    } catch (IOException | InterruptedException e) {
      // The caller has gone, which the sale finds out for itself.
    }
  }

  private static byte[] event(byte[] json) {
    return ByteBuffer.allocate(EVENT_START.length + json.length + EVENT_END.length)
        .put(EVENT_START)
        .put(json)
        .put(EVENT_END)
        .array();
  }
}
