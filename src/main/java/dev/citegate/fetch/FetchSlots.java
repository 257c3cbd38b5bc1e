package dev.citegate.fetch;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * Bounds open connections, in all and for each host. A waiter for a busy host holds nothing and
 * holds up nobody. The last quarter of the slots goes only to jobs that have none, so that a few
 * jobs full of slow hosts cannot take them all.
 */
final class FetchSlots {
  private static final int MAX_WAITING = 4096;

  private final Supplier<Settings> settings;
  private final Set<Slot> waiting = new LinkedHashSet<>();
  private final Map<String, Integer> heldByHost = new HashMap<>();
  private final Map<String, Integer> heldByJob = new HashMap<>();
  private int held;

  /** Closing it gives up the slot, or the place in the queue. */
  final class Slot implements AutoCloseable {
    private final String host;
    private final String job;
    private final CompletableFuture<Boolean> granted = new CompletableFuture<>();
    private boolean holding;
    private volatile boolean crowdedOut;

    private Slot(String host, String job) {
      this.host = host;
      this.job = job;
    }

    /** Whether it had to wait for other hosts' fetches, which is no fault of its own host. */
    boolean wasCrowdedOut() {
      return crowdedOut;
    }

    @Override
    public void close() {
      release(this);
    }
  }

  FetchSlots(Supplier<Settings> settings) {
    this.settings = settings;
  }

  Slot acquire(String host, String job, Deadline deadline) {
    var slot = new Slot(host, job);
    enqueue(slot, settings.get().fetch());
    try {
      deadline.await(slot.granted);
      return slot;
    } catch (Failure timeout) {
      slot.close();
      throw isBusy(host, settings.get().fetch())
          ? new Failure(ErrorCode.TIMEOUT, "The site was still busy with our earlier requests.")
          : overloaded();
    }
  }

  synchronized Map<String, Integer> usage() {
    return Map.of("open", held, "waiting", waiting.size());
  }

  private synchronized void enqueue(Slot slot, Settings.Fetch limits) {
    waiting.add(slot);
    admit(limits);
    slot.crowdedOut = !slot.holding && !isBusy(slot.host, limits);
    if (waiting.size() > MAX_WAITING && waiting.remove(slot)) {
      throw overloaded();
    }
  }

  private void release(Slot slot) {
    Settings.Fetch limits = settings.get().fetch();
    synchronized (this) {
      waiting.remove(slot);
      if (slot.holding) {
        count(slot, -1);
        admit(limits);
      }
    }
  }

  private void admit(Settings.Fetch limits) {
    int unreserved = limits.maxConcurrent() - limits.maxConcurrent() / 4;
    Iterator<Slot> queue = waiting.iterator();
    while (held < limits.maxConcurrent() && queue.hasNext()) {
      Slot next = queue.next();
      if (!isBusy(next.host, limits) && (held < unreserved || !heldByJob.containsKey(next.job))) {
        queue.remove();
        count(next, 1);
        next.granted.complete(true);
      }
    }
  }

  private synchronized boolean isBusy(String host, Settings.Fetch limits) {
    return heldByHost.getOrDefault(host, 0) >= limits.maxPerHost();
  }

  private void count(Slot slot, int change) {
    slot.holding = change > 0;
    held += change;
    heldByHost.merge(slot.host, change, (was, more) -> was + more == 0 ? null : was + more);
    heldByJob.merge(slot.job, change, (was, more) -> was + more == 0 ? null : was + more);
  }

  static Failure overloaded() {
    return new Failure(ErrorCode.OVERLOADED, "Too many fetches are under way. Try again shortly.");
  }
}
