package dev.citegate.gate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Product;
import dev.citegate.catalog.Route;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.payment.x402.Payment;
import dev.citegate.payment.x402.ResendKey;
import dev.citegate.payment.x402.Terms;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * Answers an unpaid request to a paid route with a 402, and so too a payment that can be refused
 * without the ledger, such as one on another network. The 402 comes before the body is read, since
 * directories probe with none, and costs no I/O.
 */
final class PaymentFilter extends GateFilter {
  private static final String UNPAID =
      "This route costs USDC over x402. Send a payment in PAYMENT-SIGNATURE (v2) or X-PAYMENT (v1).";

  /** A product's 402, good for as long as the settings stay the same, with a gap for its key. */
  private record Challenge(Settings settings, Terms terms, String beforeKey, String afterKey) {
    static Challenge of(Settings settings, Terms terms) {
      String gap = ResendKey.fresh();
      String json = terms.paymentRequired(UNPAID, gap).toString();
      int at = json.indexOf(gap);
      return new Challenge(
          settings, terms, json.substring(0, at), json.substring(at + gap.length()));
    }

    String header() {
      return Base64.getEncoder()
          .encodeToString((beforeKey + ResendKey.fresh() + afterKey).getBytes(UTF_8));
    }
  }

  private final Supplier<Settings> settings;
  private final Offers offers;
  private final Jobs jobs;
  private final Map<Product, Challenge> challenges = new ConcurrentHashMap<>();

  PaymentFilter(Supplier<Settings> settings, Offers offers, Jobs jobs) {
    this.settings = settings;
    this.offers = offers;
    this.jobs = jobs;
  }

  @Override
  boolean admit(Exchange exchange, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    if (exchange.route().access() != Route.Access.PAID) {
      return true;
    }
    Product product = requireNonNull(exchange.route().product());
    Challenge challenge = challenge(product);
    String v2 = request.getHeader("PAYMENT-SIGNATURE");
    String header = v2 != null ? v2 : request.getHeader("X-PAYMENT");
    if (header == null) {
      jobs.checkAvailable(product);
      WireReply.paymentRequired(
              challenge.header(),
              challenge.terms(),
              new Failure(ErrorCode.PAYMENT_REQUIRED, UNPAID))
          .writeTo(response);
      return false;
    }
    Payment payment = Payment.fromHeader(header, challenge.terms().network());
    try {
      challenge.terms().checkWithoutLedger(payment);
    } catch (Failure refusal) {
      WireReply.paymentRequired(challenge.terms(), refusal).writeTo(response);
      return false;
    }
    exchange.attach(payment);
    return true;
  }

  private Challenge challenge(Product product) {
    Settings current = settings.get();
    Challenge challenge = challenges.get(product);
    if (challenge == null || !challenge.settings().equals(current)) {
      challenge = Challenge.of(current, Terms.of(offers.overHttp(product), current.payments()));
      challenges.put(product, challenge);
    }
    return challenge;
  }
}
