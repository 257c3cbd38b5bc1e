package dev.citegate.fetch.pace;

import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** The turns of one process. */
final class MemoryTurns implements Turns {
  private final Map<String, Deadline> freeAt = new HashMap<>();

  @Override
  public synchronized Duration take(String key, Duration length) {
    Duration left = left(key);
    if (left.isZero()) {
      set(key, length);
    }
    return left;
  }

  @Override
  public synchronized void hold(String key, Duration length) {
    if (length.compareTo(left(key)) > 0) {
      set(key, length);
    }
  }

  @Override
  public synchronized void release(String key) {
    freeAt.remove(key);
  }

  @Override
  public synchronized void sweep() {
    freeAt.values().removeIf(Deadline::expired);
  }

  synchronized void set(String key, Duration length) {
    freeAt.put(key, Deadline.after(length));
  }

  private Duration left(String key) {
    Deadline until = freeAt.get(key);
    return until == null ? Duration.ZERO : until.remaining();
  }
}
