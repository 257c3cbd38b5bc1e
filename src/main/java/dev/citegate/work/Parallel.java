package dev.citegate.work;

import dev.citegate.ops.RequestId;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** Fan-out for work that waits, such as fetching. */
public final class Parallel {
  /** A backstop only: each task is expected to keep its own, shorter deadline. */
  private static final Duration LONGEST_WAIT = Duration.ofHours(6);

  private Parallel() {}

  /** Starts {@code work} on a virtual thread, as part of the current request and job. */
  public static <T> Future<T> start(Callable<T> work) {
    var task = new FutureTask<T>(RequestId.carriedInto(Share.carry(Share.current(), work)));
    Thread.startVirtualThread(task);
    return task;
  }

  /** Applies {@code work} to every item at once, on virtual threads, and keeps their order. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
    if (items.size() == 1) {
      return List.of(work.apply(items.getFirst()));
    }
    List<Future<R>> tasks = items.stream().map(item -> start(() -> work.apply(item))).toList();
    return tasks.stream().map(Parallel::await).toList();
  }

  /** Rethrows the task's own failure. */
  public static <T> T await(Future<T> task) {
    return Deadline.after(LONGEST_WAIT).await(task);
  }
}
