package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.ledger.Entry;
import dev.citegate.payment.ledger.Lease;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.State;
import dev.citegate.store.Database;
import dev.citegate.work.Background;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import dev.citegate.work.RateLimiter;
import jakarta.persistence.PersistenceException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Sells a job: verify, claim, run, store, settle. The buyer is charged once and gets the result, or
 * is not charged. The result is committed before any money moves, and none of it leaves before.
 */
public final class Checkout {
  private static final Logger LOG = Logger.getLogger(Checkout.class.getName());

  /** Failed jobs are free, so without a bound one funded wallet would buy endless fetches. */
  private static final RateLimiter.Rate UNPAID_JOBS = new RateLimiter.Rate(20, 20);

  private final Supplier<Settings> settings;
  private final JobRunner jobs;
  private final Ledger ledger;
  private final Verifier verifier;
  private final Chain chain;
  private final Settlement settlement;
  private final Handover handover;
  private final RateLimiter unpaidJobs = new RateLimiter(() -> UNPAID_JOBS);

  public Checkout(
      Supplier<Settings> settings,
      Database database,
      ServiceClient http,
      JobRunner jobs,
      Metrics metrics) {
    Settings.Payments payments = settings.get().payments();
    this.settings = settings;
    this.jobs = jobs;
    ledger = new Ledger(database, payments.network().id());
    var facilitator = new Facilitator(http, payments);
    chain = new Chain(new Rpc(http, payments.rpcUrl(), payments.network()), payments.network());
    settlement = new Settlement(settings, ledger, facilitator, chain, metrics);
    handover = new Handover(settings, ledger, settlement);
    verifier = new Verifier(facilitator, chain, handover);
  }

  /** Starts the upkeep that sales rely on. A node that sells nothing never calls the chain. */
  public void keepUp(Background background) {
    background.every("leases", Ledger.LEASE_RENEWAL, ledger::renewLeases);
    background.every("ledger-sweep", Duration.ofSeconds(5), ledger::sweep);
    if (settings.get().payments().recipient() != null) {
      background.every("chain-height", Duration.ofSeconds(30), chain::pollHeight);
      background.every("open-payments", Duration.ofSeconds(2), settlement::closeAbandoned);
    }
  }

  /**
   * Returns the paid-for result. A {@link Failure} whose code asks for payment is to be sent as a
   * 402.
   */
  public Purchase sell(Payment payment, Terms terms, Job job) {
    Order order = Order.of(payment, terms, job);
    try {
      Entry known = find(order);
      if (known != null && !awaitsJob(known)) {
        return handover.resend(order, known);
      }
      return sellAfresh(order, known);
    } catch (PersistenceException e) {
      // Never reached once a transfer is certain: those writes do not fail the sale.
      LOG.log(WARNING, "The ledger is unavailable", e);
      throw ledgerUnavailable();
    }
  }

  private Purchase sellAfresh(Order order, @Nullable Entry known) {
    checkLocally(order, known);
    Long pastBlock = chain.pastBlock();
    byte[] request = order.terms().asAgreedIn(order.payment()).facilitatorRequest(order.payment());
    Verifier.Standing standing;
    Ledger.Claim claim;
    try {
      standing = verifier.verify(order, request);
      // Only now is anything written, so a forgery leaves no row.
      claim = claim(order, pastBlock);
    } catch (Failure refusal) {
      // A twin of this request may have claimed or even settled the payment since we looked.
      Entry twin = find(order);
      if (twin == null || awaitsJob(twin)) {
        throw refusal;
      }
      return handover.resend(order, twin);
    }
    try {
      Purchase earlier = serveFromEarlierSale(order, claim, standing);
      return earlier != null ? earlier : runAndSettle(order, claim.lease(), request);
    } catch (RuntimeException | Error e) {
      claim.lease().close();
      throw e;
    }
  }

