package dev.citegate.payment.ledger;

import dev.citegate.config.Network;
import dev.citegate.store.Database;
import jakarta.persistence.PersistenceException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The operator's view of the ledger. It shows no signature and no result. */
public final class Accounts {
  /** Null matches everything. {@code from} is inclusive and {@code to} is not. */
  public record Filter(
      @Nullable State state,
      @Nullable String payer,
      @Nullable Instant from,
      @Nullable Instant to) {}

  /** Newest first. The totals cover every match, not just this page. */
  public record Page(List<Line> payments, @Nullable String nextCursor, Totals totals) {}

  /** {@code chargedUsd} sums the settled and the delivered. */
  public record Totals(long count, String chargedUsd, Map<String, Long> byState) {}

  /** One payment. */
  public record Line(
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
    static Line of(Entry entry) {
      Sale sale = entry.sale();
      return new Line(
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

  private static final String MATCHES =
      """
      (cast(?1 as text) is null or cast(state as text) = ?1) and (cast(?2 as text) is null or payer = ?2)
      and created_at >= cast(?3 as timestamptz) and created_at < cast(?4 as timestamptz)
      """;

  private final Sql sql;

  public Accounts(Database database) {
    sql = new Sql(database);
  }

  /** Lists the payments with ids below {@code cursor}. */
  public Page list(Filter filter, long cursor, int limit) {
    List<@Nullable Object> parameters = parameters(filter);
    parameters.add(cursor);
    parameters.add(limit + 1);
    List<Entry> entries =
        sql.entries(
            "select * from payment where " + MATCHES + "and id < ?5 order by id desc limit ?6",
            parameters.toArray());
    List<Line> lines = entries.stream().limit(limit).map(Line::of).toList();
    return new Page(
        lines, entries.size() > limit ? Long.toString(lines.getLast().id()) : null, totals(filter));
  }

  /** Empty while the database is down, which is when the other metrics matter most. */
  public Map<String, Long> countByState() {
    try {
      return totals(new Filter(null, null, null, null)).byState();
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
    parameters.add(filter.from() == null ? "-infinity" : filter.from().toString());
    parameters.add(filter.to() == null ? "infinity" : filter.to().toString());
    return parameters;
  }

  private static String usd(long amount) {
    return Network.toDollars(amount).toPlainString();
  }
}
