package dev.citegate.work;

import dev.citegate.ops.RequestId;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Function;

/** Fan-out for work that waits, such as fetching. */
public final class Parallel {
  /** A backstop only: each task is expected to keep its own, shorter deadline. */
  private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);

  private Parallel() {}

  /** Applies {@code work} to every item at once, on virtual threads, and keeps their order. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> work) {
    if (items.size() == 1) {
      return List.of(work.apply(items.getFirst()));
    }
    var tasks = new ArrayList<FutureTask<R>>();
    for (T item : items) {
      var task = new FutureTask<R>(RequestId.carriedInto(() -> work.apply(item)));
      Thread.startVirtualThread(task);
      tasks.add(task);
    }
    Deadline backstop = Deadline.after(LONGEST_WAIT);
    return tasks.stream().map(backstop::await).toList();
  }
}
