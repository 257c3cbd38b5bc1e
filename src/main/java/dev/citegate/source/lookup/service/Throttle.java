package dev.citegate.source.lookup.service;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.citegate.config.LookupService;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.fetch.SiteReply;
import dev.citegate.fetch.pace.Pacer;
import dev.citegate.ops.RequestId;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps every caller's requests of one kind to a service within its {@link Limits}. */
final class Throttle {
  private static final String NO_TURN = "Its limit on requests left no turn in time.";
  private static final Duration UNSTATED_WAIT = Duration.ofSeconds(2);
  private static final Duration LONGEST_HOLD = Duration.ofHours(1);
  private static final Duration LEASE = Duration.ofSeconds(30);

  /** So that a service that hangs costs the jobs a few waits, and not one for each reference. */
  private static final int TIMEOUTS_BEFORE_A_REST = 3;

  private static final Duration REST = Duration.ofSeconds(10);

  /** So that a job of a hundred references does not crowd out a job of one. */
  private static final int PLACES_PER_JOB = 4;

  private final Cache<String, Semaphore> placesByJob =
      Caffeine.newBuilder().executor(Runnable::run).weakValues().build();
  private final LookupService service;
  private final boolean search;
  private final Pacer pacer;
  private final Duration longestWait;
  private final AtomicInteger timeouts = new AtomicInteger();
  private volatile Deadline restingUntil = Deadline.after(Duration.ZERO);
  private volatile @Nullable Limits lowered;

  Throttle(LookupService service, boolean search, Pacer pacer, Duration longestWait) {
    this.service = service;
    this.search = search;
    this.pacer = pacer;
    this.longestWait = longestWait;
  }

  /** Asks once more if the service says to wait, and there is time. */
  SiteReply get(boolean named, Deadline deadline, Supplier<SiteReply> request) {
    Semaphore places =
        placesByJob.get(
            Objects.toString(RequestId.current(), ""), job -> new Semaphore(PLACES_PER_JOB, true));
    awaitPlace(places, deadline);
    try {
      SiteReply reply = inTurn(named, deadline, request);
      if (reply.retryAfterOr(UNSTATED_WAIT) == null) {
        return reply;
      }
      reply.close();
      return inTurn(named, deadline, request);
    } finally {
      places.release();
    }
  }

  /** Its holders may have longer than this caller, who needs the rest of its time for the link. */
  private static void awaitPlace(Semaphore places, Deadline deadline) {
    try {
      if (places.tryAcquire(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Failure(ErrorCode.TIMEOUT, NO_TURN);
  }

  private SiteReply inTurn(boolean named, Deadline deadline, Supplier<SiteReply> request) {
    Limits published = Limits.of(service, named);
    Limits limits = Objects.requireNonNullElse(lowered, published);
    try (Pacer.Lane unused = awaitTurn(limits, deadline)) {
      if (!restingUntil.expired()) {
        throw new Failure(ErrorCode.TIMEOUT, "It has not been answering.");
      }
      SiteReply reply = timed(request, deadline);
      lowered = published.loweredBy(reply);
      Duration asked = reply.retryAfterOr(UNSTATED_WAIT);
      if (asked != null) {
        pacer.hold(key(), Collections.min(List.of(asked, LONGEST_HOLD)));
      }
      return reply;
    }
  }

  /** The lane comes first, so that nothing stands between a turn and its request. */
  private Pacer.Lane awaitTurn(Limits limits, Deadline deadline) {
    Pacer.Lane lane = () -> {};
    try {
      if (limits.lanes() > 0) {
        lane = pacer.awaitLane(key(), limits.lanes(), LEASE, deadline);
      }
      if (search && limits.searchGap().isPositive()) {
        pacer.awaitTurn(key() + " search", limits.searchGap(), longestWait, deadline);
      }
      pacer.awaitTurn(key(), limits.gap(), longestWait, deadline);
      return lane;
    } catch (Failure late) {
      lane.close();
      throw new Failure(late.code(), NO_TURN);
    }
  }

  private SiteReply timed(Supplier<SiteReply> request, Deadline deadline) {
    try {
      SiteReply reply = request.get();
      timeouts.set(0);
      return reply;
    } catch (Failure e) {
      if (e.code() == ErrorCode.TIMEOUT
          && !deadline.expired()
          && timeouts.incrementAndGet() >= TIMEOUTS_BEFORE_A_REST) {
        restingUntil = Deadline.after(REST);
      }
      throw e;
    }
  }

  /** With a space, which no site's name has. */
  private String key() {
    return "service " + service;
  }
}
