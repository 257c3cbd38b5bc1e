package dev.citegate.work;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the memory that the parsed pages and indexes of all running jobs take. A page takes its
 * room by an estimate before it is parsed, and by its real size from then until it is let go.
 */
public final class HeapBudget {
  private static final ThreadLocal<@Nullable Room> CURRENT = new ThreadLocal<>();

  /** A job within this share of the budget never waits, so large jobs cannot hold up small ones. */
  private static final int SMALL_JOBS_THAT_FIT = 16;

  private static final int LARGEST_ESTIMATES_THAT_FIT = 3;

  private final long limit;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition changed = lock.newCondition();
  private long total;

  public HeapBudget(long limit) {
    this.limit = limit;
  }

  /** The rest is for the page cache, bodies in flight, and parsing itself. */
  public static HeapBudget ofThisHeap() {
    return new HeapBudget(Runtime.getRuntime().maxMemory() / 4);
  }

  /**
   * Waits until the page that this thread is reading for a job may take about this much. It does
   * nothing outside {@link Room#during}, or for a page that has its room.
   *
   * @throws Failure {@code OVERLOADED} at the deadline, or {@code REQUEST_TOO_LARGE}
   */
  public static void makeRoom(long estimate, Deadline deadline) {
    Room room = CURRENT.get();
    if (room != null) {
      room.take(estimate, deadline);
    }
  }

  /** A job that cannot let go of its pages early is refused a page that will never fit. */
  public Account open(boolean letsGo) {
    return new Account(letsGo);
  }

  /** One job's use of the budget. */
  public final class Account {
    private final boolean letsGo;
    private long held;
    private int estimates;
    private volatile CompletableFuture<Boolean> crowded = new CompletableFuture<>();

    private Account(boolean letsGo) {
      this.letsGo = letsGo;
    }

    public Room room() {
      return new Room(this);
    }

    /** Completes when one of its pages waits for room that only its other pages can give. */
    public CompletableFuture<Boolean> crowded() {
      return crowded;
    }
  }

  /** The room of one page. */
  public final class Room {
    private final Account account;
    private long bytes;
    private boolean estimated;

    private Room(Account account) {
      this.account = account;
    }

    public <T> T during(Supplier<T> reading) {
      CURRENT.set(this);
      try {
        return reading.get();
      } finally {
        CURRENT.remove();
      }
    }

    /** The page's real size, or 0 to let it go. */
    public void resize(long size) {
      lock.lock();
      try {
        account.estimates -= estimated ? 1 : 0;
        estimated = false;
        hold(size);
        changed.signalAll();
      } finally {
        lock.unlock();
      }
    }

    private void take(long estimate, Deadline deadline) {
      long wanted = Math.min(estimate, limit / LARGEST_ESTIMATES_THAT_FIT);
      lock.lock();
      try {
        if (estimated) {
          return;
        }
        while (total + wanted > limit && account.held + wanted > limit / SMALL_JOBS_THAT_FIT) {
          noteCrowding(wanted);
          if (changed.awaitNanos(deadline.remaining().toNanos()) <= 0) {
            throw Permits.overloaded();
          }
        }
        estimated = true;
        account.estimates++;
        account.crowded = account.crowded.isDone() ? new CompletableFuture<>() : account.crowded;
        hold(wanted);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw Permits.overloaded();
      } finally {
        lock.unlock();
      }
    }

    private void noteCrowding(long wanted) {
      if (account.estimates == 0 && account.held > 0) {
        if (!account.letsGo && account.held + wanted > limit) {
          throw new Failure(
              ErrorCode.REQUEST_TOO_LARGE,
              "The request's other sources left no memory for this one. Send it in a smaller request.");
        }
        account.crowded.complete(true);
      }
    }

    private void hold(long size) {
      total += size - bytes;
      account.held += size - bytes;
      bytes = size;
    }
  }
}
