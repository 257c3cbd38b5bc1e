package dev.citegate.payment;

import static java.util.logging.Level.WARNING;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.ops.Metrics;
import dev.citegate.payment.Chain.Finding;
import dev.citegate.payment.Facilitator.Answer;
import dev.citegate.payment.ledger.Lease;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.payment.ledger.State;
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

  /** Settles for the first time, and returns the transfer's transaction. */
  String settle(Lease lease, byte[] request) {
    return settle(lease, request, /* sentBefore= */ false);
  }

  /**
   * Settling twice is safe, as the token spends a nonce once; looking first spares the facilitator.
   */
  String resume(Lease lease, State found, byte[] request) {
    Sale sale = lease.sale();
    String transaction = transferOrRefusal(sale, chain.find(sale, Deadline.after(CHAIN_CHECK)));
    return transaction != null
        ? transaction
        : settle(lease, request, /* sentBefore= */ found == State.SETTLING);
  }

  /** Closes abandoned sales by what the chain shows. It never settles: their buyers have left. */
  void closeAbandoned() {
    for (Sale sale : ledger.dueForChainCheck(BACKGROUND_BATCH)) {
      Finding finding = chain.find(sale, Deadline.after(BACKGROUND_CHECK));
      if (finding instanceof Finding.Open open) {
        ledger.recordUnusedUpTo(sale.id(), open.block());
      }
      record(sale, finding);
    }
  }

  private String settle(Lease lease, byte[] request, boolean sentBefore) {
    Sale sale = lease.sale();
    Deadline deadline = Deadline.after(settings.get().limits().settleTimeout());
    Future<Answer> call = Parallel.start(() -> facilitator.settle(request, deadline));
    // An ordinary settlement ends well within this head start, and needs no look at the chain.
    Answer answer = deadline.within(deadline.remaining().dividedBy(4)).poll(call);
    while (true) {
      Finding finding =
          answer instanceof Answer.Sent sent
              ? new Finding.Paid(sent.transactionHash())
              : chain.find(sale, Deadline.after(CHAIN_CHECK));
      String transaction = transferOrRefusal(sale, finding);
      if (transaction != null) {
        return transaction;
      }
      if (answer instanceof Answer.Declined declined
          && finding instanceof Finding.Open
          && !sentBefore) {
        lease.refuse(declined.reason());
        throw Facilitator.refusal(declined.reason());
      }
      if (deadline.expired()) {
        throw new Failure(
            ErrorCode.PAYMENT_PENDING,
            "The payment's outcome is not known yet. Send the same request again, with this payment or a new one: you will be charged at most once.");
      }
      if (answer == null) {
        answer = deadline.within(CHAIN_POLL).poll(call);
      } else {
        deadline.pause(CHAIN_POLL);
      }
    }
  }

  /**
   * Returns the transaction if paid, fails with a 402 if it never can be, and is null otherwise.
   */
  private @Nullable String transferOrRefusal(Sale sale, Finding finding) {
    record(sale, finding);
    if (finding instanceof Finding.Dead dead) {
      throw Facilitator.refusal(dead.reason());
    }
    return finding instanceof Finding.Paid paid ? paid.transactionHash() : null;
  }

  /** A charged buyer gets the result even if this write fails; the chain can supply it later. */
  private void record(Sale sale, Finding finding) {
    try {
      if (finding instanceof Finding.Paid paid
          && ledger.recordTransfer(sale, paid.transactionHash())) {
        metrics.earned(sale.product(), Network.toDollars(sale.amount()));
      } else if (finding instanceof Finding.Dead dead) {
        ledger.recordVoid(sale.id(), dead.reason());
      }
    } catch (PersistenceException e) {
      LOG.log(WARNING, "Could not record " + finding + " for payment " + sale.id(), e);
    }
  }
}
