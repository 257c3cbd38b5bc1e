package dev.citegate.work;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.ops.RequestId;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Runs parsing and models on a few platform threads. Virtual threads are never preempted, so long
 * computations on them would hold up every waiting sale and its lease.
 */
public final class CpuPool implements AutoCloseable {
  private final ThreadPoolExecutor threads;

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

  /** Fails with {@code OVERLOADED} if the queue is full, and {@code TIMEOUT} at the deadline. */
  public <T> T call(Deadline deadline, Supplier<T> work) {
    var task = new FutureTask<T>(RequestId.carriedInto(work::get));
    try {
      threads.execute(task);
      return deadline.await(task);
    } catch (RejectedExecutionException e) {
      throw new Failure(ErrorCode.OVERLOADED, "The service is at capacity. Try again shortly.");
    } finally {
      if (task.cancel(false)) {
        threads.remove(task);
      }
    }
  }

  public int queued() {
    return threads.getQueue().size();
  }

  @Override
  public void close() {
    threads.close();
  }
}
