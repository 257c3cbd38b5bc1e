package dev.citegate.payment.x402;

import dev.citegate.ops.Health.Cause;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A failure of the facilitator, or of our account with it, that is no buyer's fault.
 *
 * @param message says what happened and what to do, for the seller
 */
public record FacilitatorFault(Cause cause, String message) {
  private static final Pattern OUR_TERMS =
      Pattern.compile(
          "invalid_(payment_requirements|network|scheme|x402_version|amount)$|amount_too_low|to_address_kyt|blocked_by_location");

  /** It may pass by itself, and a transfer may have been sent. */
  static FacilitatorFault failing(String what) {
    return new FacilitatorFault(
        Cause.FACILITATOR_FAILING,
        "The facilitator "
            + what
            + ". If this lasts, check X402_FACILITATOR_URL and that service's status, or use another.");
  }

  /** The fault, if the reply shows one that the seller must mend. Nothing was sent to the chain. */
  static @Nullable FacilitatorFault ofSeller(int status, String reason) {
    if (reason.equals("payment_method_required")) {
      return new FacilitatorFault(
          Cause.FACILITATOR_QUOTA_USED,
          "The facilitator settles no more payments, since your free quota is used (payment_method_required). Add a payment method to your account with it.");
    }
    if (reason.equals("invalid_bazaar_extension")) {
      return new FacilitatorFault(
          Cause.FACILITATOR_REFUSES_TERMS,
          "The facilitator refuses our directory listing (invalid_bazaar_extension). Check that PUBLIC_URL is your public https address, or use another facilitator.");
    }
    if (OUR_TERMS.matcher(reason).find()) {
      return new FacilitatorFault(
          Cause.FACILITATOR_REFUSES_TERMS,
          "The facilitator refuses our terms ("
              + reason
              + "). Check X402_NETWORK, X402_RECIPIENT, your prices and this host's location against what it accepts.");
    }
    return status == 401 || status == 403
        ? new FacilitatorFault(
            Cause.FACILITATOR_CREDENTIALS_REFUSED,
            "The facilitator refuses our credentials (HTTP "
                + status
                + "). Check CDP_API_KEY_ID, CDP_API_KEY_SECRET, X402_FACILITATOR_URL and this host's clock.")
        : null;
  }
}
