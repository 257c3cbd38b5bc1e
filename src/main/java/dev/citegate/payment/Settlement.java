package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.chain.Chain;
import dev.citegate.payment.chain.Chain.Fate;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.LedgerEntry;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.payment.ledger.SaleLease;
import dev.citegate.payment.ledger.State;
import dev.citegate.payment.x402.Facilitator;
import dev.citegate.payment.x402.Facilitator.SettleResult;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import jakarta.persistence.PersistenceException;
import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Turns a stored result's payment into a transfer. Clients answer a 402 by signing a new payment,
 * so a 402 leaves here only when no transfer can have happened; all doubt is {@code
 * PAYMENT_PENDING}.
 */
final class Settlement {
  private static final Logger LOG = Logger.getLogger(Settlement.class.getName());

  private static final Duration CHAIN_POLL = Duration.ofSeconds(1);

  /** Doubles each time. A transfer that was sent after all shows in the next block or two. */
  private static final Duration FIRST_RETRY_PAUSE = Duration.ofSeconds(2);

  private static final Duration CHAIN_CHECK = Duration.ofSeconds(5);
  private static final Duration BACKGROUND_CHECK = Duration.ofSeconds(60);
  private static final int BACKGROUND_BATCH = 50;

  private final Supplier<Settings> settings;
  private final Ledger ledger;
  private final Facilitator facilitator;
  private final Chain chain;
  private final Metrics metrics;

  Settlement(
      Supplier<Settings> settings,
      Ledger ledger,
      Facilitator facilitator,
      Chain chain,
      Metrics metrics) {
    this.settings = settings;
    this.ledger = ledger;
    this.facilitator = facilitator;
    this.chain = chain;
    this.metrics = metrics;
  }

  /**
   * Looks at the chain before an earlier sale is taken up again, which spares a job and a call to
   * the facilitator. Returns the transaction if it is paid, and fails with a 402 if it cannot be.
   */
  @Nullable String recheck(LedgerEntry earlier) {
    Sale sale = earlier.sale();
    Fate fate = chain.find(sale, Deadline.after(CHAIN_CHECK));
    if (earlier.state() == State.REFUSED
        && fate instanceof Fate.Open open
        && isUnfunded(sale, open)) {
      throw Refusals.of(Refusals.INSUFFICIENT_FUNDS);
    }
    return transferOrRefusal(sale, fate);
  }

  /** Closes abandoned sales by what the chain shows. It never settles: their buyers have left. */
  void closeAbandoned() {
    for (Sale sale : ledger.dueForChainCheck(BACKGROUND_BATCH)) {
      Fate fate = chain.find(sale, Deadline.after(BACKGROUND_CHECK));
      if (fate instanceof Fate.Open open) {
        ledger.recordUnusedUpTo(sale.id(), open.searchFrom());
      }
      record(sale, fate);
    }
  }

  /**
   * Returns the transfer's transaction. After an unclear answer it asks again, while the chain
   * shows the payment unused and the buyer waits. That is safe, as the token spends a nonce once.
   *
   * @param sentBefore whether an earlier request may have sent a transfer
   */
  String settle(Order order, SaleLease lease, byte[] request, boolean sentBefore) {
    Deadline deadline = Deadline.after(settings.get().limits().settleTimeout());
    Duration pause = FIRST_RETRY_PAUSE;
    String transaction = attempt(lease, request, sentBefore, pause, deadline);
    while (transaction == null) {
      order.checkBuyerWaits();
      pause = pause.multipliedBy(2);
      transaction = attempt(lease, request, /* sentBefore= */ true, pause, deadline);
    }
    return transaction;
  }

  /** Returns null when it is time to ask again, which is at least {@code pause} from now. */
  private @Nullable String attempt(
      SaleLease lease, byte[] request, boolean sentBefore, Duration pause, Deadline deadline) {
    Sale sale = lease.sale();
    Deadline retry = Deadline.after(pause);
    Future<SettleResult> call = Parallel.start(() -> facilitator.settle(request, deadline));
    // An ordinary settlement ends well within this head start, and needs no look at the chain.
    SettleResult answer = deadline.within(deadline.remaining().dividedBy(4)).poll(call);
    while (true) {
      if (!sentBefore && answer instanceof SettleResult.SellersFault fault) {
        lease.refuse(fault.reason());
        throw Refusals.facilitatorUnavailable();
      }
      Fate fate =
          answer instanceof SettleResult.Sent sent
              ? new Fate.Paid(sent.transactionHash())
              : chain.find(sale, Deadline.after(CHAIN_CHECK));
      String transaction = transferOrRefusal(sale, fate);
      if (transaction != null) {
        return transaction;
      }
      String declined =
          !sentBefore && fate instanceof Fate.Open open ? reasonToRefuse(sale, answer, open) : null;
      if (declined != null) {
        lease.refuse(declined);
        throw Refusals.of(declined);
      }
      if (deadline.expired()) {
        throw new Failure(
            ErrorCode.PAYMENT_PENDING,
            "The payment's outcome is not known yet. Send the same request again, with this payment or a new one: you will be charged at most once.");
      }
      if (fate instanceof Fate.Open && answer instanceof SettleResult.Unclear && retry.expired()) {
        return null;
      }
      if (answer == null) {
        answer = deadline.within(CHAIN_POLL).poll(call);
      } else {
        deadline.pause(CHAIN_POLL);
      }
    }
  }

  /** A hosted facilitator may report an empty wallet as a failure of its own. */
  private @Nullable String reasonToRefuse(
      Sale sale, @Nullable SettleResult answer, Fate.Open unused) {
    if (answer instanceof SettleResult.Declined declined) {
      return declined.reason();
    }
    return answer instanceof SettleResult.Unclear && isUnfunded(sale, unused)
        ? Refusals.INSUFFICIENT_FUNDS
        : null;
  }

  private boolean isUnfunded(Sale sale, Fate.Open unused) {
    return chain.showsUnfunded(sale, unused, Deadline.after(CHAIN_CHECK));
  }

  /**
   * Returns the transaction if paid, fails with a 402 if it never can be, and is null otherwise.
   */
  private @Nullable String transferOrRefusal(Sale sale, Fate fate) {
    record(sale, fate);
    if (fate instanceof Fate.Dead dead) {
      throw Refusals.of(dead.reason());
    }
    return fate instanceof Fate.Paid paid ? paid.transactionHash() : null;
  }

  /** A charged buyer gets the result even if this write fails; the chain can supply it later. */
  private void record(Sale sale, Fate fate) {
    try {
      if (fate instanceof Fate.Paid paid && ledger.recordTransfer(sale, paid.transactionHash())) {
        metrics.earned(sale.product(), Network.toDollars(sale.amount()));
      } else if (fate instanceof Fate.Dead dead) {
        ledger.recordVoid(sale.id(), dead.reason());
      }
    } catch (PersistenceException e) {
      LOG.log(WARNING, "Could not record " + fate + " for payment " + sale.id(), e);
    }
  }
}
