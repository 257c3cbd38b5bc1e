package dev.citegate.payment.ledger;

import dev.citegate.json.Json;
import dev.citegate.store.Database;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The payments of one network. Leases run on the database's clock, which all nodes share. Work in
 * progress is written under a {@link SaleLease}; facts, such as a transfer, may be recorded by
 * anyone.
 *
 * <p>The updates that every sale makes never require an open state. Given one, the planner would
 * scan a partial index of open sales, which looks empty after a vacuum, instead of the key.
 */
public final class Ledger {
  public static final int MAX_ATTEMPTS = 3;

  private static final int RENEWALS_PER_LEASE = 5;
  private static final int BATCH = 500;

  /** A verified payment, and the request that it is for. */
  public record Application(
      String payer,
      String nonce,
      String recipient,
      long amount,
      long validBefore,
      String signatureHash,
      @Nullable String resendKeyHash,
      @Nullable String identifier,
      String product,
      String requestHash,
      String requestId,
      @Nullable Long fromBlock) {}

  /**
   * A sale that is ours to work on.
   *
   * @param mayRepeat false if the payer has no other claim or result for the request, which spares
   *     a new sale a second look at its {@link #history}. It never says what is owed.
   */
  public record Reservation(SaleLease lease, boolean mayRepeat) {}

  private final Sql sql;
  private final String network;
  private final Duration leaseLength;
  private final Set<SaleLease> held = ConcurrentHashMap.newKeySet();
  private final HistoryLookup histories;

  public Ledger(Database database, String network, Duration leaseLength) {
    this.leaseLength = leaseLength;
    this.sql = new Sql(database);
    this.network = network;
    histories = new HistoryLookup(sql, network);
  }

  /**
   * The one lookup behind "what is this payer owed for this request?".
   *
   * @param own the asker's claim, if it has one. Claims that came after it are left out.
   */
  public PaymentHistory history(
      String payer,
      String nonce,
      String requestHash,
      @Nullable String identifier,
      @Nullable SaleLease own) {
    return histories.read(
        new HistoryLookup.Question(
            payer, nonce, requestHash, identifier, own == null ? Long.MAX_VALUE : own.number()));
  }

  /**
   * Claims a new payment, or an idle one that has attempts left.
   *
   * @return null if a twin has it, or the payer already has {@code maxSales} in progress
   */
  public @Nullable Reservation claim(Application asked, int maxSales) {
    List<?> row =
        sql.writeInGroup(
            asked.payer(),
            asked.nonce(),
            """
        with payers as materialized (select * from lock_payer(?, ?))
        insert into payment as p (network, payer, nonce, recipient, amount, valid_before, signature_hash, resend_key_hash, identifier,
                                  product, request_hash, request_id, from_block, state, lease_until)
        select ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as bigint), 'claimed', now() + make_interval(secs => ?)
        where (select in_progress from payers) < ?
        on conflict (payer, nonce, network) do update
          set state = 'claimed', reason = null, attempts = p.attempts + 1, request_id = excluded.request_id,
              lease = excluded.lease, lease_until = excluded.lease_until, resend_key_hash = excluded.resend_key_hash
          where p.state in ('claimed', 'failed') and p.lease_until < now() and p.attempts < ?
            and p.signature_hash = excluded.signature_hash and p.request_hash = excluded.request_hash
            and p.identifier is not distinct from excluded.identifier
        returning id, from_block, cast(extract(epoch from created_at) as bigint), lease,
            (select repeats from payers) or p.identifier is not null or p.served_by is not null""",
            asked.payer(),
            asked.requestHash(),
            network,
            asked.payer(),
            asked.nonce(),
            asked.recipient(),
            asked.amount(),
            asked.validBefore(),
            asked.signatureHash(),
            asked.resendKeyHash(),
            asked.identifier(),
            asked.product(),
            asked.requestHash(),
            asked.requestId(),
            asked.fromBlock(),
            leaseLength.toSeconds(),
            maxSales,
            MAX_ATTEMPTS);
    if (row.isEmpty()) {
      return null;
    }
    var sale =
        new Sale(
            (Long) row.get(0),
            asked.product(),
            asked.payer(),
            asked.nonce(),
            asked.recipient(),
            asked.amount(),
            asked.validBefore(),
            (Long) row.get(1),
            Instant.ofEpochSecond((Long) row.get(2)));
    return new Reservation(hold(sale, (Long) row.get(3)), (Boolean) row.get(4));
  }

  /**
   * Ends a refused payment's chance of being settled by us, in favour of a later one for the same
   * request. It does nothing if the refused one has been taken up again.
   */
  public void giveWay(LedgerEntry refused, Sale later) {
    sql.update(
        """
        update payment set served_by = ?2, signed_payment = null, lease = nextval('lease_number')
        where id = ?1 and state = 'refused' and signed_payment is not null and lease_until < now()""",
        refused.id(),
        later.id());
  }

