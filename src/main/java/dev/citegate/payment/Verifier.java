package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.payment.chain.Chain;
import dev.citegate.payment.x402.Facilitator;
import dev.citegate.payment.x402.Facilitator.Verification;
import dev.citegate.payment.x402.Payment;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Establishes that a payment is its payer's and would settle, by asking the chain and the
 * facilitator.
 */
final class Verifier {
  private static final Logger LOG = Logger.getLogger(Verifier.class.getName());
  private static final Duration CHAIN_CHECK = Duration.ofSeconds(5);

  /**
   * Why a payment cannot buy anything.
   *
   * @param nonceUsed whether the facilitator says that it has been spent
   */
  record Objection(Failure failure, boolean nonceUsed) {}

  private final Facilitator facilitator;
  private final Chain chain;

  Verifier(Facilitator facilitator, Chain chain) {
    this.facilitator = facilitator;
    this.chain = chain;
  }

  /** Returns null if the payment would settle. A forgery fails at once. */
  @Nullable Objection verify(Order order, byte[] request) {
    Payment payment = order.payment();
    if (!payment.isSignedByPayer() && !payment.isCounterfactual() && !isContract(payment.payer())) {
      throw new Failure(
          ErrorCode.PAYMENT_INVALID,
          "The signature is not the payer's, for USDC on " + order.terms().network().title() + ".");
    }
    return switch (facilitator.verify(request, payment.isSignedByPayer())) {
      case Verification.Approved() -> null;
      case Verification.None() -> new Objection(Refusals.facilitatorUnavailable(), false);
      case Verification.Refused(String reason) ->
          new Objection(Refusals.of(realCause(payment, reason)), reason.contains("nonce"));
    };
  }

  /**
   * Whether a payment that cannot buy still shows that its payer sent it. A refusal says nothing of
   * a smart wallet's signature, and anyone can copy a spent one from the chain.
   */
  boolean provesPayer(Payment payment, Objection objection) {
    return payment.isSignedByPayer()
        && !objection.nonceUsed()
        && !chain.showsSpent(
            payment.payer(), payment.authorization().nonce(), Deadline.after(CHAIN_CHECK));
  }

  /** Coinbase's facilitator reports an empty wallet as {@code invalid_payload}. */
  private String realCause(Payment payment, String reason) {
    long amount = payment.authorization().value().longValueExact();
    return !Refusals.blamesFunds(reason)
            && chain.showsLessThan(amount, payment.payer(), Deadline.after(CHAIN_CHECK))
        ? Refusals.INSUFFICIENT_FUNDS
        : reason;
  }

  private boolean isContract(String address) {
    try {
      return chain.hasCode(address, Deadline.after(CHAIN_CHECK));
    } catch (IOException e) {
      LOG.warning("Could not ask the chain whether a payer is a smart wallet: " + e.getMessage());
      throw new Failure(
          ErrorCode.PAYMENT_UNAVAILABLE,
          "The payer's wallet could not be checked just now. You were not charged.");
    }
  }
}
