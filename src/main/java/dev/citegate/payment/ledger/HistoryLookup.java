package dev.citegate.payment.ledger;

import dev.citegate.json.Json;
import dev.citegate.work.Batcher;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@link PaymentHistory}: together for all the sales that ask at the same time. */
final class HistoryLookup {
  /**
   * Each limit makes its part one probe of an index, however small the planner thinks the table.
   * The arithmetic on {@code id} and {@code result_until} keeps it off their indexes.
   *
   * <p>A payment with no identifier matches any sale of its request; one with an identifier matches
   * only the sales that have served that identifier.
   */
  private static final String QUERY =
      """
      select asked.position, found.*
      from rows from (jsonb_to_recordset(cast(?1 as jsonb))
                        as (payer text, nonce text, request_hash text, identifier text, lease bigint))
             with ordinality asked(payer, nonce, request_hash, identifier, lease, position),
      lateral (
        (select 'own' as role, * from payment
         where payer = asked.payer and nonce = asked.nonce and network = ?2 limit 1)
        union all
        (select 'serving', * from payment
         where id = (select served_by from payment where payer = asked.payer and nonce = asked.nonce and network = ?2))
        union all
        (select 'first', * from payment
         where asked.identifier is not null and payer = asked.payer and identifier = asked.identifier and network = ?2
         order by id + 0 limit 1)
        union all
        (select 'paid', sale.* from payment named,
           lateral (select * from payment where id in (named.id, named.served_by) and settled_at is not null limit 1) sale
         where asked.identifier is not null and named.payer = asked.payer and named.identifier = asked.identifier
           and named.network = ?2 limit 1)
        union all
        (select 'paid', * from payment
         where asked.identifier is null and payer = asked.payer and request_hash = asked.request_hash and network = ?2
           and result is not null and settled_at is not null and result_until - now() > interval '0'
         order by state <> 'settled', ran_again, id desc limit 1)
        union all
        (select 'unsold', * from payment
         where payer = asked.payer and request_hash = asked.request_hash and network = ?2 and result is not null
           and signed_payment is null and settled_at is null and state <> 'refused'
         order by id + 0 desc limit 1)
        union all
        (select 'open', * from payment
         where payer = asked.payer and request_hash = asked.request_hash and network = ?2 and nonce <> asked.nonce
           and (asked.identifier is null or identifier = asked.identifier) and (result is not null or state = 'claimed')
           and case state when 'claimed' then lease < asked.lease and lease_until > now()
                          else signed_payment is not null and result_until > now() end
         order by state = 'claimed', id limit 1)) found""";

  /**
   * Which questions {@link #QUERY} could find anything for. Most payments are new, and the database
   * takes several times as long to set that statement up as to run this one.
   */
  private static final String PROBE =
      """
      select asked.position, found.id
      from rows from (jsonb_to_recordset(cast(?1 as jsonb)) as (payer text, nonce text, request_hash text, identifier text))
             with ordinality asked(payer, nonce, request_hash, identifier, position),
           lateral (
             (select id from payment where payer = asked.payer and nonce = asked.nonce limit 1)
             union all
             (select id from payment
              where payer = asked.payer and request_hash = asked.request_hash and (result is not null or state = 'claimed') limit 1)
             union all
             (select id from payment
              where asked.identifier is not null and payer = asked.payer and identifier = asked.identifier limit 1)) found""";

  /** Only claims with a lower {@code lease} number are ahead of the asker in line. */
  record Question(
      String payer, String nonce, String requestHash, @Nullable String identifier, long lease) {}

  private record RowKey(Question question, String role) {}

  private final Sql sql;
  private final String network;
  private final Batcher<Question, Map<RowKey, LedgerEntry>> batches = new Batcher<>(this::readAll);

  HistoryLookup(Sql sql, String network) {
    this.sql = sql;
    this.network = network;
  }

  PaymentHistory read(Question question) {
    Map<RowKey, LedgerEntry> found = batches.submit(question);
    LedgerEntry own = found.get(new RowKey(question, "own"));
    return new PaymentHistory(
        own,
        found.get(new RowKey(question, "serving")),
        found.get(new RowKey(question, "first")),
        found.get(new RowKey(question, "paid")),
        found.get(new RowKey(question, "open")),
        found.get(new RowKey(question, "unsold")),
        own != null && own.lease() == question.lease());
  }

  private List<Question> withHistory(List<Question> questions) {
    return sql.rows(PROBE, Json.MAPPER.writeValueAsString(questions)).stream()
        .map(row -> questions.get(((Long) row[0]).intValue() - 1))
        .distinct()
        .toList();
  }

  private Map<RowKey, LedgerEntry> readAll(List<Question> arrivals) {
    List<Question> questions = withHistory(arrivals);
    if (questions.isEmpty()) {
      return Map.of();
    }
    var found = new HashMap<RowKey, LedgerEntry>();
    for (Object[] row :
        sql.mappedRows(
            QUERY,
            LedgerEntry.WITH_POSITION_AND_ROLE,
            Json.MAPPER.writeValueAsString(questions),
            network)) {
      Question question = questions.get(((Long) row[1]).intValue() - 1);
      found.put(new RowKey(question, (String) row[2]), (LedgerEntry) row[0]);
    }
    return found;
  }
}
