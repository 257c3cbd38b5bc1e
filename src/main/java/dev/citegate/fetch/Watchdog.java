package dev.citegate.fetch;

import dev.citegate.work.Deadline;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Closes sockets at their deadlines. A read timeout alone starts afresh with each dripped byte. */
final class Watchdog implements AutoCloseable {
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(
          1,
          Thread.ofPlatform()
              .name("citegate-fetch-watchdog")
              .daemon()
              .inheritInheritableThreadLocals(false)
              .factory());

  Watchdog() {
    timer.setRemoveOnCancelPolicy(true);
  }

  Future<?> closeAt(Deadline deadline, Line line) {
    return timer.schedule(line::close, deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Takes no new lines. Its thread ends when the last open one has. */
  @Override
  public void close() {
    timer.shutdown();
  }
}
