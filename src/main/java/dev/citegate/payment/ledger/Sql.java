package dev.citegate.payment.ledger;

import dev.citegate.store.Database;
import jakarta.persistence.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs the ledger's statements. Each has committed when it returns, and a write ends in {@code
 * returning} so that its caller learns whether the condition held.
 */
final class Sql {
  private final Database database;

  Sql(Database database) {
    this.database = database;
  }

  List<LedgerEntry> entries(String sql, @Nullable Object... parameters) {
    List<?> rows =
        database.query(db -> run(db.createNativeQuery(sql, LedgerEntry.class), parameters));
    return rows.stream().map(LedgerEntry.class::cast).toList();
  }

  @Nullable LedgerEntry entry(String sql, @Nullable Object... parameters) {
    List<LedgerEntry> entries = entries(sql, parameters);
    return entries.isEmpty() ? null : entries.getFirst();
  }

  /** For statements that give two or more columns. */
  List<Object[]> rows(String sql, @Nullable Object... parameters) {
    List<?> rows = database.query(db -> run(db.createNativeQuery(sql), parameters));
    return rows.stream().map(Object[].class::cast).toList();
  }

  /** For statements whose columns a named result set mapping divides up. */
  List<Object[]> mappedRows(String sql, String mapping, @Nullable Object... parameters) {
    List<?> rows = database.query(db -> run(db.createNativeQuery(sql, mapping), parameters));
    return rows.stream().map(Object[].class::cast).toList();
  }

  /** Returns how many rows changed. */
  int update(String sql, @Nullable Object... parameters) {
    return database
        .query(db -> run(db.createNativeQuery(sql + " returning id"), parameters))
        .size();
  }

  /** For the writes that every sale makes. Their parameters are JDBC's, with no numbers. */
  List<?> writeInGroup(String payer, String nonce, String sql, @Nullable Object... parameters) {
    // The payer leads, because a claim locks the payer before the row.
    return database.writeInGroup(sql, payer + nonce, parameters);
  }

  /** Returns whether the sale's row changed. */
  boolean updateInGroup(Sale sale, String sql, @Nullable Object... parameters) {
    return !writeInGroup(sale.payer(), sale.nonce(), sql + " returning id", parameters).isEmpty();
  }

  private static List<?> run(Query query, @Nullable Object[] parameters) {
    for (int i = 0; i < parameters.length; i++) {
      query.setParameter(i + 1, parameters[i]);
    }
    return query.getResultList();
  }
}
