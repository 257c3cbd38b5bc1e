package dev.citegate.source.shared;

import dev.citegate.error.Failure;
import dev.citegate.store.Database;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import jakarta.persistence.Query;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.logging.Logger;

/** Runs statements that a fetch can do without, and leaves a failing database alone for a while. */
public final class BestEffort {
  private static final Logger LOG = Logger.getLogger(BestEffort.class.getName());
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(3);
  private static final Duration REST_AFTER_FAULT = Duration.ofSeconds(2);

  private final String subject;
  private volatile Deadline restingUntil = Deadline.after(Duration.ZERO);

  /** {@code subject} starts a sentence in the log. */
  public BestEffort(String subject) {
    this.subject = subject;
  }

  public <T> Optional<T> attempt(Supplier<T> statement) {
    return attempt(Deadline.after(LONGEST_WAIT.multipliedBy(2)), statement);
  }

  /** On a thread of its own, since a statement that is stuck on a lock heeds no deadline. */
  public <T> Optional<T> attempt(Deadline deadline, Supplier<T> statement) {
    if (!restingUntil.expired()) {
      return Optional.empty();
    }
    try {
      return Optional.of(deadline.within(LONGEST_WAIT).await(Parallel.start(statement::get)));
    } catch (RuntimeException e) {
      if (!deadline.expired()) {
        restingUntil = Deadline.after(REST_AFTER_FAULT);
        LOG.warning(subject + " is passed over for now: " + describe(e));
      }
      return Optional.empty();
    }
  }

  /** Returns the rows changed. It does not wait for the disk, since a crash may lose the write. */
  public static int update(Database database, String sql, Object... parameters) {
    return database.transaction(
        db -> {
          db.createNativeQuery("set local synchronous_commit = off").executeUpdate();
          Query statement = db.createNativeQuery(sql);
          for (int i = 0; i < parameters.length; i++) {
            statement.setParameter(i + 1, parameters[i]);
          }
          return statement.executeUpdate();
        });
  }

  /** Without the driver's message, which may quote the row. */
  public static String describe(RuntimeException fault) {
    for (Throwable cause = fault; cause != null; cause = cause.getCause()) {
      if (cause instanceof SQLException refusal) {
        return refusal.getClass().getSimpleName() + ", SQL state " + refusal.getSQLState();
      }
    }
    return fault instanceof Failure ? "the database is slow" : fault.getClass().getSimpleName();
  }
}
