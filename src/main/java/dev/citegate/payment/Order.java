package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.PaymentHistory;
import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.payment.x402.Authorization;
import dev.citegate.payment.x402.Payment;
import dev.citegate.payment.x402.Terms;
import dev.citegate.work.Job;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A payment, and the job that it is offered for.
 *
 * @param buyerWaits whether the buyer is still there to take a reply
 */
record Order(
    Payment payment,
    Terms terms,
    Job job,
    BooleanSupplier buyerWaits,
    String requestHash,
    Instant orderedAt) {
  /** One lost run may be bad luck. Two in a row show a client that gives up before a job ends. */
  private static final int RUNS_THAT_SHOW_IMPATIENCE = 2;

  /** A request that comes this soon after a result is a retry of the one that it was made for. */
  private static final Duration RETRY_TIME = Duration.ofMinutes(2);

  /**
   * The hash covers the job and its parsed arguments, so spacing, key order and transport do not
   * change it.
   */
  static Order of(Payment payment, Terms terms, Job job, BooleanSupplier buyerWaits) {
    return new Order(
        payment,
        terms,
        job,
        buyerWaits,
        Sha256.hex(Json.MAPPER.writeValueAsBytes(List.of(job.name(), job.arguments()))),
        Instant.now());
  }

  Ledger.Application application(@Nullable Long fromBlock) {
    Authorization signed = payment.authorization();
    return new Ledger.Application(
        signed.from(),
        signed.nonce(),
        signed.to(),
        signed.value().longValueExact(),
        signed.validBefore().longValueExact(),
        payment.signatureHash(),
        payment.resendKeyHash(),
        payment.identifier(),
        job.name(),
        requestHash,
        RequestId.required(),
        fromBlock);
  }

  /**
   * Fails if the payment's nonce belongs to another order.
   *
   * @param own this order's claim, once it has one
   */
  PaymentHistory historyIn(Ledger ledger, @Nullable SaleLease own) {
    PaymentHistory history =
        ledger.history(
            payment.payer(),
            payment.authorization().nonce(),
            requestHash,
            payment.identifier(),
            own);
    if (history.own() != null && !isResendOf(history.own())) {
      throw Refusals.reused();
    }
    return history;
  }

  /**
   * A job that a lowered limit now forbids can never be run again, so its payer is left the stored
   * result.
   */
  Freshness freshnessOf(LedgerEntry sale, byte[] result) {
    Freshness found = Freshness.of(result, sale.resultAt(), orderedAt.minus(job.maxAge()));
    return found != Freshness.FRESH && isOverLimit() ? Freshness.FRESH : found;
  }

  /**
   * Whether a further run would be lost as the last ones were. The buyer then gets the latest,
   * fresh or not: it was made after they first asked, and they could never get another.
   */
  boolean cannotWaitForRunOf(LedgerEntry sale) {
    return sale.uncollectedRuns() >= RUNS_THAT_SHOW_IMPATIENCE
        && sale.resultAt().isAfter(orderedAt.minus(RETRY_TIME));
  }

  /** How long a result is worth keeping for a buyer who left before paying. */
  Duration timeToKeepUnsold() {
    return job.maxAge().compareTo(RETRY_TIME) > 0 ? job.maxAge() : RETRY_TIME;
  }

  /** Fails with {@code BUYER_LEFT} if nobody would take the result. */
  void checkBuyerWaits() {
    if (!buyerWaits.getAsBoolean()) {
      throw Refusals.buyerLeft();
    }
  }

  private boolean isOverLimit() {
    try {
      job.checkLimits().run();
      return false;
    } catch (Failure failure) {
      return failure.code() == ErrorCode.INVALID_REQUEST;
    }
  }

  /** A settled signature is public, so knowing it is not enough to collect a result. */
  private boolean isResendOf(LedgerEntry known) {
    boolean needsKey = known.wasSentToSettle() && known.resendKeyHash() != null;
    return known.signatureHash().equals(payment.signatureHash())
        && (!needsKey || Objects.equals(known.resendKeyHash(), payment.resendKeyHash()))
        && known.requestHash().equals(requestHash)
        && Objects.equals(known.identifier(), payment.identifier());
  }
}
