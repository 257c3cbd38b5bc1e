package dev.citegate.work;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.time.Duration;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;

/** A semaphore whose size follows a setting. */
public final class Permits {
  private final IntSupplier size;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition freed = lock.newCondition();
  private final Condition idle = lock.newCondition();
  private int taken;
  private boolean closed;

  public Permits(IntSupplier size) {
    this.size = size;
  }

  /** Fails with {@code OVERLOADED} if no slot comes free within {@code patience}. */
  public void take(Duration patience) {
    lock.lock();
    try {
      if (!waitFor(freed, () -> taken < size.getAsInt(), patience) || closed) {
        throw overloaded();
      }
      taken++;
    } finally {
      lock.unlock();
    }
  }

  public void give() {
    lock.lock();
    try {
      freed.signal();
      if (--taken == 0) {
        idle.signalAll();
      }
    } finally {
      lock.unlock();
    }
  }

  /** Refuses all takers from now on, and returns whether every slot came back in time. */
  public boolean drain(Duration patience) {
    lock.lock();
    try {
      closed = true;
      return waitFor(idle, () -> taken == 0, patience);
    } finally {
      lock.unlock();
    }
  }

  public int taken() {
    lock.lock();
    try {
      return taken;
    } finally {
      lock.unlock();
    }
  }

  int waiting() {
    lock.lock();
    try {
      return lock.getWaitQueueLength(freed);
    } finally {
      lock.unlock();
    }
  }

  static Failure overloaded() {
    return new Failure(
        ErrorCode.OVERLOADED,
        "The service cannot take more work just now. You were not charged; try again shortly.");
  }

  private static boolean waitFor(Condition signal, BooleanSupplier holds, Duration patience) {
    try {
      for (long nanos = patience.toNanos();
          !holds.getAsBoolean();
          nanos = signal.awaitNanos(nanos)) {
        if (nanos <= 0) {
          return false;
        }
      }
      return true;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
