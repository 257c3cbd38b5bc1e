package dev.citegate.payment.ledger;

import static java.util.logging.Level.WARNING;

import dev.citegate.work.Deadline;
import jakarta.persistence.PersistenceException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.logging.Logger;

/**
 * The sole right to move one sale on. {@link Ledger#renewLeases} keeps it alive until it is closed;
 * if this process dies, it lapses and any node may take the sale over.
 */
public final class SaleLease implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(SaleLease.class.getName());

  /** A result is stored only with this much of the lease left. A slower commit may outlast it. */
  private static final Duration COMMIT_MARGIN = Duration.ofSeconds(1);

  private final Sql sql;
  private final Set<SaleLease> held;
  private final Sale sale;
  private final long number;

  SaleLease(Sql sql, Set<SaleLease> held, Sale sale, long number) {
    this.sql = sql;
    this.held = held;
    this.sale = sale;
    this.number = number;
  }

  public Sale sale() {
    return sale;
  }

  long number() {
    return number;
  }

  /**
   * Commits the result, after which the payment may be settled.
   *
   * @return false if the lease lapsed first, since a repeat of the request may then have gone ahead
   */
  public boolean storeResult(Run run, String signedPayment) {
    Deadline margin = Deadline.after(COMMIT_MARGIN);
    boolean stored =
        sql.updateInGroup(
            sale,
            """
        update payment set state = 'settling', result = ?, signed_payment = ?, served_by = null, uncollected_runs = ?,
            result_at = coalesce(cast(? as timestamptz), now()), result_until = now() + interval '30 days'
        where id = ? and lease = ? and signed_payment is null and settled_at is null and lease_until > now() + make_interval(secs => ?)""",
            run.result(),
            signedPayment,
            run.uncollected(),
            Objects.toString(run.madeAt(), null),
            sale.id(),
            number,
            COMMIT_MARGIN.toSeconds());
    if (stored && margin.expired() && !isLive()) {
      // Or a later retry could settle this payment as well as that repeat's.
      end(
          "state = 'failed', reason = 'INTERRUPTED', result = null, result_until = null, signed_payment = null",
          "state = 'settling'");
      return false;
    }
    return stored;
  }

  /**
   * Takes back {@link #storeResult} before the facilitator has been asked. The payment is free
   * again, and the result waits for whichever payment its buyer comes back with.
   */
  public void keepUnsold(Duration time) {
    end(
        """
        state = 'failed', reason = 'BUYER_LEFT', attempts = attempts - 1, signed_payment = null,
        result_until = now() + make_interval(secs => ?3)""",
        "state = 'settling'",
        time.toSeconds());
  }

  /** Ends a claim with no result. An attempt that the buyer could not help is given back. */
  public void fail(String reason, boolean usedAttempt) {
    end(
        "state = 'failed', reason = ?3, attempts = attempts - ?4",
        "state = 'claimed'",
        reason,
        usedAttempt ? 0 : 1);
  }

  /**
   * Commits that this claim's buyer is served from another payment. Once that one is paid, this one
   * can no longer buy anything.
   *
   * @return false if the claim is no longer ours
   */
  public boolean bindTo(LedgerEntry serving) {
    return change("served_by = ?3", "state = 'claimed'", serving.id());
  }

  /** Ends a claim that {@link #bindTo} has bound, and whose buyer is being served. */
  public void markReplaced() {
    end("state = 'replaced', attempts = attempts - 1", "state = 'claimed'");
  }

  /**
   * Commits the result of an earlier sale that is still unpaid, after which it may be settled.
   *
   * @return false if it has moved on
   */
  public boolean reopen(byte[] result, boolean isNew) {
    return change(
        """
        state = 'settling', result = ?3, result_at = case when ?4 then now() else result_at end,
        uncollected_runs = uncollected_runs + case when ?4 then 1 else 0 end""",
        "state in ('settling', 'refused')",
        result,
        isNew);
  }

  /**
   * Ends a further run of a sale's job. A result that was delivered stays, for resends.
   *
   * @param last whether it uses up the one run that a delivered sale allows
   */
  public void storeLaterRun(byte[] result, boolean last) {
    end(
        """
        ran_again = ran_again or ?4, result = case when delivered_at is null then ?3 else result end,
        newer_result = case when delivered_at is not null then ?3 end, result_at = now(), uncollected_runs = uncollected_runs + 1""",
        "result is not null",
        result,
        last);
  }

  /** Uses up the one run that a delivered sale allows, with a result that is already stored. */
  public void markRanAgain() {
    end("ran_again = true", "true");
  }

  /** Ends a settlement that the facilitator never sent to the chain. */
  public void refuse(String reason) {
    end("state = 'refused', reason = ?3", "state = 'settling'", reason);
  }

  /** For when another write has already ended the lease. */
  public void forget() {
    held.remove(this);
  }

  /** Leaves the sale as it stands, for a retry or the chain to finish. */
  @Override
  public void close() {
    end("check_after = now()", "true");
  }

  private boolean isLive() {
    return sql.entry(
            "select * from payment where id = ?1 and lease = ?2 and lease_until > now()",
            sale.id(),
            number)
        != null;
  }

  /** A failed write is safe to drop: the lease lapses by itself, and no state here is a charge. */
  private void end(String change, String condition, Object... values) {
    if (!held.remove(this)) {
      return;
    }
    try {
      change("lease_until = 'epoch', " + change, condition, values);
    } catch (PersistenceException e) {
      LOG.log(WARNING, "Could not end the lease on payment " + sale.id(), e);
    }
  }

  private boolean change(String change, String condition, Object... values) {
    var parameters = new Object[values.length + 2];
    parameters[0] = sale.id();
    parameters[1] = number;
    System.arraycopy(values, 0, parameters, 2, values.length);
    String update =
        "update payment set %s where id = ?1 and lease = ?2 and %s".formatted(change, condition);
    return sql.update(update, parameters) > 0;
  }
}
