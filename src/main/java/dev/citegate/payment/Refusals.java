package dev.citegate.payment;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a buyer is told when a payment is not taken. */
final class Refusals {
  static final String INSUFFICIENT_FUNDS = "insufficient_funds";

  private static final Pattern EXPIRY = Pattern.compile("expired|valid_before");
  private static final Pattern EMPTY_WALLET = Pattern.compile("insufficient_(funds|balance)");

  private Refusals() {}

  /** A 402, for a reason of the facilitator's or the chain's. */
  static Failure of(@Nullable String reason) {
    if (reason == null) {
      return new Failure(
          ErrorCode.PAYMENT_INVALID,
          "This payment can no longer be settled. You were not charged; sign a new one.");
    }

    return new Failure(
        EXPIRY.matcher(reason).find() ? ErrorCode.PAYMENT_EXPIRED : ErrorCode.PAYMENT_INVALID,
        "The payment was refused (" + reason + ")" + explain(reason) + ". You were not charged.");
  }

  private static String explain(String reason) {
    if (reason.contains("self_send")) {
      return ": the facilitator takes no payment from the seller's own wallet, so buy from another";
    }
    return blamesFunds(reason) ? ": the wallet holds less USDC than the price" : "";
  }

  /**
   * The same whatever is amiss, so that one who copied a signature cannot test guesses at its
   * request.
   */
  static Failure reused() {
    return new Failure(
        ErrorCode.PAYMENT_REUSED,
        "This payment was already used. Sign a new one: a request that you have just paid for is not charged again.");
  }

  static Failure buyerLeft() {
    return new Failure(
        ErrorCode.BUYER_LEFT,
        "The caller hung up or cancelled before the reply. Send the same request again, and wait longer: you will be charged at most once.");
  }

  static boolean blamesFunds(String reason) {
    return EMPTY_WALLET.matcher(reason).find();
  }

  static Failure facilitatorUnavailable() {
    return new Failure(
        ErrorCode.PAYMENT_UNAVAILABLE,
        "Payments cannot be taken just now, through no fault of yours. You were not charged.");
  }

  static Failure ledgerUnavailable() {
    return new Failure(
        ErrorCode.PAYMENT_UNAVAILABLE,
        "The ledger is unavailable, so nothing was settled just now. Send the same request again.");
  }
}
