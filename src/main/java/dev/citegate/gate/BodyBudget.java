package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Bounds the memory of all request bodies together. When it is full, a body that is still arriving
 * gives way, so slow senders cannot keep the room from quick ones.
 */
public final class BodyBudget {
  /** A body may be copied a few times on its way to a job, and the heap is 1 GB. */
  private static final long CAPACITY = 64L * 1024 * 1024;

  /** A charge above this stays out of the last quarter, which is kept for ordinary requests. */
  private static final long ORDINARY = 128L * 1024;

  private final Set<Charge> arriving = new HashSet<>();
  private long used;

  /**
   * Opens the charge for one body.
   *
   * @param displace is told if the body must give way, and must not block
   */
  synchronized Charge open(Consumer<Failure> displace) {
    var charge = new Charge(displace);
    arriving.add(charge);
    return charge;
  }

  public synchronized long used() {
    return used;
  }

  private synchronized void add(Charge charge, long bytes) {
    long limit = charge.bytes + bytes > ORDINARY ? CAPACITY / 4 * 3 : CAPACITY;
    if (!charge.closed && used + bytes > limit) {
      for (Charge loser : whoGivesWay(charge, used + bytes - limit)) {
        close(loser);
        loser.displace.accept(full());
      }
    }
    if (charge.closed) {
      throw full();
    }
    charge.bytes += bytes;
    used += bytes;
  }

  /**
   * Those that have held the most for longest. If all that cost more than the asker would not free
   * enough, it is the asker alone.
   */
  private List<Charge> whoGivesWay(Charge asker, long lacking) {
    long now = System.nanoTime();
    var costlier = new PriorityQueue<Charge>(Comparator.comparingDouble(each -> -each.cost(now)));
    arriving.stream().filter(other -> other.cost(now) > asker.cost(now)).forEach(costlier::add);
    var losers = new ArrayList<Charge>();
    long freed = 0;
    while (freed < lacking && !costlier.isEmpty()) {
      losers.add(costlier.remove());
      freed += losers.getLast().bytes;
    }
    return freed < lacking ? List.of(asker) : losers;
  }

  private synchronized void arrived(Charge charge) {
    arriving.remove(charge);
  }

  private synchronized void close(Charge charge) {
    arriving.remove(charge);
    used -= charge.bytes;
    charge.bytes = 0;
    charge.closed = true;
  }

  private static Failure full() {
    return new Failure(
        ErrorCode.OVERLOADED,
        "The service has no room for this body just now. You were not charged; try again shortly.");
  }

  /** What one body holds of the budget. */
  final class Charge implements AutoCloseable {
    private final long openedNanos = System.nanoTime();
    private final Consumer<Failure> displace;
    private long bytes;
    private boolean closed;

    private Charge(Consumer<Failure> displace) {
      this.displace = displace;
    }

    /** Fails with {@code OVERLOADED} if no room can be made. */
    void add(long more) {
      BodyBudget.this.add(this, more);
    }

    /** From now on it gives way to no other. */
    void arrived() {
      BodyBudget.this.arrived(this);
    }

    @Override
    public void close() {
      BodyBudget.this.close(this);
    }

    private double cost(long now) {
      return (double) bytes * (now - openedNanos);
    }
  }
}
