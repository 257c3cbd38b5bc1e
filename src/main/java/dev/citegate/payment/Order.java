package dev.citegate.payment;

import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.ops.RequestId;
import dev.citegate.payment.ledger.Entry;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.work.Job;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A payment, and the job that it is offered for. */
record Order(Payment payment, Terms terms, Job job, String requestHash, long orderedAtNanos) {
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
        System.nanoTime());
  }

  Ledger.Application application(@Nullable Long fromBlock) {
    Authorization signed = payment.authorization();
    return new Ledger.Application(
        signed.from(),
        signed.nonce(),
        signed.to(),
        signed.value().longValueExact(),
        signed.validBefore().min(BigInteger.valueOf(Long.MAX_VALUE)).longValueExact(),
        payment.signatureHash(),
        payment.identifier(),
        job.name(),
        requestHash,
        RequestId.required(),
        fromBlock);
  }

  /** A settled signature is public, so knowing it is not enough to collect a result. */
  boolean isResendOf(Entry known) {
    return known.signatureHash().equals(payment.signatureHash())
        && known.requestHash().equals(requestHash)
        && Objects.equals(known.identifier(), payment.identifier());
  }
}
