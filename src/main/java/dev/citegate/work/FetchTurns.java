package dev.citegate.work;

import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Bounds how many of one job's links are fetched at once. */
public final class FetchTurns {
  private static final ThreadLocal<@Nullable Runnable> GIVE_BACK = new ThreadLocal<>();

  private final int count;
  private final Semaphore free;

  public FetchTurns(int count) {
    this.count = count;
    free = new Semaphore(count, /* fair= */ true);
  }

  /** Each holder gives its turn back by the job's deadline, so the wait needs none of its own. */
  public <T> T inOne(Supplier<T> fetch) {
    return holding(1, fetch);
  }

  public <T> T alone(Supplier<T> fetch) {
    return holding(count, fetch);
  }

  /**
   * For a thread that must wait on a site's pace, which would hold up the job's other links. It
   * goes on without a turn, since that pace bounds it.
   */
  public static void giveBack() {
    Runnable release = GIVE_BACK.get();
    GIVE_BACK.remove();
    if (release != null) {
      release.run();
    }
  }

  private <T> T holding(int turns, Supplier<T> fetch) {
    free.acquireUninterruptibly(turns);
    GIVE_BACK.set(() -> free.release(turns));
    try {
      return fetch.get();
    } finally {
      giveBack();
    }
  }
}
