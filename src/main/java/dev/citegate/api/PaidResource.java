package dev.citegate.api;

import static java.util.Objects.requireNonNull;

import dev.citegate.catalog.Jobs;
import dev.citegate.catalog.Offers;
import dev.citegate.catalog.Product;
import dev.citegate.config.Settings;
import dev.citegate.error.Failure;
import dev.citegate.gate.Exchange;
import dev.citegate.gate.RequestBody;
import dev.citegate.gate.WireReply;
import dev.citegate.payment.Checkout;
import dev.citegate.payment.Purchase;
import dev.citegate.payment.x402.Payment;
import dev.citegate.payment.x402.Terms;
import dev.citegate.work.Job;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.util.function.Supplier;
import org.glassfish.jersey.server.CloseableService;

/** Sells every product. */
@Path("v1/{product:.+}")
public final class PaidResource {
  private final Supplier<Settings> settings;
  private final Offers offers;
  private final Jobs jobs;
  private final Checkout checkout;

  public PaidResource(Supplier<Settings> settings, Offers offers, Jobs jobs, Checkout checkout) {
    this.settings = settings;
    this.offers = offers;
    this.jobs = jobs;
    this.checkout = checkout;
  }

  @POST
  public Response buy(@Context HttpServletRequest request, @Context CloseableService afterReply) {
    Exchange exchange = Exchange.of(request);
    Product product = requireNonNull(exchange.route().product());
    Payment payment = exchange.payment();
    Terms terms = Terms.of(offers.overHttp(product), settings.get().payments());
    Job job = jobs.prepare(product, RequestBody.json(request));
    try {
      Purchase purchase = checkout.sell(payment, terms, job, exchange::callerWaits);
      afterReply.add(purchase::close);
      exchange.noteSale();
      return Responses.bytes(200, purchase.result())
          .header(
              payment.version() == 1 ? "X-PAYMENT-RESPONSE" : "PAYMENT-RESPONSE",
              WireReply.header(purchase.receipt()))
          .entity((StreamingOutput) out -> purchase.deliver(out, purchase.result()))
          .build();
    } catch (Failure failure) {
      return Responses.of(
          failure.code().asksForPayment()
              ? WireReply.paymentRequired(terms, failure)
              : WireReply.error(failure));
    }
  }
}
