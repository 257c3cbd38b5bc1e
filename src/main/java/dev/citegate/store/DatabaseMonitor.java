package dev.citegate.store;

import dev.citegate.ops.Health.Cause;
import dev.citegate.work.Deadline;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.logging.Logger;

/** Watches whether the database can be reached, and written to. */
public final class DatabaseMonitor {
  /** How often to call {@link #check}. */
  public static final Duration PAUSE = Duration.ofMillis(500);

  /** Each write leaves a few dead rows in the database's catalogue. */
  private static final Duration PAUSE_BETWEEN_WRITES = Duration.ofSeconds(5);

  private static final int ANSWER_SECONDS = 2;
  private static final Logger LOG = Logger.getLogger(DatabaseMonitor.class.getName());

  private final Database database;
  private Deadline nextWrite = Deadline.after(Duration.ZERO);
  private volatile boolean writable = true;

  public DatabaseMonitor(Database database) {
    this.database = database;
  }

  /**
   * Fails on a standby, in read-only mode and on a full disk. It fills a new file, since a write to
   * an old table may find room in it when the disk has none.
   */
  public static void tryWriting(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(
          "create temporary table write_check on commit drop as select generate_series(1, 2000)");
    }
  }

  /** For one thread. */
  public void check() {
    try (Connection connection = database.connect()) {
      boolean answers = connection.isValid(ANSWER_SECONDS);
      if (answers && (nextWrite.expired() || !database.isReachable())) {
        checkWriting(connection);
      }
      database.setReachable(answers);
    } catch (SQLException e) {
      database.setReachable(false);
    }
  }

  public List<Cause> causes() {
    if (!database.isReachable()) {
      return List.of(Cause.DATABASE_UNREACHABLE);
    }
    return writable ? List.of() : List.of(Cause.LEDGER_NOT_WRITABLE);
  }

  private void checkWriting(Connection connection) {
    nextWrite = Deadline.after(PAUSE_BETWEEN_WRITES);
    try {
      tryWriting(connection);
      writable = true;
    } catch (SQLException e) {
      if (writable) {
        LOG.warning(
            "The ledger cannot be written, so nothing can be sold. Check the database's disk, and that it is not read-only: "
                + e.getMessage());
      }
      writable = false;
    }
  }
}
