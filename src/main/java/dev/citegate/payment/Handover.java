package dev.citegate.payment;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.payment.ledger.Entry;
import dev.citegate.payment.ledger.Lease;
import dev.citegate.payment.ledger.Ledger;
import dev.citegate.payment.ledger.Sale;
import dev.citegate.payment.ledger.State;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.web3j.crypto.Keys;
import tools.jackson.databind.JsonNode;

/** Hands stored results to their buyers: on a resend, or on a repeat under a new payment. */
final class Handover {
  private static final Duration FIRST_PAUSE = Duration.ofMillis(5);
  private static final Duration LONGEST_PAUSE = Duration.ofMillis(250);

  /** Outlasts the lease of a node that has just died, however short the other timeouts are. */
  private static final Duration SHORTEST_WAIT = Duration.ofSeconds(12);

  private final Supplier<Settings> settings;
  private final Ledger ledger;
  private final Settlement settlement;

  Handover(Supplier<Settings> settings, Ledger ledger, Settlement settlement) {
    this.settings = settings;
    this.ledger = ledger;
    this.settlement = settlement;
  }

  /** Serves a payment that the ledger already holds a result for, from wherever its sale stands. */
  Purchase resend(Order order, Entry known) {
    return switch (known.state()) {
      case CLAIMED, FAILED -> throw inProgress();
      case VOID -> throw Facilitator.refusal(String.valueOf(known.reason()));
      case REPLACED -> resend(order, ledger.get(requireNonNull(known.servedBy())));
      case SETTLED, DELIVERED -> finish(order, known, null);
      case SETTLING, REFUSED -> {
        Entry delivered = deliveredUnderIdentifier(order);
        if (delivered != null) {
          yield finish(order, delivered, null);
        }
        Lease lease = ledger.takeOver(known);
        if (lease == null) {
          throw inProgress();
        }
        yield finish(order, known, lease);
      }
    };
  }

  /**
   * The official clients retry by signing a new payment. So if the payer has this same request
   * undelivered, that sale is finished instead, and the new payment is never settled. One still in
   * progress is waited for: only its end shows whether the buyer was there to receive it.
   *
   * @return null if there is no such sale, and the new payment should buy the job
   */
  @Nullable Purchase repeat(Order order, Lease own) {
    String identifier = order.payment().identifier();
    Entry first =
        identifier == null ? null : ledger.firstWithIdentifier(order.payment().payer(), identifier);
    if (first != null && !first.requestHash().equals(order.requestHash())) {
      throw new Failure(
          ErrorCode.PAYMENT_REUSED, "This payment identifier belongs to another request.");
    }
    Duration jobTimeout = settings.get().limits().jobTimeout();
    Deadline deadline =
        Deadline.after(jobTimeout.compareTo(SHORTEST_WAIT) > 0 ? jobTimeout : SHORTEST_WAIT);
    long lastRefused = 0;
    for (Duration pause = FIRST_PAUSE; !deadline.expired(); pause = longer(pause)) {
      Entry earlier =
          ledger.undeliveredTwin(own, order.payment().payer(), order.requestHash(), lastRefused);
      // Asked second, so that a twin which is delivered between the two reads shows in one of them.
      Entry delivered = deliveredUnderIdentifier(order);
      if (delivered != null) {
        own.replaceBy(delivered.id());
        return finish(order, delivered, null);
      }
      if (earlier == null) {
        return null;
      }
      Lease lease = earlier.state() == State.CLAIMED ? null : ledger.takeOver(earlier);
      if (lease != null) {
        Purchase purchase = finishUnlessRefused(order, earlier, lease);
        if (purchase != null) {
          own.replaceBy(earlier.id());
          return purchase;
        }
        lastRefused = Math.max(lastRefused, earlier.id());
      }
      deadline.pause(pause);
    }
    throw new Failure(
        ErrorCode.PAYMENT_IN_PROGRESS,
        "Your earlier payment for this same request is still in progress. This one was not charged.");
  }

  /** Whether {@link #repeat} may have a result that the payer has already paid for. */
  boolean hasResultFor(Order order) {
    return ledger.owesResult(order.payment().payer(), order.requestHash())
        || deliveredUnderIdentifier(order) != null;
  }

  private static Failure inProgress() {
    return new Failure(
        ErrorCode.PAYMENT_IN_PROGRESS, "This payment is being processed. Send it again shortly.");
  }

  private @Nullable Entry deliveredUnderIdentifier(Order order) {
    String identifier = order.payment().identifier();
    return identifier == null
        ? null
        : ledger.deliveredWithIdentifier(order.payment().payer(), identifier, order.requestHash());
  }

  private @Nullable Purchase finishUnlessRefused(Order order, Entry earlier, Lease lease) {
    try {
      return finish(order, earlier, lease);
    } catch (Failure failure) {
      if (failure.code().asksForPayment()) {
        return null;
      }
      throw failure;
    }
  }

  private Purchase finish(Order order, Entry stored, @Nullable Lease lease) {
    try {
      byte[] result = stored.result();
      if (result == null) {
        throw new Failure(
            ErrorCode.RESULT_EXPIRED,
            "This payment's result is no longer kept. A new payment, with a new identifier if any, buys a fresh one.");
      }
      String transaction = stored.transactionHash();
      if (transaction == null) {
        Payment earlier =
            Payment.fromJson(Json.MAPPER.readTree(stored.signedPayment()), order.terms().network());
        transaction =
            settlement.resume(
                requireNonNull(lease),
                stored.state(),
                order.terms().asAgreedIn(earlier).facilitatorRequest(earlier));
      }
      return purchase(order, stored.sale(), result, transaction, lease);
    } catch (RuntimeException | Error e) {
      if (lease != null) {
        lease.close();
      }
      throw e;
    }
  }

  Purchase purchase(
      Order order, Sale sale, byte[] result, String transaction, @Nullable Lease lease) {
    Network network = order.terms().network();
    JsonNode receipt =
        Json.object()
            .put("success", true)
            .put("transaction", transaction)
            .put("network", order.payment().networkName(network))
            .put("payer", Keys.toChecksumAddress(sale.payer()));
    return new Purchase(
        order.orderedAtNanos(),
        result,
        receipt,
        lease,
        () -> ledger.recordDelivery(sale, transaction, settings.get().limits().resultRetention()));
  }

  private static Duration longer(Duration pause) {
    return pause.compareTo(LONGEST_PAUSE) < 0 ? pause.multipliedBy(2) : pause;
  }
}
