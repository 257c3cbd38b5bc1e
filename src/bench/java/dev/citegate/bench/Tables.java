package dev.citegate.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.function.DoubleSupplier;

/**
 * Puts empty or full tables under a running service, in its embedded database, so that rounds on
 * each can take turns in one warm JVM.
 */
final class Tables implements AutoCloseable {
  private static final int PORT_LINE = 3;

  private final Connection database;

  /**
   * Adds a million delivered payments, spread over the payers seen so far, and fills the cache with
   * pages of 200 kB.
   */
  Tables(Path dataFolder) throws IOException, SQLException {
    String port = Files.readAllLines(dataFolder.resolve("postgres/postmaster.pid")).get(PORT_LINE);
    String password = Files.readString(dataFolder.resolve("postgres-password")).strip();
    database =
        DriverManager.getConnection(
            "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "citegate", password);
    execute(
        """
        create schema emptied;
        create schema filled;
        create table emptied.payment (like payment including all);
        create table emptied.cached_page (like cached_page including all);
        insert into emptied.cached_page select * from cached_page""");
    execute(
        """
        with seen as (select distinct on (payer) * from payment)
        insert into payment (network, payer, nonce, recipient, amount, valid_before, signature_hash, product, request_hash,
                             request_id, state, lease_until, transaction_hash, settled_at, delivered_at)
        select network, payer, '0x' || encode(sha256((payer || n)::bytea), 'hex'), recipient, amount, valid_before, signature_hash,
               product, request_hash, request_id, 'delivered', 'epoch', transaction_hash, now(), now()
        from generate_series(1, 1000000 / (select count(*) from seen) + 1) n, seen limit 1000000""");
    execute(
        """
        insert into cached_page (cache_key, url_hash, final_url_hash, revision, retrieved_at, bytes, content)
        select md5(n || 'key'), md5(n || 'url'), md5(n || 'url'), n, now(), 200000,
               (select string_agg(sha512(int4send(part)), '') from generate_series(1, 200000 / 64) part)
        from generate_series(1, 5000 - (select entries from cache_total)) n""");
    // Or the load would compete with the after-effects of one bulk insert.
    execute("vacuum analyze payment, cached_page");
    execute("checkpoint");
  }

  /** Measures with no payment in the ledger, and only the benchmark's own page in the cache. */
  double whileEmpty(DoubleSupplier measure) {
    swap("filled", "emptied");
    execute("truncate payment");
    try {
      return measure.getAsDouble();
    } finally {
      swap("emptied", "filled");
    }
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }

  private void swap(String parkIn, String takeFrom) {
    execute(
        """
        alter table payment set schema %1$s;
        alter table cached_page set schema %1$s;
        alter table %2$s.payment set schema public;
        alter table %2$s.cached_page set schema public"""
            .formatted(parkIn, takeFrom));
  }

  private void execute(String sql) {
    try (var statement = database.createStatement()) {
      statement.execute(sql);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }
}