  /**
   * Takes over an idle sale that has a result.
   *
   * @return null if someone holds it, or it has moved on since it was read
   */
  public @Nullable SaleLease takeOver(LedgerEntry seen) {
    LedgerEntry taken =
        sql.entry(
            """
        update payment set lease = nextval('lease_number'), lease_until = now() + make_interval(secs => ?4)
        where id = ?1 and lease = ?2 and cast(state as text) = ?3 and ran_again = ?5 and lease_until < now() returning *""",
            seen.id(),
            seen.lease(),
            seen.state().label(),
            leaseLength.toSeconds(),
            seen.ranAgain());
    return taken == null ? null : hold(taken.sale(), taken.lease());
  }

  /** Returns whether this call was the one to record it. */
  public boolean recordTransfer(Sale sale, String transactionHash) {
    return sql.updateInGroup(
        sale,
        """
        update payment set state = 'settled', transaction_hash = ?, settled_at = now(), reason = null, signed_payment = null
        where id = ? and settled_at is null and state <> 'void'""",
        transactionHash,
        sale.id());
  }

  /**
   * Also records the transfer, in case that write failed. A later run's delivery neither extends
   * the sale's time nor ends a lease, which may be another request's by now.
   */
  public void recordDelivery(Sale sale, String transactionHash, Duration retention) {
    sql.updateInGroup(
        sale,
        """
        update payment set state = 'delivered', transaction_hash = ?, settled_at = coalesce(settled_at, now()),
            delivered_at = coalesce(delivered_at, now()), signed_payment = null, uncollected_runs = 0,
            lease_until = case when delivered_at is null then 'epoch' else lease_until end,
            result_until = case when delivered_at is null then now() + make_interval(secs => ?) else result_until end
        where id = ? and (delivered_at is null or uncollected_runs > 0)""",
        transactionHash,
        retention.toSeconds(),
        sale.id());
  }

  /** A result whose buyer left is sold once, or gives way to the run that they came back for. */
  public void dropUnsold(LedgerEntry left) {
    sql.update(
        "update payment set result = null, result_until = null where id = ?1 and signed_payment is null and settled_at is null",
        left.id());
  }

  /** Keeps the scan short for an authorization that stays usable for long. */
  public void recordUnusedUpTo(long id, long block) {
    sql.update("update payment set from_block = greatest(from_block, ?2) where id = ?1", id, block);
  }

  public void recordVoid(long id, String reason) {
    sql.update(
        """
        update payment set state = 'void', reason = ?2, signed_payment = null, result = null, result_until = null
        where id = ?1 and state in ('settling', 'refused')""",
        id,
        reason);
  }

  /**
   * Idle sales that the chain has yet to close. Each is put off for a tenth of its age, so that
   * nodes share the checks and an old one costs few.
   */
  public List<Sale> dueForChainCheck(int limit) {
    return sql
        .entries(
            """
        update payment set check_after = now() + least((now() - created_at) / 10, interval '1 hour')
        where id in (select id from payment
                     where state in ('settling', 'refused') and check_after <= now() and lease_until < now() and network = ?1
                     order by check_after limit ?2 for update skip locked)
        returning *""",
            network,
            limit)
        .stream()
        .map(LedgerEntry::sale)
        .toList();
  }

  /** How often {@link #renewLeases} must be called. */
  public Duration renewalPause() {
    return leaseLength.dividedBy(RENEWALS_PER_LEASE);
  }

  /**
   * A lapsed lease stays lapsed: others may already have acted on that. A locked row waits for the
   * next renewal, so that it holds up no other.
   */
  public void renewLeases() {
    List<List<Long>> pairs =
        held.stream().map(lease -> List.of(lease.sale().id(), lease.number())).toList();
    if (!pairs.isEmpty()) {
      sql.update(
          """
          update payment set lease_until = now() + make_interval(secs => ?2)
          where id in (select id from jsonb_array_elements(cast(?1 as jsonb)) held
                       join payment on id = cast(held -> 0 as bigint) and lease = cast(held -> 1 as bigint)
                       where lease_until > now() for update of payment skip locked)""",
          Json.MAPPER.writeValueAsString(pairs),
          leaseLength.toSeconds());
    }
  }

  /** Closes the claims of nodes that died, and clears results whose time is up. */
  public void sweep() {
    sql.update(
        """
        update payment set state = 'failed', reason = 'INTERRUPTED'
        where id in (select id from payment where state = 'claimed' and lease_until < now() for update skip locked)""");
    int cleared;
    do {
      cleared =
          sql.update(
              """
          update payment set result = null, newer_result = null, result_until = null, signed_payment = null
          where id in (select id from payment where result_until < now() limit ?1 for update skip locked)""",
              BATCH);
    } while (cleared == BATCH);
  }

  private SaleLease hold(Sale sale, long number) {
    var lease = new SaleLease(sql, held, sale, number);
    held.add(lease);
    return lease;
  }
}
