package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.JobRunner;
import dev.citegate.work.RateLimiter;
import java.util.concurrent.atomic.AtomicBoolean;

/** Runs buyers' jobs, and bounds those that earn nothing. */
final class JobAttempts {
  /** Failed jobs are free, so without a bound one funded wallet would buy endless fetches. */
  private static final RateLimiter.Rate UNPAID_JOBS = new RateLimiter.Rate(20, 20);

  private final JobRunner runner;
  private final RateLimiter unpaid = new RateLimiter(() -> UNPAID_JOBS);

  JobAttempts(JobRunner runner) {
    this.runner = runner;
  }

  /** Fails if the job may not run now. */
  void checkAllowed(Order order) {
    order.job().checkLimits().run();
    int wait = unpaid.secondsUntilAllowed(order.payment().payer());
    if (wait > 0) {
      throw new Failure(ErrorCode.RATE_LIMIT, "Too many of this payer's jobs have failed lately.")
          .withRetryAfter(wait);
    }
    runner.checkCapacity(order.job(), order.payment().payer());
  }

  /**
   * Once a job starts it can fetch, so even our own overload must then count against the payer.
   *
   * @param started is set when it does
   */
  byte[] run(Order order, AtomicBoolean started) {
    try {
      return runner.run(order.job().whenStarted(() -> started.set(true)), order.payment().payer());
    } catch (Failure failure) {
      if (started.get()) {
        countUnpaid(order);
      }
      throw failure;
    }
  }

  /** For a job that gave a result, which then went unpaid. */
  void countUnpaid(Order order) {
    unpaid.count(order.payment().payer());
  }
}
