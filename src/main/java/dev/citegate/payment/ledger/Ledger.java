package dev.citegate.payment.ledger;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.citegate.json.Json;
import dev.citegate.store.Database;
import dev.citegate.work.Batcher;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The payments of one network. Leases run on the database's clock, which all nodes share. Work in
 * progress is written under a {@link Lease}; facts, such as a transfer, may be recorded by anyone.
 *
 * <p>The updates that every sale makes never require an open state. Given one, the planner would
 * scan a partial index of open sales, which looks empty after a vacuum, instead of the key.
 */
public final class Ledger {
  public static final int MAX_ATTEMPTS = 3;
  public static final Duration LEASE_RENEWAL = Duration.ofSeconds(2);

  private static final int LEASE_SECONDS = 10;
  private static final int BATCH = 500;

  /** A verified payment, and the request that it is for. */
  public record Application(
      String payer,
      String nonce,
      String recipient,
      long amount,
      long validBefore,
      String signatureHash,
      @Nullable String identifier,
      String product,
      String requestHash,
      String requestId,
      @Nullable Long fromBlock) {}

  /**
   * A sale that is ours to work on.
   *
   * @param repeatsRequest whether the payer has the same request undelivered under another payment
   */
  public record Claim(Lease lease, boolean repeatsRequest) {}

  private record Key(String payer, String nonce) {}

  private final Sql sql;
  private final String network;
  private final Set<Lease> held = ConcurrentHashMap.newKeySet();
  private final Batcher<Key, Map<Key, Entry>> lookups = new Batcher<>(this::findAll);

  public Ledger(Database database, String network) {
    this.sql = new Sql(database);
    this.network = network;
  }

  public @Nullable Entry find(String payer, String nonce) {
    var key = new Key(payer, nonce);
    return lookups.submit(key).get(key);
  }

  public Entry get(long id) {
    return requireNonNull(sql.entry("select * from payment where id = ?1", id));
  }

