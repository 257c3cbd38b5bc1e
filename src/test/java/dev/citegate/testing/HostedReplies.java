package dev.citegate.testing;

import dev.citegate.json.Json;
import dev.citegate.testing.FaultyProxy.Fault;

/** What hosted facilitators are known to answer, where the sandbox's would not. */
public final class HostedReplies {
  /** Coinbase's, at settlement, once the seller's free quota is used. */
  public static final Fault QUOTA_USED =
      call ->
          call.reply(
              402,
              "{\"errorType\": \"payment_method_required\", \"errorMessage\": \"Add a payment method.\"}");

  /** Coinbase's, at either step, when its screening declines an address. */
  public static final Fault SCREENED_OUT =
      call -> call.reply(403, "{\"errorType\": \"kyt_risk_detected\"}");

  public static final Fault GAS_ESTIMATE_FAILS =
      call ->
          call.reply(
              400,
              "{\"success\": false, \"errorReason\": \"invalid_payload\", \"errorMessage\": \"unable to estimate gas\"}");

  private HostedReplies() {}

  public static Fault refuseToVerify(String reason) {
    return call ->
        call.reply(
            400, Json.object().put("isValid", false).put("invalidReason", reason).toString());
  }

  public static Fault refuseToSettle(String reason) {
    return refuseToSettle(reason, "");
  }

  public static Fault refuseToSettle(String reason, String transaction) {
    return call ->
        call.reply(
            200,
            Json.object()
                .put("success", false)
                .put("errorReason", reason)
                .put("transaction", transaction)
                .toString());
  }

  /** To the same path under another base URL. */
  public static Fault redirect(int status, String base) {
    return call -> call.redirect(status, base + call.path());
  }
}
