package dev.citegate.work;

import dev.citegate.ops.RequestId;
import java.time.Duration;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Runs parsing and models on a few platform threads. Virtual threads are never preempted, so long
 * computations on them would hold up every waiting sale and its lease.
 */
public final class CpuPool implements AutoCloseable {
  private static final int AVERAGED_TASKS = 16;

  private final ThreadPoolExecutor threads;
  private final AtomicLong typicalNanos = new AtomicLong();

  public CpuPool(int size, int queueLength) {
    threads =
        new ThreadPoolExecutor(
            size,
            size,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(queueLength),
            Thread.ofPlatform()
                .name("citegate-cpu-", 1)
                .daemon()
                .inheritInheritableThreadLocals(false)
                .factory());
  }

  /**
   * Fails with {@code OVERLOADED} if its turn would come too late, and {@code TIMEOUT} at the
   * deadline.
   */
  public <T> T call(Deadline deadline, Supplier<T> work) {
    deadline.check();
    if (backlog().compareTo(deadline.remaining()) > 0) {
      throw Slots.overloaded();
    }
    var task = new FutureTask<T>(RequestId.carriedInto(() -> timed(work)));
    try {
      threads.execute(task);
      T result = deadline.poll(task);
      if (result == null && threads.remove(task)) {
        // It never ran, which is our fault and not its input's.
        throw Slots.overloaded();
      }
      return result != null ? result : deadline.await(task);
    } catch (RejectedExecutionException e) {
      throw Slots.overloaded();
    }
  }

  /** About how long a task submitted now would wait. */
  Duration backlog() {
    return Duration.ofNanos(typicalNanos.get() * queued() / threads.getCorePoolSize());
  }

  public int queued() {
    return threads.getQueue().size();
  }

  @Override
  public void close() {
    threads.close();
  }

  private <T> T timed(Supplier<T> work) {
    long start = System.nanoTime();
    try {
      return work.get();
    } finally {
      long took = System.nanoTime() - start;
      typicalNanos.updateAndGet(typical -> typical + (took - typical) / AVERAGED_TASKS);
    }
  }
}
