package dev.citegate.payment;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.payment.ledger.State;
import dev.citegate.payment.x402.Payment;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Keys;
import tools.jackson.databind.JsonNode;

/** Serves what is {@link Owed}: on a resend, or on a repeat under a new payment. */
final class OwedResults {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(5);
  private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);

  /** Outlasts the lease of a node that has just died, however short the other timeouts are. */
  private static final Duration SHORTEST_WAIT = Duration.ofSeconds(12);

  private final Supplier<Settings> settings;
  private final Ledger ledger;
  private final Settlement settlement;
  private final JobAttempts jobs;

  OwedResults(Supplier<Settings> settings, Ledger ledger, Settlement settlement, JobAttempts jobs) {
    this.settings = settings;
    this.ledger = ledger;
    this.settlement = settlement;
    this.jobs = jobs;
  }

  /** Serves a payment that is already bound to a sale. It holds no claim, and so does not wait. */
  Purchase resend(Order order, Owed owed) {
    Purchase purchase = serve(order, owed, null);
    if (purchase == null) {
      throw inProgress();
    }
    return purchase;
  }

  /**
   * The official clients retry by signing a new payment, which is then never settled. An earlier
   * payment that is refused again gives way for good, so that only one of the two can be spent.
   *
   * @param checkCanBuy fails if the new payment could not take the place of an earlier one
   * @return null if nothing is owed, and the new payment should buy the job
   */
  @Nullable Purchase repeat(Order order, SaleLease own, Runnable checkCanBuy) {
    Duration timeLimit = order.job().timeLimit();
    Deadline deadline =
        Deadline.after(timeLimit.compareTo(SHORTEST_WAIT) > 0 ? timeLimit : SHORTEST_WAIT);
    for (Duration pause = FIRST_PAUSE; !deadline.expired(); pause = longer(pause)) {
      order.checkBuyerWaits();
      Owed owed = Owed.of(order, order.historyIn(ledger, own));
      if (owed instanceof Owed.Nothing) {
        return null;
      }
      try {
        Purchase purchase = serve(order, owed, own);
        if (purchase != null) {
          own.markReplaced();
          return purchase;
        }
      } catch (Failure failure) {
        if (!(owed instanceof Owed.Unfinished earlier) || !failure.code().asksForPayment()) {
          throw failure;
        }
        checkCanBuy.run();
        ledger.giveWay(earlier.sale(), own.sale());
      }
      deadline.pause(pause);
    }
    throw new Failure(
        ErrorCode.PAYMENT_IN_PROGRESS,
        "Your earlier payment for this same request is still in progress. This one was not charged.");
  }

  Purchase purchase(
      Order order, Sale sale, byte[] result, String transaction, @Nullable SaleLease lease) {
    Network network = order.terms().network();
    JsonNode receipt =
        Json.object()
            .put("success", true)
            .put("transaction", transaction)
            .put("network", order.payment().networkName(network))
            .put("payer", Keys.toChecksumAddress(sale.payer()));
    return new Purchase(
        result,
        receipt,
        lease,
        () -> ledger.recordDelivery(sale, transaction, settings.get().limits().resultRetention()));
  }

  /** Returns null if it cannot be served yet. */
  private @Nullable Purchase serve(Order order, Owed owed, @Nullable SaleLease own) {
    return switch (owed) {
      case Owed.Nothing() -> null;
      case Owed.InProgress() -> null;
      case Owed.Refusal(Failure failure) -> throw failure;
      case Owed.Stored(LedgerEntry sale, byte[] result) -> {
        bind(own, sale);
        yield purchase(order, sale.sale(), result, requireNonNull(sale.transactionHash()), null);
      }
      case Owed.Unfinished unfinished -> {
        try (SaleLease lease = ledger.takeOver(unfinished.sale())) {
          yield lease == null ? null : finish(order, unfinished, lease, own);
        }
      }
    };
  }

  /** The job runs before any money moves. */
  private Purchase finish(
      Order order, Owed.Unfinished owed, SaleLease lease, @Nullable SaleLease own) {
    LedgerEntry sale = owed.sale();
    String transaction = sale.isPaid() ? sale.transactionHash() : settlement.recheck(sale);
    boolean stale = owed.freshness() != Freshness.FRESH;
    boolean runs = stale && !order.cannotWaitForRunOf(sale);
    byte[] result = runs ? runAgain(order) : owed.result();
    bind(own, sale);
    boolean waits = order.buyerWaits().getAsBoolean();
    boolean lastRun = waits && sale.state() == State.DELIVERED && owed.freshness() == Freshness.OLD;
    if (transaction == null && waits) {
      transaction = settle(order, sale, lease, result, runs);
    } else if (runs) {
      lease.storeLaterRun(result, lastRun);
      if (!lastRun) {
        jobs.countUnpaid(order);
      }
    } else if (lastRun) {
      lease.markRanAgain();
    }
    if (transaction == null) {
      throw Refusals.buyerLeft();
    }
    return purchase(order, sale.sale(), result, transaction, null);
  }

  private byte[] runAgain(Order order) {
    jobs.checkAllowed(order);
    return jobs.run(order, new AtomicBoolean());
  }

  private String settle(
      Order order, LedgerEntry sale, SaleLease lease, byte[] result, boolean ranJob) {
    Payment earlier =
        Payment.fromJson(Json.MAPPER.readTree(sale.signedPayment()), order.terms().network());
    if (!lease.reopen(result, ranJob)) {
      throw inProgress();
    }
    try {
      return settlement.settle(
          order,
          lease,
          order.terms().facilitatorRequest(earlier),
          /* sentBefore= */ sale.state() == State.SETTLING);
    } catch (Failure failure) {
      if (ranJob) {
        jobs.countUnpaid(order);
      }
      throw failure;
    }
  }

  /** Committed before the sale is settled or served, so that no later fault can unbind them. */
  private static void bind(@Nullable SaleLease own, LedgerEntry sale) {
    if (own != null && !own.bindTo(sale)) {
      throw Refusals.ledgerUnavailable();
    }
  }

  private static Failure inProgress() {
    return new Failure(
        ErrorCode.PAYMENT_IN_PROGRESS, "This payment is being processed. Send it again shortly.");
  }

  private static Duration longer(Duration pause) {
    return pause.compareTo(LONGEST_PAUSE) < 0 ? pause.multipliedBy(2) : pause;
  }
}
