package dev.citegate.report.cited;

import dev.citegate.document.Reference;
import dev.citegate.work.HeapBudget;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The sources of one job. Each is read once, counts against the heap's budget, and is let go after
 * its last use.
 *
 * @param <T> what is kept of a source from then on
 */
public final class Readings<T> implements AutoCloseable {
  private final SourceReader reader;
  private final HeapBudget.Account account;
  private final Function<CitedSource, T> summariser;
  private final Map<Reference, Reading> readings = new ConcurrentHashMap<>();
  private volatile boolean closed;

  public Readings(
      SourceReader reader, HeapBudget.Account account, Function<CitedSource, T> summariser) {
    this.reader = reader;
    this.account = account;
    this.summariser = summariser;
  }

  /** Starts on each source, which will then be {@linkplain #use used} that many times. */
  public void start(Map<Reference, Integer> uses) {
    uses.forEach(
        (reference, count) ->
            readings.computeIfAbsent(reference, unused -> new Reading(reference, count)));
  }

  /** For a source that is kept until the job ends. */
  public CitedSource keep(Reference reference) {
    start(Map.of(reference, Integer.MAX_VALUE));
    return reading(reference).source();
  }

  /**
   * Gives the sources to {@code work} all together, unless they do not fit in memory together. Then
   * it gets them in several lots, so that each can be let go to make room for the next.
   */
  public <R> List<R> use(List<Reference> references, Function<List<CitedSource>, R> work) {
    var results = new ArrayList<R>();
    var waiting = new ArrayList<>(references.stream().map(this::reading).toList());
    try {
      while (!waiting.isEmpty()) {
        awaitALot(waiting);
        List<Reading> lot = waiting.stream().filter(each -> each.summary.isDone()).toList();
        results.add(work.apply(lot.stream().map(Reading::source).toList()));
        waiting.removeAll(lot);
        lot.forEach(Reading::used);
      }
    } finally {
      waiting.forEach(Reading::used);
    }
    return results;
  }

  public T summary(Reference reference) {
    return Parallel.await(reading(reference).summary);
  }

  @Override
  public void close() {
    closed = true;
    readings.values().forEach(Reading::letGoIfUnused);
  }

  private void awaitALot(List<Reading> waiting) {
    CompletableFuture<?>[] each =
        waiting.stream().map(one -> one.summary).toArray(CompletableFuture<?>[]::new);
    CompletableFuture<?> some =
        CompletableFuture.allOf(account.crowded(), CompletableFuture.anyOf(each));
    Parallel.await(
        CompletableFuture.anyOf(CompletableFuture.allOf(each), some).thenApply(unused -> true));
  }

  private Reading reading(Reference reference) {
    return Objects.requireNonNull(readings.get(reference));
  }

  private final class Reading {
    final CompletableFuture<T> summary = new CompletableFuture<>();
    private final HeapBudget.Room room = account.room();

    /** Not in a future, whose dependants would keep it from being collected. */
    private @Nullable CitedSource source;

    private int uses;
    private boolean read;

    @SuppressWarnings("FutureReturnValueIgnored") // Its outcome goes to the summary.
    Reading(Reference reference, int uses) {
      this.uses = uses;
      Parallel.start(() -> read(reference));
    }

    CitedSource source() {
      Parallel.await(summary);
      synchronized (this) {
        return Objects.requireNonNull(source);
      }
    }

    synchronized void used() {
      uses--;
      letGoIfUnused();
    }

    synchronized void letGoIfUnused() {
      if (read && (uses == 0 || closed)) {
        source = null;
        room.resize(0);
      }
    }

    private boolean read(Reference reference) {
      try {
        CitedSource found = room.during(() -> reader.read(reference));
        T kept = summariser.apply(found);
        hold(found);
        return summary.complete(kept);
      } catch (RuntimeException | Error fault) {
        room.resize(0);
        return summary.completeExceptionally(fault);
      }
    }

    private synchronized void hold(CitedSource found) {
      source = found;
      read = true;
      room.resize(found instanceof CitedSource.Read page ? page.heapBytes() : 0);
      letGoIfUnused();
    }
  }
}
