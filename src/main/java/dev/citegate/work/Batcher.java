package dev.citegate.work;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Lets callers share a round trip. Those who arrive while one is under way go together in the next,
 * so a caller who is alone waits for nobody, and each answer is newer than its question.
 */
public final class Batcher<I, R> {
  /** How long a batch waits for the one before it, which may be stuck on a lock or a dead link. */
  private static final Duration PATIENCE = Duration.ofMillis(50);

  private record Batch<I, R>(List<I> items, CompletableFuture<R> result) {
    Batch() {
      this(new ArrayList<>(), new CompletableFuture<>());
    }
  }

  private final Function<List<I>, R> work;
  private final Semaphore turn = new Semaphore(1);
  private @Nullable Batch<I, R> open;

  public Batcher(Function<List<I>, R> work) {
    this.work = work;
  }

  /** Returns the result of the whole batch that the item went in, or throws that batch's fault. */
  public R submit(I item) {
    Batch<I, R> batch;
    boolean first;
    synchronized (this) {
      first = open == null;
      batch = open == null ? new Batch<>() : open;
      batch.items().add(item);
      open = batch;
    }
    if (first) {
      run(batch);
    }
    try {
      return batch.result().join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException fault ? fault : e;
    }
  }

  @SuppressWarnings("ThreadPriorityCheck") // The yield affects only speed.
  private void run(Batch<I, R> batch) {
    boolean hasTurn = awaitTurn();
    try {
      // Lets the virtual threads that are ready to run catch this batch.
      Thread.yield();
      synchronized (this) {
        open = null;
      }
      batch.result().complete(work.apply(batch.items()));
    } catch (RuntimeException | Error e) {
      batch.result().completeExceptionally(e);
    } finally {
      if (hasTurn) {
        turn.release();
      }
    }
  }

  private boolean awaitTurn() {
    try {
      return turn.tryAcquire(PATIENCE.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
