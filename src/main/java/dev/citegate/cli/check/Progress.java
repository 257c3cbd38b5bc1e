package dev.citegate.cli.check;

import dev.citegate.cli.problem.Words;
import dev.citegate.cli.shell.Shell;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.IntSupplier;
import java.util.function.LongSupplier;

/** Tells how far a run has come: on one line of a terminal, or now and then in a log. */
final class Progress implements AutoCloseable {
  private static final Duration BETWEEN_LINES_OF_A_LOG = Duration.ofSeconds(5);
  private static final Duration LONGEST_SILENCE = Duration.ofSeconds(30);
  private static final int STEPS_IN_A_LOG = 20;

  /** The first few end together, one on each core, and are slowed by the start. */
  private static final int FEWEST_TO_TIME = 4;

  private final Shell shell;
  private final int total;
  private final IntSupplier awaitedSources;
  private final LongSupplier nanos;
  private final ScheduledExecutorService ticker =
      Executors.newSingleThreadScheduledExecutor(Thread.ofPlatform().daemon().factory());
  private int done;
  private long toldAt;
  private int toldDone;

  /** Claims that had no kept finding. Only they take time. */
  private int begun;

  private long firstBegunAt;
  private int doneBeforeFirst;

  Progress(Shell shell, int total, IntSupplier awaitedSources, LongSupplier nanos) {
    this.shell = shell;
    this.total = total;
    this.awaitedSources = awaitedSources;
    this.nanos = nanos;
    this.toldAt = nanos.getAsLong();
  }

  void start() {
    var unused = ticker.scheduleWithFixedDelay(this::tell, 1, 1, TimeUnit.SECONDS);
  }

  synchronized void judging() {
    if (begun++ == 0) {
      firstBegunAt = nanos.getAsLong();
      doneBeforeFirst = done;
    }
  }

  synchronized void checked() {
    done++;
  }

  /** For sentences that took no time, and so say nothing of the rest. */
  synchronized void skipped(int sentences) {
    done += sentences;
    doneBeforeFirst += sentences;
  }

  synchronized void tell() {
    Duration silence = Duration.ofNanos(nanos.getAsLong() - toldAt);
    boolean isNews = done > toldDone && (done - toldDone) * STEPS_IN_A_LOG >= total;
    if (ticker.isShutdown()) {
      return;
    } else if (shell.hasStatusLine()) {
      shell.showStatus(status());
    } else if (silence.compareTo(isNews ? BETWEEN_LINES_OF_A_LOG : LONGEST_SILENCE) >= 0) {
      shell.tell(status());
      toldAt = nanos.getAsLong();
      toldDone = done;
    }
  }

  @Override
  public synchronized void close() {
    ticker.shutdownNow();
    shell.clearStatus();
  }

  private String status() {
    int timed = begun == 0 ? 0 : done - doneBeforeFirst;
    int awaited = awaitedSources.getAsInt();
    String left =
        timed < FEWEST_TO_TIME || done == total
            ? ""
            : ", about %s left"
                .formatted(rough((nanos.getAsLong() - firstBegunAt) / timed * (total - done)));
    return "%d of %s%s%s"
        .formatted(
            done,
            Words.count(total, "sentence"),
            left,
            awaited == 0 ? "" : "; waiting for " + Words.count(awaited, "source"));
  }

  private static String rough(long nanos) {
    long seconds = Math.max(1, Duration.ofNanos(nanos).toSeconds());
    return seconds < 100 ? seconds + " s" : Math.round(seconds / 60.0) + " min";
  }
}
