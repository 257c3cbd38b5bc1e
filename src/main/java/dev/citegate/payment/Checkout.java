package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.net.ServiceClient;
import dev.citegate.ops.Health;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.chain.Chain;
import dev.citegate.payment.chain.Rpc;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.PaymentHistory;
import dev.citegate.payment.ledger.Run;
import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.payment.x402.Facilitator;
import dev.citegate.payment.x402.FacilitatorMonitor;
import dev.citegate.payment.x402.Payment;
import dev.citegate.payment.x402.Terms;
import dev.citegate.store.Database;
import dev.citegate.work.Background;
import dev.citegate.work.Job;
import dev.citegate.work.JobRunner;
import jakarta.persistence.PersistenceException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Sells a job: verify, claim, run, store, settle. The buyer is charged once and gets the result, or
 * is not charged. The result is committed before any money moves, and none of it leaves before.
 */
public final class Checkout {
  private static final Logger LOG = Logger.getLogger(Checkout.class.getName());

  private final Supplier<Settings> settings;
  private final Database database;
  private final JobAttempts jobs;
  private final Ledger ledger;
  private final Verifier verifier;
  private final Chain chain;
  private final Settlement settlement;
  private final OwedResults owedResults;
  private final FacilitatorMonitor facilitatorMonitor;
  private volatile boolean hasHadRecipient;

  public Checkout(
      Supplier<Settings> settings,
      Database database,
      ServiceClient http,
      JobRunner runner,
      Metrics metrics) {
    Settings.Payments payments = settings.get().payments();

    this.settings = settings;
    this.database = database;
    jobs = new JobAttempts(runner);
    ledger = new Ledger(database, payments.network().id(), settings.get().waits().lease());
    var facilitator =
        new Facilitator(http, payments, () -> settings.get().limits().verifyTimeout());
    facilitatorMonitor = new FacilitatorMonitor(facilitator);
    chain = new Chain(new Rpc(http, payments.rpcUrl(), payments.network()), payments.network());
    settlement = new Settlement(settings, ledger, facilitator, chain, metrics);
    owedResults = new OwedResults(settings, ledger, settlement, jobs);
    verifier = new Verifier(facilitator, chain);
  }

  /** Starts the upkeep that sales rely on. A node that sells nothing calls no other service. */
  public void keepUp(Background background) {
    background.every("leases", ledger.renewalPause(), ledger::renewLeases);
    background.every("ledger-sweep", Duration.ofSeconds(5), ledger::sweep);
    background.every("chain-height", Duration.ofSeconds(30), onceSelling(chain::pollHeight));
    background.every(
        "open-payments", Duration.ofSeconds(2), onceSelling(settlement::closeAbandoned));
    background.every(
        "facilitator",
        FacilitatorMonitor.PAUSE_WHILE_FAILING,
        onceSelling(facilitatorMonitor::check));
  }

  /** A wallet may be set while we run. If it is then removed, its open sales still need closing. */
  private Runnable onceSelling(Runnable task) {
    return () -> {
      if (hasHadRecipient || settings.get().payments().recipient() != null) {
        hasHadRecipient = true;
        task.run();
      }
    };
  }

  /** Why buyers cannot pay just now, if so. */
  public List<Health.Cause> healthCauses() {
    return facilitatorMonitor.causes();
  }

  /**
   * Returns the paid-for result. A {@link Failure} whose code asks for payment is to be sent as a
   * 402.
   *
   * @param buyerWaits is asked before the job, before settling and before the reply
   */
  public Purchase sell(Payment payment, Terms terms, Job job, BooleanSupplier buyerWaits) {
    terms.checkWithoutLedger(payment);
    if (!database.isReachable()) {
      // At once, where each sale would otherwise wait its turn for a connection.
      throw Refusals.ledgerUnavailable();
    }
    Order order = Order.of(payment, terms, job, buyerWaits);
    try {
      PaymentHistory history = order.historyIn(ledger, null);
      Purchase purchase =
          history.boundSale() != null ? resend(order, history) : sellUnbound(order, history);
      if (!buyerWaits.getAsBoolean()) {
        // A write to a closed connection can succeed, and would count as the delivery.
        purchase.close();
        throw Refusals.buyerLeft();
      }
      return purchase;
    } catch (PersistenceException e) {
      // Never reached once a transfer is certain: those writes do not fail the sale.
      LOG.log(WARNING, "The ledger is unavailable", e);
      throw Refusals.ledgerUnavailable();
    }
  }