  /**
   * Everything that can be refused without a remote call. A known payment keeps the terms that it
   * met.
   */
  private void checkLocally(Order order, @Nullable Entry known) {
    try {
      order.job().checkLimits().run();
    } catch (Failure overLimit) {
      // A limit may have been lowered since the payer paid. The job checks again before it runs.
      if (!handover.hasResultFor(order)) {
        throw overLimit;
      }
    }
    if (known == null) {
      order.terms().check(order.payment());
    } else if (known.attempts() >= Ledger.MAX_ATTEMPTS) {
      throw new Failure(
          ErrorCode.PAYMENT_INVALID,
          "This payment's job failed "
              + Ledger.MAX_ATTEMPTS
              + " times. You were not charged; sign a new payment.");
    }
    Terms.checkWindow(order.payment(), settings.get().limits().jobTimeout());
    int wait = unpaidJobs.secondsUntilAllowed(order.payment().payer());
    if (wait > 0) {
      throw new Failure(ErrorCode.RATE_LIMIT, "Too many of this payer's jobs have failed lately.")
          .withRetryAfter(wait);
    }
    jobs.checkCapacity();
  }

  private Ledger.Claim claim(Order order, @Nullable Long pastBlock) {
    int maxSales = settings.get().limits().maxJobsPerPayer();
    Ledger.Claim claim = ledger.claim(order.application(pastBlock), maxSales);
    if (claim == null) {
      throw new Failure(
          ErrorCode.RATE_LIMIT,
          "A payer may have " + maxSales + " jobs in progress. This one was not charged.");
    }
    return claim;
  }

  /** Returns null only if this payment should, and still can, buy the job itself. */
  private @Nullable Purchase serveFromEarlierSale(
      Order order, Ledger.Claim claim, Verifier.Standing standing) {
    try {
      boolean mayRepeat = claim.repeatsRequest() || order.payment().identifier() != null;
      Purchase earlier = mayRepeat ? handover.repeat(order, claim.lease()) : null;
      if (earlier == null) {
        standing.requireFunds();
        Terms.checkWindow(order.payment(), settings.get().limits().jobTimeout());
      }
      return earlier;
    } catch (Failure failure) {
      claim.lease().fail(failure.code().name(), /* usedAttempt= */ false);
      throw failure;
    }
  }

  private Purchase runAndSettle(Order order, Lease lease, byte[] request) {
    byte[] result = run(order, lease);
    if (!lease.storeResult(result, order.payment().toJson().toString())) {
      throw ledgerUnavailable();
    }
    try {
      return handover.purchase(
          order, lease.sale(), result, settlement.settle(lease, request), lease);
    } catch (Failure failure) {
      if (failure.code().asksForPayment()) {
        unpaidJobs.count(order.payment().payer());
      }
      throw failure;
    }
  }

  /**
   * Once a job starts it can fetch, so even our own overload must then cost the payer an attempt.
   */
  private byte[] run(Order order, Lease lease) {
    var started = new AtomicBoolean();
    try {
      return jobs.run(order.job().whenStarted(() -> started.set(true)));
    } catch (Failure failure) {
      if (started.get()) {
        unpaidJobs.count(order.payment().payer());
      }
      lease.fail(failure.code().name(), started.get());
      throw failure;
    }
  }

  private @Nullable Entry find(Order order) {
    Entry known = ledger.find(order.payment().payer(), order.payment().authorization().nonce());
    if (known != null && !order.isResendOf(known)) {
      throw new Failure(
          ErrorCode.PAYMENT_REUSED,
          "This payment's nonce was already used with another request, signature or identifier.");
    }
    return known;
  }

  private static boolean awaitsJob(Entry known) {
    return known.state() == State.FAILED
        || (known.state() == State.CLAIMED && !known.seemsLeased());
  }

  private static Failure ledgerUnavailable() {
    return new Failure(
        ErrorCode.PAYMENT_UNAVAILABLE,
        "The ledger is unavailable, so nothing was settled just now. Send the same request again.");
  }
}
