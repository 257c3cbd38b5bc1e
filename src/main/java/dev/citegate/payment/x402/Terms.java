package dev.citegate.payment.x402;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import org.web3j.crypto.Keys;
import tools.jackson.databind.node.ObjectNode;

/**
 * What we ask for one offer, in the words of either x402 version, and whether a payment meets it.
 */
public record Terms(Offer offer, Network network, String recipient, long amount) {
  private static final String SERVICE_NAME = "Citegate";
  private static final int MAX_TIMEOUT_SECONDS = 300;

  /**
   * Far more than we offer, for clients that sign for a fixed hour. The chain is watched for as
   * long as a payment in doubt stays valid.
   */
  private static final Duration LONGEST_VALIDITY = Duration.ofHours(2);

  /** The official facilitator refuses to settle this close to expiry. */
  private static final Duration FACILITATOR_MARGIN = Duration.ofSeconds(6);

  /** Today's terms. Fails with {@code NOT_CONFIGURED} if there is nobody to pay. */
  public static Terms of(Offer offer, Settings.Payments settings) {
    if (settings.recipient() == null) {
      throw new Failure(
          ErrorCode.NOT_CONFIGURED,
          "This service takes no payments yet: its operator has not set X402_RECIPIENT.");
    }
    return new Terms(
        offer, settings.network(), settings.recipient(), Network.toAmount(offer.priceUsd()));
  }

  /** The terms that a payment in the ledger met, whatever the price is now. */
  private Terms asAgreedIn(Payment accepted) {
    Authorization agreed = accepted.authorization();
    return new Terms(
        offer, network, Keys.toChecksumAddress(agreed.to()), agreed.value().longValueExact());
  }

  /** The {@code PaymentRequired} of x402 v2, for one buyer. */
  public ObjectNode paymentRequired(String error, String resendKey) {
    ObjectNode json = listing().put("error", error);
    json.withObject("/accepts/0/extra").put(ResendKey.FIELD, resendKey);
    return json;
  }

  /** What every buyer's {@code PaymentRequired} says, and so may be published. */
  public ObjectNode listing() {
    ObjectNode json = Json.object().put("x402Version", 2);
    json.set("resource", resource());
    json.putArray("accepts").add(requirements(2));
    json.putObject("extensions")
        .set("bazaar", offer.bazaar())
        .set("payment-identifier", Extensions.PAYMENT_IDENTIFIER);
    return json;
  }

  /** The body of an x402 v1 402. */
  public ObjectNode paymentRequiredV1(String error) {
    ObjectNode json = Json.object().put("x402Version", 1).put("error", error);
    json.putArray("accepts").add(requirements(1));
    return json;
  }

  /**
   * The body of {@code /verify} and {@code /settle}. Directories list what it says, so none of it
   * is the buyer's echo.
   */
  public byte[] facilitatorRequest(Payment payment) {
    ObjectNode requirements = asAgreedIn(payment).requirements(payment.version());
    ObjectNode payload = payment.toJson();
    if (payment.version() == 1) {
      payload.put("scheme", "exact").put("network", network.v1Name());
    } else {
      payload
          .set("accepted", requirements)
          .set("resource", resource())
          .putObject("extensions")
          .set("bazaar", offer.bazaar());
    }
    return Json.MAPPER.writeValueAsBytes(
        Json.object()
            .put("x402Version", payment.version())
            .set("paymentPayload", payload)
            .set("paymentRequirements", requirements));
  }

  /**
   * Refuses what no earlier sale could excuse. The price, the recipient and expiry are not among
   * that: a payment in the ledger keeps the terms that it met.
   */
  public void checkWithoutLedger(Payment payment) {
    Authorization authorization = payment.authorization();
    if (!payment.namesOurToken()) {
      throw invalid(
          "The payment must use the exact scheme, in USDC on "
              + network.title()
              + " ("
              + network.id()
              + ").");
    }
    long now = Instant.now().getEpochSecond();
    if (authorization.validAfter().compareTo(BigInteger.valueOf(now)) > 0) {
      throw invalid("The payment is not valid yet: validAfter is in the future.");
    }
    if (authorization
            .validBefore()
            .compareTo(BigInteger.valueOf(now + LONGEST_VALIDITY.toSeconds()))
        > 0) {
      throw invalid(
          "The payment stays valid for too long: validBefore must be at most "
              + LONGEST_VALIDITY.toSeconds()
              + " s away, and should be "
              + MAX_TIMEOUT_SECONDS
              + " s away.");
    }
  }

  /** A new payment must be of today's amount, to today's recipient. */
  public void checkPrice(Payment payment) {
    Authorization authorization = payment.authorization();
    if (!authorization.to().equalsIgnoreCase(recipient)) {
      throw invalid("The payment's recipient must be " + recipient + ".");
    }
    if (!authorization.value().equals(BigInteger.valueOf(amount))) {
      throw invalid("The payment's amount must be exactly " + amount + ".");
    }
  }

  /** A payment must still be good for settling when its job's time is up. */
  public static void checkWindow(Payment payment, Duration timeLimit) {
    long now = Instant.now().getEpochSecond();
    long needed = Math.ceilDiv(timeLimit.plus(FACILITATOR_MARGIN).toMillis(), 1000);
    if (payment.authorization().validBefore().compareTo(BigInteger.valueOf(now + needed)) <= 0) {
      throw new Failure(
          ErrorCode.PAYMENT_EXPIRED,
          "The payment has expired or is about to: validBefore must be more than "
              + needed
              + " s away.");
    }
  }

  private ObjectNode requirements(int version) {
    ObjectNode json = Json.object().put("scheme", "exact");
    if (version == 1) {
      json.put("network", network.v1Name())
          .put("maxAmountRequired", Long.toString(amount))
          .put("resource", offer.url())
          .put("description", offer.description())
          .put("mimeType", "application/json");
    } else {
      json.put("network", network.id()).put("amount", Long.toString(amount));
    }
    json.put("asset", network.usdc())
        .put("payTo", recipient)
        .put("maxTimeoutSeconds", MAX_TIMEOUT_SECONDS)
        .putObject("extra")
        .put("name", network.usdcDomainName())
        .put("version", Network.USDC_DOMAIN_VERSION);
    return json;
  }

  private ObjectNode resource() {
    ObjectNode json =
        Json.object()
            .put("url", offer.url())
            .put("description", offer.description())
            .put("mimeType", "application/json")
            .put("serviceName", SERVICE_NAME)
            .put("iconUrl", offer.iconUrl());
    offer.tags().forEach(json.putArray("tags")::add);
    return json;
  }

  private static Failure invalid(String message) {
    return new Failure(ErrorCode.PAYMENT_INVALID, message);
  }
}