  private Purchase sellUnbound(Order order, PaymentHistory history) {
    checkLocally(order, history);
    Long pastBlock = chain.pastBlock();
    byte[] request = order.terms().facilitatorRequest(order.payment());
    Verifier.Objection objection = verifier.verify(order, request);
    int maxSales = settings.get().limits().maxJobsPerPayer();
    // Only now is anything written, so a forgery leaves no row.
    boolean admitted = objection == null || mayCollect(order, objection);
    Ledger.Reservation claim =
        admitted ? ledger.claim(order.application(pastBlock), maxSales) : null;
    if (claim != null) {
      return sellClaimed(order, claim, objection, request);
    }
    // A twin of this request may have claimed or even settled the payment since we looked.
    PaymentHistory now = order.historyIn(ledger, null);
    if (now.boundSale() != null) {
      return resend(order, now);
    }
    throw objection != null && !admitted
        ? objection.failure()
        : new Failure(
            ErrorCode.RATE_LIMIT,
            "A payer may have " + maxSales + " jobs in progress. This one was not charged.");
  }

  /**
   * Everything that can be refused without a remote call. A known payment keeps the terms that it
   * met, and a payer who is owed a result may collect it when no job could run.
   */
  private void checkLocally(Order order, PaymentHistory history) {
    LedgerEntry known = history.own();
    if (known == null) {
      order.terms().checkPrice(order.payment());
    } else if (known.attempts() >= Ledger.MAX_ATTEMPTS) {
      throw new Failure(
          ErrorCode.PAYMENT_INVALID,
          "This payment's job failed "
              + Ledger.MAX_ATTEMPTS
              + " times. You were not charged; sign a new payment.");
    }
    boolean needsJob = Owed.unsold(order, history) == null;
    checkWindow(order, needsJob);
    if (needsJob && !Owed.of(order, history).isSomething()) {
      jobs.checkAllowed(order);
    }
  }

  /** The payer may have spent their last cent on this very request while we verified. */
  private boolean mayCollect(Order order, Verifier.Objection objection) {
    return Owed.of(order, order.historyIn(ledger, null)).isSomething()
        && verifier.provesPayer(order.payment(), objection);
  }

  private Purchase sellClaimed(
      Order order,
      Ledger.Reservation claim,
      Verifier.@Nullable Objection objection,
      byte[] request) {
    SaleLease lease = claim.lease();
    var started = new AtomicBoolean();
    try {
      Runnable checkCanBuy = () -> checkCanBuy(order, objection, /* needsJob= */ true);
      Purchase owed = claim.mayRepeat() ? owedResults.repeat(order, lease, checkCanBuy) : null;
      if (owed != null) {
        return owed;
      }
      return storeAndSettle(order, lease, resultFor(order, claim, objection, started), request);
    } catch (Failure failure) {
      lease.fail(failure.code().name(), /* usedAttempt= */ started.get());
      throw failure;
    } catch (RuntimeException | Error e) {
      lease.close();
      throw e;
    }
  }

  private Run resultFor(
      Order order,
      Ledger.Reservation claim,
      Verifier.@Nullable Objection objection,
      AtomicBoolean started) {
    PaymentHistory history = claim.mayRepeat() ? order.historyIn(ledger, claim.lease()) : null;
    LedgerEntry left = history == null ? null : history.unsold();
    Owed.Stored kept = history == null ? null : Owed.unsold(order, history);
    checkCanBuy(order, objection, /* needsJob= */ kept == null);
    int uncollected = left == null ? 0 : left.uncollectedRuns();
    Run run =
        kept == null
            ? new Run(jobs.run(order, started), null, uncollected + 1)
            : new Run(kept.result(), kept.sale().resultAt(), uncollected);
    if (left != null) {
      ledger.dropUnsold(left);
    }
    return run;
  }

  /** Time has passed, and what was owed may have come to nothing. */
  private void checkCanBuy(Order order, Verifier.@Nullable Objection objection, boolean needsJob) {
    if (objection != null) {
      throw objection.failure();
    }
    order.checkBuyerWaits();
    checkWindow(order, needsJob);
    if (needsJob) {
      jobs.checkAllowed(order);
    }
  }

  private Purchase storeAndSettle(Order order, SaleLease lease, Run run, byte[] request) {
    try {
      if (!lease.storeResult(run, order.payment().toJson().toString())) {
        throw Refusals.ledgerUnavailable();
      }
      if (!order.buyerWaits().getAsBoolean()) {
        lease.keepUnsold(order.timeToKeepUnsold());
        throw Refusals.buyerLeft();
      }
      return owedResults.purchase(
          order,
          lease.sale(),
          run.result(),
          settlement.settle(order, lease, request, /* sentBefore= */ false),
          lease);
    } catch (Failure failure) {
      if (failure.code() != ErrorCode.PAYMENT_PENDING) {
        jobs.countUnpaid(order);
      }
      lease.close();
      throw failure;
    }
  }

  private Purchase resend(Order order, PaymentHistory history) {
    return owedResults.resend(order, Owed.of(order, history));
  }

  private static void checkWindow(Order order, boolean needsJob) {
    Terms.checkWindow(order.payment(), needsJob ? order.job().timeLimit() : Duration.ZERO);
  }
}
