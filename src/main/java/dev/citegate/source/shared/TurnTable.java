package dev.citegate.source.shared;

import dev.citegate.fetch.pace.Turns;
import dev.citegate.hash.Sha256;
import dev.citegate.store.Database;
import java.time.Duration;
import java.util.List;

/**
 * The turns of all nodes, by the database's clock. While it fails every key is free, so each node
 * keeps its own pace alone.
 */
public final class TurnTable implements Turns {
  private static final String UPSERT =
      """
      insert into host_turn values (?1, clock_timestamp() + ?2 * interval '1 millisecond')
      on conflict (turn_key) do update set free_at = excluded.free_at
      """;

  private final Database database;
  private final BestEffort statements = new BestEffort("The pace of other nodes");

  public TurnTable(Database database) {
    this.database = database;
  }

  @Override
  public Duration take(String key, Duration length) {
    int taken =
        update(
            UPSERT + "where host_turn.free_at <= clock_timestamp()", row(key), length.toMillis());
    return taken > 0 ? Duration.ZERO : statements.attempt(() -> left(key)).orElse(Duration.ZERO);
  }

  @Override
  public void hold(String key, Duration length) {
    update(UPSERT + "where host_turn.free_at < excluded.free_at", row(key), length.toMillis());
  }

  @Override
  public void release(String key) {
    update("delete from host_turn where turn_key = ?1", row(key));
  }

  @Override
  public void sweep() {
    update("delete from host_turn where free_at < now()");
  }

  /** Never zero, which would say that the key was taken for us. */
  private Duration left(String key) {
    List<?> rows =
        database.query(
            db ->
                db.createNativeQuery(
                        "select ceil(1000 * extract(epoch from free_at - clock_timestamp())) from host_turn where turn_key = ?1")
                    .setParameter(1, row(key))
                    .getResultList());
    return Duration.ofMillis(
        rows.isEmpty() ? 1 : Math.max(1, ((Number) rows.getFirst()).longValue()));
  }

  /** The rows changed, or 1 if the database did not answer. */
  private int update(String sql, Object... parameters) {
    return statements.attempt(() -> BestEffort.update(database, sql, parameters)).orElse(1);
  }

  private static String row(String key) {
    return Sha256.hex(key);
  }
}
