package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.PaymentHistory;
import dev.citegate.payment.ledger.State;
import org.jspecify.annotations.Nullable;

/**
 * What a payer is owed for a request. A paid request is owed for as long as its result is kept.
 * Meanwhile it is not charged again: it gets the stored result if that is fresh, and otherwise the
 * job is run again. That is without limit until a result has been delivered, and then once for a
 * result that has grown old. A buyer who cannot wait for a run gets the last one. This is the whole
 * rule, and it does no I/O.
 */
sealed interface Owed {
  /** The payment may buy the job. */
  record Nothing() implements Owed {}

  /** The payment may neither buy the job nor collect it. */
  record Refusal(Failure failure) implements Owed {}

  /** Another request is working on it, and only its end shows what is owed. */
  record InProgress() implements Owed {}

  /** A result to be served as it is. {@link #of} gives one only if it is paid for. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared, and too large to copy.
  record Stored(LedgerEntry sale, byte[] result) implements Owed {}

  /** A sale that must first be settled, or run again if its result is not fresh, or both. */
  @SuppressWarnings("ArrayRecordComponent")
  record Unfinished(LedgerEntry sale, byte[] result, Freshness freshness) implements Owed {}

  static Owed of(Order order, PaymentHistory history) {
    LedgerEntry own = history.own();
    LedgerEntry bound = history.boundSale();
    LedgerEntry paid = history.paid();
    if (own != null && bound != null) {
      if (bound.state() == State.REFUSED && paid != null && paid.id() > bound.id()) {
        // It did not give way, since the later payment had an identifier that it lacks.
        return new Refusal(Refusals.of(null));
      }
      if (own.canBeCopied() && bound.state() == State.DELIVERED) {
        return new Refusal(Refusals.reused());
      }
      if (own.canBeCopied() && bound.seemsLeased()) {
        // The buyer may be about to get the reply.
        return new InProgress();
      }
      // A settled payment's resend gets the same bytes as the first time.
      return forResend(order, bound, /* newest= */ !own.wasSentToSettle());
    }
    LedgerEntry first = history.firstWithIdentifier();
    if (first != null && !first.requestHash().equals(order.requestHash())) {
      return new Refusal(
          new Failure(
              ErrorCode.PAYMENT_REUSED, "This payment identifier belongs to another request."));
    }
    if (paid != null && order.payment().identifier() != null) {
      // The buyer says that this is the same purchase, so it is never charged again.
      return forResend(order, paid, /* newest= */ true);
    }
    byte[] result = paid == null ? null : paid.result(/* newest= */ true);
    if (paid != null && result != null) {
      Freshness freshness = order.freshnessOf(paid, result);
      if (freshness == Freshness.FRESH) {
        return new Stored(paid, result);
      }
      if (freshness == Freshness.INCOMPLETE
          || paid.state() != State.DELIVERED
          || !paid.ranAgain()) {
        return unlessBusy(paid, result, freshness);
      }
    }
    LedgerEntry open = history.open();
    return open == null ? new Nothing() : forResend(order, open, /* newest= */ true);
  }

  /** A result whose buyer left before paying. It is not owed, but spares a sale its job. */
  static @Nullable Stored unsold(Order order, PaymentHistory history) {
    LedgerEntry left = history.unsold();
    byte[] result = left == null ? null : left.result(/* newest= */ true);
    return left != null
            && result != null
            && (order.cannotWaitForRunOf(left)
                || order.freshnessOf(left, result) == Freshness.FRESH)
        ? new Stored(left, result)
        : null;
  }

  /** Whether the payer has, or may soon have, a result to collect. */
  default boolean isSomething() {
    return !(this instanceof Nothing || this instanceof Refusal);
  }

  /** A payment that is bound to a sale cannot become a new purchase. */
  private static Owed forResend(Order order, LedgerEntry sale, boolean newest) {
    if (sale.state() == State.CLAIMED) {
      return new InProgress();
    }
    if (!sale.isPaid() && !sale.canBeSettled()) {
      return new Refusal(Refusals.of(sale.state() == State.VOID ? sale.reason() : null));
    }
    byte[] result = sale.result(newest);
    if (result == null) {
      return new Refusal(
          new Failure(
              ErrorCode.RESULT_EXPIRED,
              "This payment's result is no longer kept. A new payment, with a new identifier if any, buys a fresh one."));
    }
    Freshness freshness =
        sale.state() == State.DELIVERED ? Freshness.FRESH : order.freshnessOf(sale, result);
    return sale.isPaid() && freshness == Freshness.FRESH
        ? new Stored(sale, result)
        : unlessBusy(sale, result, freshness);
  }

  private static Owed unlessBusy(LedgerEntry sale, byte[] result, Freshness freshness) {
    return sale.seemsLeased() ? new InProgress() : new Unfinished(sale, result, freshness);
  }
}
