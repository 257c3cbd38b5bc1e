package dev.citegate.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;

/** Fills the embedded database as a long-running service would have. */
final class FullTables {
  private static final int PORT_LINE = 3;

  private FullTables() {}

  /**
   * A million delivered payments, spread over the payers that the benchmark uses; 5,000 pages of
   * 200 kB.
   */
  static void fill(Path dataFolder) throws IOException, SQLException {
    String port = Files.readAllLines(dataFolder.resolve("postgres/postmaster.pid")).get(PORT_LINE);
    String password = Files.readString(dataFolder.resolve("postgres-password")).strip();
    try (var connection =
            DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres", "citegate", password);
        var statement = connection.createStatement()) {
      statement.execute(
          """
          with seen as (select distinct on (payer) * from payment)
          insert into payment (network, payer, nonce, recipient, amount, valid_before, signature_hash, product, request_hash,
                               request_id, state, lease_until, transaction_hash, settled_at, delivered_at)
          select network, payer, '0x' || encode(sha256((payer || n)::bytea), 'hex'), recipient, amount, valid_before, signature_hash,
                 product, request_hash, request_id, 'delivered', 'epoch', transaction_hash, now(), now()
          from generate_series(1, 1000000 / (select count(*) from seen) + 1) n, seen limit 1000000""");
      statement.execute(
          """
          insert into cached_page (cache_key, url_hash, final_url_hash, revision, retrieved_at, bytes, content)
          select md5(n || 'key'), md5(n || 'url'), md5(n || 'url'), n, now(), 200000,
                 (select string_agg(sha512(int4send(part)), '') from generate_series(1, 200000 / 64) part)
          from generate_series(1, 5000 - (select entries from cache_total)) n""");
      // Or the load would compete with the after-effects of one bulk insert.
      statement.execute("vacuum analyze");
      statement.execute("checkpoint");
    }
  }
}
