package dev.citegate.work;

import static java.util.logging.Level.WARNING;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;

/**
 * Upkeep that repeats until closed. Each task has its own thread, so a stuck one delays no other.
 */
public final class Background implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Background.class.getName());
  private static final Duration STOP_WAIT = Duration.ofSeconds(5);

  private final List<Thread> threads = new ArrayList<>();
  private volatile boolean closed;

  /** Runs {@code task} now, and again {@code pause} after each run. */
  public void every(String name, Duration pause, Runnable task) {
    threads.add(
        Thread.ofPlatform()
            .name("citegate-" + name)
            .daemon()
            .start(() -> repeat(name, pause, task)));
  }

  @Override
  public void close() {
    closed = true;
    threads.forEach(Thread::interrupt);
    Deadline deadline = Deadline.after(STOP_WAIT);
    try {
      for (Thread thread : threads) {
        thread.join(deadline.remaining());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void repeat(String name, Duration pause, Runnable task) {
    boolean failing = false;
    while (!closed) {
      try {
        task.run();
        failing = false;
      } catch (RuntimeException | OutOfMemoryError e) {
        if (!failing && !closed) {
          LOG.log(WARNING, "The background task " + name + " failed, and will keep trying", e);
        }
        failing = true;
      }
      try {
        Thread.sleep(pause);
      } catch (InterruptedException e) {
        return;
      }
    }
  }
}
