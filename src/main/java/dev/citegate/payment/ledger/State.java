package dev.citegate.payment.ledger;

import java.util.Locale;

/** Where a sale stands. */
public enum State {
  /** Verified, and its job is waiting or running. Not charged. */
  CLAIMED,
  /** Its job gave no result, or its buyer left. Not charged; the same payment may try again. */
  FAILED,
  /** The result is stored, and the transfer may or may not have happened. */
  SETTLING,
  /** The facilitator declined to send the transfer. Watched until the authorization lapses. */
  REFUSED,
  /** Charged, and the buyer does not have the result yet. */
  SETTLED,
  /** Charged, and the reply was written. */
  DELIVERED,
  /** The chain shows that it can never pay us. Not charged. */
  VOID,
  /** A repeat that was served from an earlier payment. Not charged. */
  REPLACED;

  /** As stored, and as the API shows it. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static State ofLabel(String label) {
    return valueOf(label.toUpperCase(Locale.ROOT));
  }
}
