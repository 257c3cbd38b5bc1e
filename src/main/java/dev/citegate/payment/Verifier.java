package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.logging.Logger;

/**
 * Establishes that a payment is its payer's and would settle, by asking the chain and the
 * facilitator.
 */
final class Verifier {
  private static final Logger LOG = Logger.getLogger(Verifier.class.getName());
  private static final Duration CODE_CHECK = Duration.ofSeconds(5);

  /** What a genuine payment is good for. */
  enum Standing {
    FUNDED,
    /**
     * The payer may have spent their last cent on this very request, so they may collect that
     * result and no more.
     */
    COLLECTING;

    void requireFunds() {
      if (this != FUNDED) {
        throw Facilitator.refusal("insufficient_funds");
      }
    }
  }

  private final Facilitator facilitator;
  private final Chain chain;
  private final Handover handover;

  Verifier(Facilitator facilitator, Chain chain, Handover handover) {
    this.facilitator = facilitator;
    this.chain = chain;
    this.handover = handover;
  }

  Standing verify(Order order, byte[] request) {
    Payment payment = order.payment();
    if (!payment.isSignedByPayer() && !payment.isCounterfactual() && !isContract(payment.payer())) {
      throw new Failure(
          ErrorCode.PAYMENT_INVALID,
          "The signature is not the payer's, for USDC on " + order.terms().network().title() + ".");
    }
    String refusal = facilitator.verify(request);
    if (refusal == null) {
      return Standing.FUNDED;
    }
    // A refusal says nothing of a smart wallet's signature, so only a key that we checked may
    // collect.
    if (refusal.contains("insufficient")
        && payment.isSignedByPayer()
        && handover.hasResultFor(order)) {
      return Standing.COLLECTING;
    }
    throw Facilitator.refusal(refusal);
  }

  private boolean isContract(String address) {
    try {
      return chain.hasCode(address, Deadline.after(CODE_CHECK));
    } catch (IOException e) {
      LOG.warning("Could not ask the chain whether a payer is a smart wallet: " + e.getMessage());
      throw new Failure(
          ErrorCode.PAYMENT_UNAVAILABLE,
          "The payer's wallet could not be checked just now. You were not charged.");
    }
  }
}
