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
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A payment, and the job that it is offered for. */
record Order(
    Payment payment,
    Terms terms,
    Job job,
    String requestHash,
    Instant orderedAt,
    long orderedAtNanos) {
  /** A result says when it was read, or else each of its {@code sources} does. */
  private static final String RETRIEVED_AT = "retrieved_at";

  /**
   * The hash covers the job and its parsed arguments, so spacing, key order and transport do not
   * change it.
   */
  static Order of(Payment payment, Terms terms, Job job) {
    return new Order(
        payment,
        terms,
        job,
        Sha256.hex(Json.MAPPER.writeValueAsBytes(List.of(job.name(), job.arguments()))),
        Instant.now(),
        System.nanoTime());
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
      throw new Failure(
          ErrorCode.PAYMENT_REUSED,
          "This payment's nonce was already used with another request, signature or identifier.");
    }
    return history;
  }

  /**
   * Whether a source of the result is older than the request allows. A job that a lowered limit now
   * forbids can never be run again, so its payer is left the stored result.
   */
  boolean needsFresherThan(byte[] result) {
    Instant oldestAllowed = orderedAt.minus(job.maxAge());
    JsonNode report = Json.MAPPER.readTree(result);
    // No deeper: a source repeats its page's own data, which may have any field.
    return Stream.concat(Stream.of(report), report.path("sources").valueStream())
            .map(part -> part.path(RETRIEVED_AT))
            .filter(JsonNode::isString)
            .anyMatch(time -> Instant.parse(time.asString()).isBefore(oldestAllowed))
        && !isOverLimit();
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
    return known.signatureHash().equals(payment.signatureHash())
        && known.requestHash().equals(requestHash)
        && Objects.equals(known.identifier(), payment.identifier());
  }
}
