package dev.citegate.source;

import dev.citegate.work.Deadline;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Lets callers who want the same thing at the same time share one piece of work. */
public final class SharedWork<K, V> {
  private final Map<K, CompletableFuture<Optional<V>>> underWay = new ConcurrentHashMap<>();

  /**
   * Does the work on this thread, or waits for whoever is doing it. If that caller ran out of its
   * own time, or got a result that is not {@code acceptable} to this one, this one starts afresh.
   */
  public V join(K key, Deadline deadline, Predicate<V> acceptable, Supplier<V> work) {
    while (true) {
      var mine = new CompletableFuture<Optional<V>>();
      var theirs = underWay.putIfAbsent(key, mine);
      if (theirs == null) {
        return lead(key, mine, deadline, work);
      }
      Optional<V> shared = deadline.await(theirs).filter(acceptable);
      if (shared.isPresent()) {
        return shared.get();
      }
    }
  }

  private V lead(
      K key, CompletableFuture<Optional<V>> shared, Deadline deadline, Supplier<V> work) {
    Optional<V> forOthers = Optional.empty();
    try {
      V result = work.get();
      forOthers = deadline.expired() ? Optional.empty() : Optional.of(result);
      return result;
    } finally {
      underWay.remove(key);
      shared.complete(forOthers);
    }
  }
}
