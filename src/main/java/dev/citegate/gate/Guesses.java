package dev.citegate.gate;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.RateLimiter;

/**
 * Bounds wrong credentials. It is apart from the rate limit, so that ordinary traffic uses none of
 * it, and no setting turns it off.
 */
final class Guesses {
  private static final RateLimiter.Rate WRONG = new RateLimiter.Rate(6, 10);

  private final RateLimiter wrong = new RateLimiter(() -> WRONG);

  /**
   * Records a try, and returns 0 if the guesser may learn how it went, or else the seconds to wait.
   * One step, or tries that came together would all find the last one free.
   */
  synchronized int attempt(String guesser, boolean isWrong) {
    return isWrong ? wrong.count(guesser) : wrong.secondsUntilAllowed(guesser);
  }

  /** As {@link #attempt}, but fails with {@code RATE_LIMIT}. */
  void require(String guesser, boolean isWrong) {
    int wait = attempt(guesser, isWrong);
    if (wait > 0) {
      throw new Failure(ErrorCode.RATE_LIMIT, "Too many wrong credentials from your address.")
          .withRetryAfter(wait);
    }
  }
}
