package dev.citegate.payment.ledger;

import dev.citegate.config.Network;
import dev.citegate.store.Database;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;

/** Sums of one network's ledger, by UTC day. A sale counts on the day that it was settled. */
public final class Takings {
  /** {@code uncharged} counts the payments that failed, were refused or are void. */
  public record Day(LocalDate date, long sales, BigDecimal usd, long freeRepeats, long uncharged) {}

  /** Payments that earned nothing, for one reason. */
  public record Loss(State state, String reason, String product, long count, LocalDate latest) {}

  private static final String SINCE =
      """
      from (select *, cast(coalesce(settled_at, created_at) at time zone 'UTC' as date) as day from payment) dated
      where network = ?1 and day >= cast(?2 as date)
      """;

  private final Sql sql;
  private final String network;

  public Takings(Database database, Network network) {
    sql = new Sql(database);
    this.network = network.id();
  }

  /** Newest first, without the days on which nothing happened. */
  public List<Day> byDay(LocalDate from) {
    String query =
        """
        select cast(day as text), count(settled_at), cast(coalesce(sum(amount) filter (where settled_at is not null), 0) as bigint),
               count(*) filter (where state = 'replaced') as repeats,
               count(*) filter (where state in ('failed', 'refused', 'void')) as uncharged
        %s group by dated.day order by dated.day desc"""
            .formatted(SINCE);
    return sql.rows(query, network, from.toString()).stream()
        .map(
            row ->
                new Day(
                    LocalDate.parse((String) row[0]),
                    (Long) row[1],
                    Network.toDollars((Long) row[2]),
                    (Long) row[3],
                    (Long) row[4]))
        .toList();
  }

  /** Commonest first. */
  public List<Loss> losses(LocalDate from) {
    String query =
        """
        select cast(state as text), coalesce(reason, 'none given'), product, count(*), cast(max(day) as text)
        %s and state in ('failed', 'refused', 'void') group by 1, 2, 3 order by 4 desc, 2 limit 50"""
            .formatted(SINCE);
    return sql.rows(query, network, from.toString()).stream()
        .map(
            row ->
                new Loss(
                    State.ofLabel((String) row[0]),
                    (String) row[1],
                    (String) row[2],
                    (Long) row[3],
                    LocalDate.parse((String) row[4])))
        .toList();
  }
}
