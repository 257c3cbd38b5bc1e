package dev.citegate.ops;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;

/** Why this node has lately turned requests away or failed them. Most never reach the ledger. */
public final class RecentFailures {
  private static final int MOST_KINDS = 50;

  /** {@code reason} is what the latest of them was told. */
  public record Tally(String route, ErrorCode code, String reason, long count, Instant latest) {}

  private record Kind(String route, ErrorCode code, String reason) {}

  private final LinkedHashMap<Kind, Tally> tallies = new LinkedHashMap<>();

  synchronized void add(String route, Failure failure) {
    // A refused payment has many reasons under one code, and all are in our own words.
    var kind =
        new Kind(
            route, failure.code(), failure.code().asksForPayment() ? failure.getMessage() : "");
    Tally before = tallies.get(kind);
    long count = before == null ? 1 : before.count() + 1;
    tallies.putFirst(
        kind, new Tally(route, failure.code(), failure.getMessage(), count, Instant.now()));
    if (tallies.size() > MOST_KINDS) {
      tallies.pollLastEntry();
    }
  }

  /** The latest is first. */
  public synchronized List<Tally> list() {
    return List.copyOf(tallies.values());
  }
}
