package dev.citegate.payment.x402;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.net.Redirects;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Health.Cause;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.BooleanNode;

/** The service that checks payments against the chain and sends their transfers. */
public final class Facilitator {
  private static final Logger LOG = Logger.getLogger(Facilitator.class.getName());
  private static final Pattern TRANSACTION = Pattern.compile("0x[0-9a-fA-F]{64}");
  private static final Pattern REASON = Pattern.compile("[A-Za-z0-9_]{1,100}");

  private static final String SUPPORTED = "/supported";
  private static final String VERIFY = "/verify";
  private static final String SETTLE = "/settle";
  private static final String NO_REASON = "no_reason_given";

  /** Coinbase's screening declines an address with this, under the same 403 as a bad key. */
  private static final String SCREENED_OUT = "kyt_risk_detected";

  /**
   * Reasons that are no verdict on the payment. The official facilitator gives them when its own
   * node fails.
   */
  private static final Pattern ITS_OWN_FAULT =
      Pattern.compile(
          "unexpected|unknown_error|node_failure|failed_to_|simulation_failed|not_supported|"
              + NO_REASON);

  /** Reasons that come from checking a payment, before any transaction is sent. */
  private static final Pattern NEVER_SENT =
      Pattern.compile(
          "insufficient_(funds|balance)|signature|expired|valid_before|valid_after|mismatch|unsupported|undeployed|kyt|self_send");

  /** Reasons that say that a transaction is on its way. */
  private static final Pattern STILL_PENDING = Pattern.compile("pending|timed_out|duplicate");

  /** What {@code /verify} said. */
  public sealed interface Verification {
    record Approved() implements Verification {}

    record Refused(String reason) implements Verification {}

    /** The fault is the facilitator's or ours. */
    record None() implements Verification {}
  }

  /** What {@code /settle} said. */
  public sealed interface SettleResult {
    record Sent(String transactionHash) implements SettleResult {}

    /** This call sent nothing, for a fault of the payment's. An earlier one may have. */
    record Declined(String reason) implements SettleResult {}

    /** This call sent nothing, for a fault that the seller must mend. An earlier one may have. */
    record SellersFault(String reason) implements SettleResult {}

    /** A transfer is on its way, so asking again would not help. */
    record Pending() implements SettleResult {}

    /** A transfer may have been sent. If not, asking again may help. */
    record Unclear() implements SettleResult {}
  }

  private final ServiceClient http;
  private final URI url;
  private final Network network;
  private final Supplier<Duration> verifyTimeout;
  private final @Nullable CdpTokens tokens;
  private final FacilitatorHealth health = new FacilitatorHealth();

  public Facilitator(
      ServiceClient http, Settings.Payments settings, Supplier<Duration> verifyTimeout) {
    this.verifyTimeout = verifyTimeout;
    this.http = http;
    this.url = settings.facilitatorUrl();
    this.network = settings.network();
    this.tokens = settings.cdpKey() == null ? null : new CdpTokens(settings.cdpKey());
  }

  /** Returns null if it takes our credentials, and payments of our kind. */
  public @Nullable FacilitatorFault checkSupported() {
    ServiceClient.JsonReply reply;
    try {
      reply = call(SUPPORTED, null, Deadline.after(verifyTimeout.get()));
    } catch (IOException e) {
      return noAnswer(SUPPORTED, e);
    }
    JsonNode kinds = reply.json().path("kinds");
    if (reply.status() != 200 || !kinds.isArray()) {
      return requireNonNullElse(
          FacilitatorFault.ofSeller(reply.status(), reason(reply, "errorType")),
          FacilitatorFault.failing(
              "answered /supported with HTTP " + reply.status() + " and no list"));
    }
    return kinds.valueStream().anyMatch(this::isOurKind)
        ? null
        : new FacilitatorFault(
            Cause.FACILITATOR_REFUSES_TERMS,
            "The facilitator does not take the exact scheme on %s (%s). Set X402_FACILITATOR_URL to one that does."
                .formatted(network.title(), network.id()));
  }

  /**
   * Asks whether a payment would settle.
   *
   * @param genuine whether we checked the signature. A forged one can draw any reason, so it says
   *     nothing of the facilitator's health.
   */
  public Verification verify(byte[] request, boolean genuine) {
    ServiceClient.JsonReply reply = post(VERIFY, request, Deadline.after(verifyTimeout.get()));
    if (reply == null) {
      return new Verification.None();
    }
    if (approves(reply, "isValid")) {
      health.worked(VERIFY);
      return new Verification.Approved();
    }
    String reason = reason(reply, "invalidReason");
    if (reason.equals(SCREENED_OUT)) {
      LOG.info(
          "The facilitator's screening declined a payment. If it declines every payer's, change X402_RECIPIENT.");
      return new Verification.Refused(reason);
    }
    if (isSellersFault(VERIFY, reply, reason)) {
      return new Verification.None();
    }
    boolean refuses = refuses(reply, "isValid");
    if (refuses && !ITS_OWN_FAULT.matcher(reason).find()) {
      health.worked(VERIFY);
      return new Verification.Refused(reason);
    }
    if (genuine || !refuses) {
      report(VERIFY, badAnswer(VERIFY, reply, reason));
    }
    return new Verification.None();
  }

