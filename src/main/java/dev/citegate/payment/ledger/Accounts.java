package dev.citegate.payment.ledger;

import dev.citegate.config.Network;
import dev.citegate.store.Database;
import jakarta.persistence.PersistenceException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The operator's view of the ledger. It shows no signature and no result. */
public final class Accounts {
  /**
   * Null matches everything. {@code from} is inclusive and {@code to} is not. Hex is in lower case.
   */
  public record Filter(
      @Nullable State state,
      @Nullable String payer,
      @Nullable String transaction,
      @Nullable String requestId,
      @Nullable String product,
      @Nullable Instant from,
      @Nullable Instant to) {
    public static final Filter ALL = new Filter(null, null, null, null, null, null, null);
  }

  /** Newest first. The totals cover every match, not just this page. */
  public record PaymentList(
      List<PaymentView> payments, @Nullable String nextCursor, Totals totals) {}

  /** {@code chargedUsd} sums the settled and the delivered. */
  public record Totals(long count, String chargedUsd, Map<String, Long> byState) {}

  /** One payment. */
  public record PaymentView(
      long id,
      State state,
      @Nullable String reason,
      String product,
      String network,
      String payer,
      String recipient,
      String nonce,
      String amountUsd,
      @Nullable String transaction,
      @Nullable Long servedBy,
      int attempts,
      String requestId,
      Instant createdAt,
      @Nullable Instant settledAt,
      @Nullable Instant deliveredAt) {
    static PaymentView of(LedgerEntry entry) {
      Sale sale = entry.sale();
      return new PaymentView(
          entry.id(),
          entry.state(),
          entry.reason(),
          sale.product(),
          entry.network(),
          sale.payer(),
          sale.recipient(),
          sale.nonce(),
          usd(sale.amount()),
          entry.transactionHash(),
          entry.servedBy(),
          entry.attempts(),
          entry.requestId(),
          sale.createdAt(),
          entry.settledAt(),
          entry.deliveredAt());
    }
  }

  /** Searches have no indexes of their own: they are rare, and every sale would pay for each. */
  private static final String MATCHES =
      """
      (cast(?1 as text) is null or cast(state as text) = ?1) and (cast(?2 as text) is null or payer = ?2)
      and (cast(?3 as text) is null or lower(transaction_hash) = ?3)
      and (cast(?4 as text) is null or request_id = ?4) and (cast(?5 as text) is null or product = ?5)
      and created_at >= cast(?6 as timestamptz) and created_at < cast(?7 as timestamptz)
      """;

  private final Sql sql;

  public Accounts(Database database) {
    sql = new Sql(database);
  }

  /** Lists the payments with ids below {@code cursor}. */
  public PaymentList list(Filter filter, long cursor, int limit) {
    List<PaymentView> found = find(filter, cursor, limit + 1);
    List<PaymentView> lines = found.stream().limit(limit).toList();
    return new PaymentList(
        lines, found.size() > limit ? Long.toString(lines.getLast().id()) : null, totals(filter));
  }

  /** As {@link #list}, without the cost of the totals. */
  public List<PaymentView> find(Filter filter, long cursor, int limit) {
    List<@Nullable Object> parameters = parameters(filter);
    parameters.add(cursor);
    parameters.add(limit);
    return sql
        .entries(
            "select * from payment where " + MATCHES + "and id < ?8 order by id desc limit ?9",
            parameters.toArray())
        .stream()
        .map(PaymentView::of)
        .toList();
  }

  /**
   * Counts the sales that have not ended, which have an index of their own however large the ledger
   * grows. Empty while the database is down, which is when the other metrics matter most.
   */
  public Map<String, Long> countOpenByState() {
    var counts = new LinkedHashMap<String, Long>();
    Stream.of(State.CLAIMED, State.SETTLING, State.REFUSED, State.SETTLED)
        .forEach(state -> counts.put(state.label(), 0L));
    try {
      sql.rows(
              "select state, count(*) from payment where state in ('claimed', 'settling', 'refused', 'settled') group by state")
          .forEach(row -> counts.put((String) row[0], (Long) row[1]));
      return counts;
    } catch (PersistenceException e) {
      return Map.of();
    }
  }

  private Totals totals(Filter filter) {
    var byState = new LinkedHashMap<String, Long>();
    for (State state : State.values()) {
      byState.put(state.label(), 0L);
    }
    long count = 0;
    long charged = 0;
    for (Object[] row :
        sql.rows(
            "select state, count(*), cast(sum(amount) as bigint) from payment where "
                + MATCHES
                + "group by state",
            parameters(filter).toArray())) {
      State state = State.ofLabel((String) row[0]);
      byState.put(state.label(), (Long) row[1]);
      count += (Long) row[1];
      charged += state == State.SETTLED || state == State.DELIVERED ? (Long) row[2] : 0;
    }
    return new Totals(count, usd(charged), byState);
  }

  private static List<@Nullable Object> parameters(Filter filter) {
    var parameters = new ArrayList<@Nullable Object>();
    parameters.add(filter.state() == null ? null : filter.state().label());
    parameters.add(filter.payer());
    parameters.add(filter.transaction());
    parameters.add(filter.requestId());
    parameters.add(filter.product());
    parameters.add(filter.from() == null ? "-infinity" : filter.from().toString());
    parameters.add(filter.to() == null ? "infinity" : filter.to().toString());
    return parameters;
  }

  private static String usd(long amount) {
    return Network.toDollars(amount).toPlainString();
  }
}
