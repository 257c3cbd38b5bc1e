package dev.citegate.work;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** One job's use of the processors. It follows the job onto every thread that works for it. */
public final class Share {
  private static final ThreadLocal<@Nullable Share> CURRENT = new ThreadLocal<>();

  private final String payer;
  private final int claims;
  private final Deadline deadline;
  private final AtomicLong usedNanos = new AtomicLong();
  private final AtomicInteger judged = new AtomicInteger();

  Share(String payer, int claims, Deadline deadline) {
    this.payer = payer;
    this.claims = claims;
    this.deadline = deadline;
  }

  /** How long this thread's job has kept processors busy so far. Zero outside a job. */
  public static Duration usedByCurrentJob() {
    Share share = CURRENT.get();
    return Duration.ofNanos(share == null ? 0 : share.usedNanos());
  }

  /** Whose job this thread works for: a wallet's address, or "operator". Empty outside a job. */
  public static String payerOfCurrentJob() {
    Share share = CURRENT.get();
    return share == null ? "" : share.payer();
  }

  /** Counts the claims that this thread's job has judged, for any thread to read. */
  public static IntSupplier judgedByCurrentJob() {
    Share share = CURRENT.get();
    return share == null ? () -> 0 : share::judged;
  }

  /** Only these show what a claim costs: a job of dead links judges none. */
  public static void countJudgedClaim() {
    Share share = CURRENT.get();
    if (share != null) {
      share.judged.incrementAndGet();
    }
  }

  static @Nullable Share current() {
    return CURRENT.get();
  }

  /** Wraps work for a new thread, so that it counts towards {@code share}. */
  static <T> Callable<T> carry(@Nullable Share share, Callable<T> work) {
    return () -> {
      CURRENT.set(share);
      try {
        return work.call();
      } finally {
        CURRENT.remove();
      }
    };
  }

  String payer() {
    return payer;
  }

  int claims() {
    return claims;
  }

  int judged() {
    return judged.get();
  }

  Deadline deadline() {
    return deadline;
  }

  long usedNanos() {
    return usedNanos.get();
  }

  void use(long nanos) {
    usedNanos.addAndGet(nanos);
  }
}
