package dev.citegate.work;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.function.Supplier;

/** A token bucket for each key, in bounded memory. */
public final class RateLimiter {
  private static final int MAX_KEYS = 50_000;

  /** A {@code perMinute} of 0 allows everything. */
  public record Rate(int perMinute, int burst) {}

  /** The rate is part of the key, so that a changed setting starts new buckets. */
  private record Key(String name, Rate rate) {}

  private final Supplier<Rate> rate;
  private final Cache<Key, Bucket> buckets =
      Caffeine.newBuilder().maximumSize(MAX_KEYS).executor(Runnable::run).build();

  public RateLimiter(Supplier<Rate> rate) {
    this.rate = rate;
  }

  /** Counts one event. Returns 0 if it was within the rate, or else the seconds to wait. */
  public int count(String name) {
    Rate current = rate.get();
    if (current.perMinute() == 0) {
      return 0;
    }
    ConsumptionProbe probe =
        buckets.get(new Key(name, current), RateLimiter::newBucket).tryConsumeAndReturnRemaining(1);
    return probe.isConsumed() ? 0 : seconds(probe.getNanosToWaitForRefill());
  }

  /** As {@link #count}, but counts nothing. */
  public int secondsUntilAllowed(String name) {
    Bucket bucket = buckets.getIfPresent(new Key(name, rate.get()));
    return bucket == null
        ? 0
        : seconds(bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill());
  }

  long keysHeld() {
    buckets.cleanUp();
    return buckets.estimatedSize();
  }

  private static Bucket newBucket(Key key) {
    return Bucket.builder()
        .addLimit(
            limit ->
                limit
                    .capacity(key.rate().burst())
                    .refillGreedy(key.rate().perMinute(), Duration.ofMinutes(1)))
        .build();
  }

  private static int seconds(long nanos) {
    return (int) Math.ceilDiv(nanos, 1_000_000_000L);
  }
}
