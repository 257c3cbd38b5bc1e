package dev.citegate.store;

import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * One statement, for many callers. Those who arrive while it is running go together next, as a JDBC
 * batch that costs one round trip and one flush to disk. A caller who is alone waits for nobody.
 */
final class GroupCommit {
  /** How long a group waits for the one before it, which may be stuck on a lock or a dead link. */
  private static final Duration PATIENCE = Duration.ofMillis(50);

  private record Write(
      String lockOrder, List<@Nullable Object> parameters, CompletableFuture<List<?>> returned) {}

  private final DataSource connections;
  private final String sql;
  private final Semaphore turn = new Semaphore(1);
  private List<Write> waiting = new ArrayList<>();

  GroupCommit(DataSource connections, String sql) {
    this.connections = connections;
    this.sql = sql;
  }

  List<?> write(String lockOrder, List<@Nullable Object> parameters) {
    var write = new Write(lockOrder, parameters, new CompletableFuture<>());
    if (joinGroup(write) == 1) {
      lead();
    }
    try {
      return write.returned().join();
    } catch (CompletionException e) {
      throw new PersistenceException(e.getCause());
    }
  }

  private synchronized int joinGroup(Write write) {
    waiting.add(write);
    return waiting.size();
  }

  private synchronized List<Write> closeGroup() {
    List<Write> group = waiting;
    waiting = new ArrayList<>();
    return group;
  }

  /** A group's first caller does the work for all of it. */
  private void lead() {
    boolean hasTurn = awaitTurn();
    List<Write> group = closeGroup();
    try {
      group.sort(Comparator.comparing(Write::lockOrder));
      commit(group);
    } catch (SQLException | RuntimeException | Error e) {
      // A batch's own exception may quote the parameters; the server's, which follows it, does not.
      Throwable fault =
          e instanceof SQLException batch
              ? Objects.requireNonNullElse(batch.getNextException(), batch)
              : e;
      group.forEach(write -> write.returned().completeExceptionally(fault));
    } finally {
      if (hasTurn) {
        turn.release();
      }
    }
  }

  private boolean awaitTurn() {
    try {
      return turn.tryAcquire(PATIENCE.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private void commit(List<Write> group) throws SQLException {
    try (Connection connection = connections.getConnection();
        PreparedStatement statement =
            connection.prepareStatement(sql, Statement.RETURN_GENERATED_KEYS)) {
      for (Write write : group) {
        for (int i = 0; i < write.parameters().size(); i++) {
          statement.setObject(i + 1, write.parameters().get(i));
        }
        statement.addBatch();
      }
      int[] changed = statement.executeBatch();
      try (ResultSet rows = statement.getGeneratedKeys()) {
        for (int i = 0; i < changed.length; i++) {
          group.get(i).returned().complete(changed[i] == 0 ? List.of() : nextRow(rows));
        }
      }
    }
  }

  private static List<?> nextRow(ResultSet rows) throws SQLException {
    rows.next();
    var row = new ArrayList<@Nullable Object>();
    for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
      row.add(rows.getObject(column));
    }
    return row;
  }
}
