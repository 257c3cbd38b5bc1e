package dev.citegate.payment;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.net.ServiceClient;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The service that checks payments against the chain and sends their transfers. */
final class Facilitator {
  private static final Logger LOG = Logger.getLogger(Facilitator.class.getName());
  private static final Duration VERIFY_TIMEOUT = Duration.ofSeconds(5);
  private static final Pattern TRANSACTION = Pattern.compile("0x[0-9a-fA-F]{64}");
  private static final Pattern REASON = Pattern.compile("[A-Za-z0-9_]{1,100}");
  private static final Pattern EXPIRY = Pattern.compile("expired|valid_before");

  private static final String NO_REASON = "no_reason_given";

  /**
   * Reasons that are no verdict on the payment. The official facilitator gives them when its own
   * node fails.
   */
  private static final Pattern ITS_OWN_FAULT =
      Pattern.compile("unexpected|failed_to_|simulation_failed|not_supported|" + NO_REASON);

  /** Reasons that come from checking a payment, before any transaction is sent. */
  private static final Pattern NEVER_SENT =
      Pattern.compile(
          "insufficient_(funds|balance)|signature|expired|valid_before|valid_after|mismatch|unsupported|undeployed");

  /** What {@code /settle} said. */
  sealed interface Answer {
    record Sent(String transactionHash) implements Answer {}

    /** This call sent nothing. An earlier one may have. */
    record Declined(String reason) implements Answer {}

    /** A transfer may have been sent. */
    record Unclear() implements Answer {}
  }

  private final ServiceClient http;
  private final URI url;
  private final @Nullable CdpTokens tokens;

  Facilitator(ServiceClient http, Settings.Payments settings) {
    this.http = http;
    this.url = settings.facilitatorUrl();
    this.tokens = settings.cdpKey() == null ? null : new CdpTokens(settings.cdpKey());
  }

  /**
   * Returns why the payment is refused, or null. Fails with {@code PAYMENT_UNAVAILABLE} if there is
   * no verdict.
   */
  @Nullable String verify(byte[] request) {
    JsonNode reply = call("verify", "isValid", request, Deadline.after(VERIFY_TIMEOUT));
    if (reply != null && reply.path("isValid").booleanValue()) {
      return null;
    }
    String reason = reply == null ? NO_REASON : reason(reply.path("invalidReason"));
    if (ITS_OWN_FAULT.matcher(reason).find()) {
      LOG.warning("The facilitator could not verify: " + reason);
      throw new Failure(
          ErrorCode.PAYMENT_UNAVAILABLE,
          "The payment could not be verified just now. You were not charged.");
    }
    return reason;
  }

  Answer settle(byte[] request, Deadline deadline) {
    JsonNode reply = call("settle", "success", request, deadline);
    if (reply == null) {
      return new Answer.Unclear();
    }
    String transaction = reply.path("transaction").stringValue("");
    boolean namesTransaction = transaction != null && TRANSACTION.matcher(transaction).matches();
    if (reply.path("success").booleanValue()) {
      return namesTransaction ? new Answer.Sent(transaction) : new Answer.Unclear();
    }
    String reason = reason(reply.path("errorReason"));
    LOG.warning("The facilitator did not settle: " + reason);
    return !namesTransaction
            && NEVER_SENT.matcher(reason).find()
            && !ITS_OWN_FAULT.matcher(reason).find()
        ? new Answer.Declined(reason)
        : new Answer.Unclear();
  }

  static Failure refusal(String reason) {
    return new Failure(
        EXPIRY.matcher(reason).find() ? ErrorCode.PAYMENT_EXPIRED : ErrorCode.PAYMENT_INVALID,
        "The payment was refused (" + reason + "). You were not charged.");
  }

  /**
   * Returns the reply if it holds a verdict. A refusal may come with a 4xx; an approval may not.
   */
  private @Nullable JsonNode call(
      String operation, String verdict, byte[] request, Deadline deadline) {
    URI endpoint = URI.create(url + "/" + operation);
    Map<String, String> headers =
        tokens == null ? Map.of() : Map.of("Authorization", "Bearer " + tokens.forPost(endpoint));
    try {
      ServiceClient.Reply reply = http.post(endpoint, headers, request, deadline);
      logExtensionResponses(reply.headers().get("extension-responses"));
      JsonNode approved = reply.json().path(verdict);
      if (approved.isBoolean()
          && (reply.status() / 100 == 2
              || (reply.status() / 100 == 4 && !approved.booleanValue()))) {
        return reply.json();
      }
      LOG.warning(
          "The facilitator answered /"
              + operation
              + " with HTTP "
              + reply.status()
              + " and no verdict");
    } catch (IOException e) {
      LOG.warning("The facilitator did not answer /" + operation + ": " + e);
    }
    return null;
  }

  /** Only a plain code is repeated to buyers and logs: free text could hold the signature. */
  private static String reason(JsonNode node) {
    return node.isString() && REASON.matcher(node.asString()).matches()
        ? node.asString()
        : NO_REASON;
  }

  /** This is where a directory says why it did not list us. */
  private static void logExtensionResponses(@Nullable String header) {
    if (header != null) {
      try {
        LOG.info("Extension responses: " + new String(Base64.getDecoder().decode(header), UTF_8));
      } catch (IllegalArgumentException e) {
        LOG.info("Extension responses, not in base64: " + header);
      }
    }
  }
}
