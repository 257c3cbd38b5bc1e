package dev.citegate.work;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** A moment on the monotonic clock by which some work must end. */
public record Deadline(long nanoTime) {
  public static Deadline after(Duration limit) {
    return new Deadline(System.nanoTime() + limit.toNanos());
  }

  /** This deadline, or {@code limit} from now if that comes first. */
  public Deadline within(Duration limit) {
    return limit.compareTo(remaining()) < 0 ? after(limit) : this;
  }

  /** Never negative. */
  public Duration remaining() {
    return Duration.ofNanos(Math.max(0, nanoTime - System.nanoTime()));
  }

  public boolean expired() {
    return nanoTime - System.nanoTime() <= 0;
  }

  /** For loops that cannot be interrupted: throws {@code TIMEOUT} once the time is up. */
  public void check() {
    if (expired()) {
      throw timeout();
    }
  }

  /** Waits for a result, rethrowing the task's own failure. It does not cancel the task. */
  public <T> T await(Future<T> task) {
    T result = poll(task);
    if (result == null) {
      throw timeout();
    }
    return result;
  }

  /** As {@link #await}, but null if the time runs out. */
  public <T> @Nullable T poll(Future<T> task) {
    try {
      return task.get(remaining().toNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException e) {
      return null;
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException(e.getCause());
    }
  }

  /** Sleeps for {@code length}, or until this deadline if that comes first. */
  public void pause(Duration length) {
    try {
      Thread.sleep(within(length).remaining());
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static Failure interrupted() {
    Thread.currentThread().interrupt();
    return timeout();
  }

  private static Failure timeout() {
    return new Failure(ErrorCode.TIMEOUT, "The work did not finish within its time limit.");
  }
}