  /**
   * Claims a new payment, or an idle one that has attempts left.
   *
   * @return null if a twin has it, or the payer already has {@code maxSales} in progress
   */
  public @Nullable Claim claim(Application asked, int maxSales) {
    List<?> row =
        sql.writeInGroup(
            asked.payer(),
            asked.nonce(),
            """
        with undelivered as materialized (select * from lock_undelivered(?))
        insert into payment as p (network, payer, nonce, recipient, amount, valid_before, signature_hash, identifier,
                                  product, request_hash, request_id, from_block, state, lease_until)
        select ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, cast(? as bigint), 'claimed', now() + make_interval(secs => ?)
        where (select count(*) from undelivered where leased) < ?
        on conflict (payer, nonce, network) do update
          set state = 'claimed', reason = null, attempts = p.attempts + 1, request_id = excluded.request_id,
              lease = excluded.lease, lease_until = excluded.lease_until
          where p.state in ('claimed', 'failed') and p.lease_until < now() and p.attempts < ?
            and p.signature_hash = excluded.signature_hash and p.request_hash = excluded.request_hash
            and p.identifier is not distinct from excluded.identifier
        returning id, from_block, cast(extract(epoch from created_at) as bigint), lease,
            exists (select from undelivered u where u.request_hash = p.request_hash)""",
            asked.payer(),
            network,
            asked.payer(),
            asked.nonce(),
            asked.recipient(),
            asked.amount(),
            asked.validBefore(),
            asked.signatureHash(),
            asked.identifier(),
            asked.product(),
            asked.requestHash(),
            asked.requestId(),
            asked.fromBlock(),
            LEASE_SECONDS,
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
    return new Claim(hold(sale, (Long) row.get(3)), (Boolean) row.get(4));
  }

  /**
   * The payer's oldest other sale of this request that is undelivered, or ahead of {@code own} in
   * line. One that is paid for comes first, so that no other is settled beside it. Refused ones
   * count too, since a refusal can be wrong, but only those after {@code lastRefused}.
   */
  public @Nullable Entry undeliveredTwin(
      Lease own, String payer, String requestHash, long lastRefused) {
    return sql.entry(
        """
        select * from payment
        where payer = ?1 and request_hash = ?2 and network = ?3
          and ((state in ('settling', 'settled') or state = 'refused' and id > ?5) and result_until > now()
               or state = 'claimed' and lease < ?4 and lease_until > now())
        order by state <> 'settled', state = 'claimed', id limit 1""",
        payer,
        requestHash,
        network,
        own.number(),
        lastRefused);
  }

  /** Whether the payer may already have paid for this request, and does not have its result. */
  public boolean owesResult(String payer, String requestHash) {
    return null
        != sql.entry(
            """
        select * from payment where payer = ?1 and request_hash = ?2 and network = ?3
          and state in ('settling', 'settled') and result_until > now() limit 1""",
            payer,
            requestHash,
            network);
  }

  /** The payer's first sale under a payment identifier, which binds it to a request. */
  public @Nullable Entry firstWithIdentifier(String payer, String identifier) {
    return sql.entry(
        "select * from payment where payer = ?1 and identifier = ?2 and network = ?3 order by id limit 1",
        payer,
        identifier,
        network);
  }

  /** The sale whose result was delivered under a payment identifier, if any. */
  public @Nullable Entry deliveredWithIdentifier(
      String payer, String identifier, String requestHash) {
    return sql.entry(
        """
        select serving.* from payment named join payment serving on serving.id = coalesce(named.served_by, named.id)
        where named.payer = ?1 and named.identifier = ?2 and named.network = ?3
          and serving.request_hash = ?4 and serving.state = 'delivered' limit 1""",
        payer,
        identifier,
        network,
        requestHash);
  }

  /**
   * Takes over an idle sale that has a result. A refused one is in doubt again from here on.
   *
   * @return null if someone holds it, or it has moved on since it was read
   */
  public @Nullable Lease takeOver(Entry seen) {
    Entry taken =
        sql.entry(
            """
        update payment set lease = nextval('lease_number'), lease_until = now() + make_interval(secs => ?4),
            state = case state when 'refused' then 'settling' else state end
        where id = ?1 and lease = ?2 and cast(state as text) = ?3 and lease_until < now() returning *""",
            seen.id(),
            seen.lease(),
            seen.state().label(),
            LEASE_SECONDS);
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

  /** Also records the transfer, in case that write failed. */
  public void recordDelivery(Sale sale, String transactionHash, Duration retention) {
    sql.updateInGroup(
        sale,
        """
        update payment set state = 'delivered', transaction_hash = ?, settled_at = coalesce(settled_at, now()), delivered_at = now(),
            signed_payment = null, lease_until = 'epoch', result_until = now() + make_interval(secs => ?)
        where id = ? and delivered_at is null""",
        transactionHash,
        retention.toSeconds(),
        sale.id());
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
        .map(Entry::sale)
        .toList();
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
          LEASE_SECONDS);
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
          update payment set result = null, result_until = null, signed_payment = null
          where id in (select id from payment where result_until < now() limit ?1 for update skip locked)""",
              BATCH);
    } while (cleared == BATCH);
  }

  /**
   * The limit makes each key one probe of the index, however small the planner thinks the table.
   */
  private Map<Key, Entry> findAll(List<Key> keys) {
    return sql
        .entries(
            """
            select found.* from jsonb_to_recordset(cast(?1 as jsonb)) asked(payer text, nonce text),
              lateral (select * from payment where payer = asked.payer and nonce = asked.nonce and network = ?2 limit 1) found""",
            Json.MAPPER.writeValueAsString(Set.copyOf(keys)),
            network)
        .stream()
        .collect(
            toMap(entry -> new Key(entry.sale().payer(), entry.sale().nonce()), entry -> entry));
  }

  private Lease hold(Sale sale, long number) {
    var lease = new Lease(sql, held, sale, number);
    held.add(lease);
    return lease;
  }
}
