package dev.citegate.store;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.citegate.work.Batcher;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Runs one statement for many callers as a JDBC batch, which costs one round trip and one flush to
 * disk. JPA has no way to batch a native statement.
 */
final class GroupCommit {
  private record Write(String lockOrder, List<@Nullable Object> parameters) {}

  private final DataSource connections;
  private final String sql;
  private final Batcher<Write, Map<Write, List<?>>> groups = new Batcher<>(this::commit);

  GroupCommit(DataSource connections, String sql) {
    this.connections = connections;
    this.sql = sql;
  }

  List<?> write(String lockOrder, List<@Nullable Object> parameters) {
    var write = new Write(lockOrder, parameters);
    return requireNonNull(groups.submit(write).get(write));
  }

  private Map<Write, List<?>> commit(List<Write> arrivals) {
    List<Write> group = arrivals.stream().sorted(Comparator.comparing(Write::lockOrder)).toList();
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
      // Of two equal writes, only one may have changed the row.
      var returned = new IdentityHashMap<Write, List<?>>();
      try (ResultSet rows = statement.getGeneratedKeys()) {
        for (int i = 0; i < changed.length; i++) {
          returned.put(group.get(i), changed[i] == 0 ? List.of() : nextRow(rows));
        }
      }
      return returned;
    } catch (SQLException e) {
      // A batch's own exception may quote the parameters; the server's, which follows it, does not.
      throw new PersistenceException(requireNonNullElse(e.getNextException(), e));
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
