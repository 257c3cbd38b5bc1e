package dev.citegate.testing;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** Waits for something that another process does. */
public final class Await {
  private Await() {}

  public static void until(String what, BooleanSupplier holds) {
    until(what, Duration.ofSeconds(30), holds);
  }

  public static void until(String what, Duration limit, BooleanSupplier holds) {
    Deadline deadline = Deadline.after(limit);
    while (!holds.getAsBoolean()) {
      if (deadline.expired()) {
        throw new AssertionError("Waited " + limit.toSeconds() + " s in vain until " + what);
      }
      deadline.pause(Duration.ofMillis(100));
    }
  }
}