  public SettleResult settle(byte[] request, Deadline deadline) {
    ServiceClient.JsonReply reply = post(SETTLE, request, deadline);
    if (reply == null) {
      return new SettleResult.Unclear();
    }
    String transaction = reply.json().path("transaction").stringValue("");
    boolean namesTransaction = transaction != null && TRANSACTION.matcher(transaction).matches();
    if (approves(reply, "success") && namesTransaction) {
      health.worked(SETTLE);
      return new SettleResult.Sent(transaction);
    }
    String reason = reason(reply, "errorReason");
    if (!namesTransaction && reason.equals(SCREENED_OUT)) {
      return declined(reason);
    }
    if (!namesTransaction && isSellersFault(SETTLE, reply, reason)) {
      return new SettleResult.SellersFault(reason);
    }
    if (!namesTransaction
        && refuses(reply, "success")
        && NEVER_SENT.matcher(reason).find()
        && !ITS_OWN_FAULT.matcher(reason).find()) {
      return declined(reason);
    }
    report(SETTLE, badAnswer(SETTLE, reply, reason));
    return STILL_PENDING.matcher(reason).find()
        ? new SettleResult.Pending()
        : new SettleResult.Unclear();
  }

  /** What the latest sales show to be wrong. */
  List<Cause> causes() {
    return health.causes();
  }

  private static SettleResult declined(String reason) {
    LOG.info("The facilitator declined to settle: " + reason);
    return new SettleResult.Declined(reason);
  }

  private boolean isOurKind(JsonNode kind) {
    String named = kind.path("network").asString("");
    return kind.path("scheme").asString("").equals("exact")
        && (named.equals(network.id()) || named.equals("eip155:*"));
  }

  private boolean isSellersFault(String operation, ServiceClient.JsonReply reply, String reason) {
    FacilitatorFault fault = FacilitatorFault.ofSeller(reply.status(), reason);
    if (fault != null) {
      report(operation, fault);
    }
    return fault != null;
  }

  private void report(String operation, FacilitatorFault fault) {
    LOG.warning(fault.message());
    health.failed(operation, fault.cause());
  }

  private ServiceClient.@Nullable JsonReply post(
      String operation, byte[] request, Deadline deadline) {
    try {
      ServiceClient.JsonReply reply = call(operation, request, deadline);
      logExtensionResponses(reply.headers().get("extension-responses"));
      return reply;
    } catch (IOException e) {
      report(operation, noAnswer(operation, e));
      return null;
    }
  }

  /** Follows one redirect: the public facilitator has sent callers to its www host. */
  private ServiceClient.JsonReply call(String operation, byte @Nullable [] body, Deadline deadline)
      throws IOException {
    URI endpoint = URI.create(url + operation);
    ServiceClient.JsonReply reply = send(endpoint, body, deadline);
    URI moved = Redirects.target(endpoint, reply);
    return moved == null ? reply : send(moved, body, deadline);
  }

  private ServiceClient.JsonReply send(URI endpoint, byte @Nullable [] body, Deadline deadline)
      throws IOException {
    Map<String, String> headers =
        tokens == null || !Redirects.isSameOrigin(url, endpoint)
            ? Map.of()
            : Map.of(
                "Authorization",
                "Bearer " + tokens.forCall(body == null ? "GET" : "POST", endpoint));
    return body == null
        ? http.get(endpoint, headers, deadline)
        : http.post(endpoint, headers, body, deadline);
  }

  private static boolean approves(ServiceClient.JsonReply reply, String verdict) {
    return reply.status() / 100 == 2 && reply.json().path(verdict).equals(BooleanNode.TRUE);
  }

  /** A refusal may come with a 4xx; an approval may not. */
  private static boolean refuses(ServiceClient.JsonReply reply, String verdict) {
    return (reply.status() / 100 == 2 || reply.status() / 100 == 4)
        && reply.json().path(verdict).equals(BooleanNode.FALSE);
  }

  private static FacilitatorFault noAnswer(String operation, IOException cause) {
    return FacilitatorFault.failing(
        "did not answer " + operation + " (" + cause.getMessage() + ")");
  }

  private static FacilitatorFault badAnswer(
      String operation, ServiceClient.JsonReply reply, String reason) {
    return FacilitatorFault.failing(
        "answered " + operation + " with HTTP " + reply.status() + " and " + reason);
  }

  /**
   * Only a plain code is repeated to buyers and logs: free text could hold the signature. Coinbase
   * gives faults of the account in a field of its own.
   */
  private static String reason(ServiceClient.JsonReply reply, String field) {
    JsonNode node = reply.json().path(reply.json().hasNonNull(field) ? field : "errorType");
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
