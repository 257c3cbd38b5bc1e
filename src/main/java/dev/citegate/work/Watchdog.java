package dev.citegate.work;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Hangs up at a deadline. A read timeout alone starts afresh with each dripped byte. */
public final class Watchdog implements AutoCloseable {
  private final ScheduledThreadPoolExecutor timer;

  public Watchdog(String name) {
    timer =
        new ScheduledThreadPoolExecutor(
            1,
            Thread.ofPlatform()
                .name("citegate-" + name + "-watchdog")
                .daemon()
                .inheritInheritableThreadLocals(false)
                .factory());
    timer.setRemoveOnCancelPolicy(true);
  }

  /** Cancel the result once the exchange is over. */
  public Future<?> at(Deadline deadline, Runnable hangUp) {
    return timer.schedule(hangUp, deadline.remaining().toNanos(), TimeUnit.NANOSECONDS);
  }

  /** Takes no new deadlines. Its thread ends when the last one has passed or been cancelled. */
  @Override
  public void close() {
    timer.shutdown();
  }
}
