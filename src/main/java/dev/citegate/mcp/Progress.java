package dev.citegate.mcp;

import dev.citegate.work.Share;
import java.time.Duration;
import java.util.Map;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** How far one tool call has come. */
public final class Progress {
  /** Under the 5 s for which Python's HTTP clients wait between bytes by default. */
  public static final Duration PAUSE = Duration.ofSeconds(3);

  private final long startNanos = System.nanoTime();
  private volatile @Nullable IntSupplier judged;

  /** Call it on the job's own thread, as the job starts. */
  public void followCurrentJob() {
    judged = Share.judgedByCurrentJob();
  }

  /** It counts seconds, since the figure must rise each time, and one claim may outlast a pause. */
  public byte[] notification(Object token) {
    long seconds = Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
    return Protocol.bytes(
        Map.of(
            "jsonrpc",
            "2.0",
            "method",
            "notifications/progress",
            "params",
            Map.of("progressToken", token, "progress", seconds, "message", message())));
  }

  private String message() {
    IntSupplier claims = judged;
    if (claims == null) {
      return "Waiting to start.";
    }
    return claims.getAsInt() == 0
        ? "Reading the sources."
        : "Claims judged so far: " + claims.getAsInt() + ".";
  }
}
