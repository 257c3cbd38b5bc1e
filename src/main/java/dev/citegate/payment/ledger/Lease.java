package dev.citegate.payment.ledger;

import static java.util.logging.Level.WARNING;

import jakarta.persistence.PersistenceException;
import java.util.Set;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The sole right to move one sale on. {@link Ledger#renewLeases} keeps it alive until it is closed;
 * if this process dies, it lapses and any node may take the sale over.
 */
public final class Lease implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Lease.class.getName());

  private final Sql sql;
  private final Set<Lease> held;
  private final long entryId;
  private final long number;

  Lease(Sql sql, Set<Lease> held, long entryId, long number) {
    this.sql = sql;
    this.held = held;
    this.entryId = entryId;
    this.number = number;
  }

  long entryId() {
    return entryId;
  }

  long number() {
    return number;
  }

  /**
   * Commits the result, after which the payment may be settled.
   *
   * @return null if the lease lapsed, since a repeat of the request may then have gone ahead
   */
  public @Nullable Entry storeResult(byte[] result, String signedPayment) {
    return sql.entry(
        """
        update payment set state = 'settling', result = ?3, signed_payment = ?4, result_until = now() + interval '30 days'
        where id = ?1 and lease = ?2 and result is null and lease_until > now() + interval '1 second'
        returning *""",
        entryId,
        number,
        result,
        signedPayment);
  }

  /** Ends a claim with no result. An attempt that the buyer could not help is given back. */
  public void fail(String reason, boolean usedAttempt) {
    end(
        "state = 'failed', reason = ?3, attempts = attempts - ?4",
        "state = 'claimed'",
        reason,
        usedAttempt ? 0 : 1);
  }

  /** Ends a claim whose buyer is served from another payment. */
  public void replaceBy(long servingEntryId) {
    end(
        "state = 'replaced', attempts = attempts - 1, served_by = ?3",
        "state = 'claimed'",
        servingEntryId);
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

  /** A failed write is safe to drop: the lease lapses by itself, and no state here is a charge. */
  private void end(String change, String condition, Object... values) {
    if (!held.remove(this)) {
      return;
    }
    var parameters = new Object[values.length + 2];
    parameters[0] = entryId;
    parameters[1] = number;
    System.arraycopy(values, 0, parameters, 2, values.length);
    try {
      sql.update(
          "update payment set lease_until = 'epoch', "
              + change
              + " where id = ?1 and lease = ?2 and "
              + condition,
          parameters);
    } catch (PersistenceException e) {
      LOG.log(WARNING, "Could not end the lease on payment " + entryId, e);
    }
  }
}
