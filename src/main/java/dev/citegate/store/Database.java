package dev.citegate.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool;
import dev.citegate.config.Settings;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.EntityTransaction;
import jakarta.persistence.Persistence;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javax.sql.DataSource;
import org.eclipse.persistence.sessions.Session;
import org.flywaydb.core.Flyway;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;

/**
 * PostgreSQL through JPA. Transactions are resource-local, not the container's, so they work on
 * plain virtual threads, which have no container context.
 */
public final class Database implements AutoCloseable {
  private static final int CONNECTION_WAIT_MILLIS = 3000;

  private final DataSource connections;
  private final EntityManagerFactory entities;
  private final Map<String, GroupCommit> groups = new ConcurrentHashMap<>();
  private volatile boolean reachable = true;

  private Database(DataSource connections) {
    this.connections = connections;
    // Flyway takes an advisory lock, so nodes that start together migrate one at a time.
    Flyway.configure(Database.class.getClassLoader())
        .dataSource(connections)
        .failOnMissingLocations(true)
        .load()
        .migrate();
    entities =
        Persistence.createEntityManagerFactory(
            "citegate",
            Map.of(
                // Under its usual name, Payara would bind the unit to its own H2 pool, which opens
                // a port.
                "eclipselink.persistencexml",
                "META-INF/citegate-persistence.xml",
                "jakarta.persistence.nonJtaDataSource",
                connections,

                // EclipseLink would otherwise share one session between factories.
                "eclipselink.session-name",
                "citegate-" + UUID.randomUUID()));
    // By default it tries a lost database three more times, 5 s apart, while a buyer waits.
    entities.unwrap(Session.class).getLogin().setQueryRetryAttemptCount(0);
  }

  /** Connects, and brings the schema up to date. */
  public static Database open(Settings.Database settings) {
    DataSource connections =
        switch (settings) {
          case Settings.Database.Direct direct -> pool(direct);
          case Settings.Database.Jndi jndi -> ServerPool.lookUp(jndi.name());
        };
    try {
      connections.getConnection().close();
      return new Database(connections);
    } catch (SQLException e) {
      release(connections);
      throw new DatabaseUnreachableException(e);
    } catch (RuntimeException e) {
      release(connections);
      throw e;
    }
  }

  /** Runs {@code work} in one transaction. Any database fault is a {@code PersistenceException}. */
  public <T extends @Nullable Object> T transaction(Function<EntityManager, T> work) {
    return query(
        manager -> {
          EntityTransaction transaction = manager.getTransaction();
          transaction.begin();
          try {
            T result = work.apply(manager);
            transaction.commit();
            return result;
          } finally {
            if (transaction.isActive()) {
              transaction.rollback();
            }
          }
        });
  }

  /** Runs {@code work} with no transaction: each statement commits alone, in one round trip. */
  public <T extends @Nullable Object> T query(Function<EntityManager, T> work) {
    try (EntityManager manager = entities.createEntityManager()) {
      return work.apply(manager);
    }
  }

  /**
   * Commits a write to at most one row, in a group with others who are making the same write. A
   * fault is the whole group's.
   *
   * @param sql ends in {@code returning}, with columns of fixed size: others split the batch
   * @param lockOrder every group takes its rows in this order, so that no two deadlock
   * @return the returned columns, or none if no row changed
   */
  public List<?> writeInGroup(String sql, String lockOrder, @Nullable Object... parameters) {
    return groups
        .computeIfAbsent(sql, unused -> new GroupCommit(connections, sql))
        .write(lockOrder, Arrays.asList(parameters));
  }

  /** What {@link DatabaseMonitor} last found. */
  public boolean isReachable() {
    return reachable;
  }

  void setReachable(boolean found) {
    reachable = found;
  }

  Connection connect() throws SQLException {
    return connections.getConnection();
  }

  @Override
  public void close() {
    entities.close();
    release(connections);
  }

  /**
   * The WAR's copy of the driver registers itself with the JDK, which would keep an undeployed
   * application in memory.
   */
  public static void unloadDriver() throws SQLException {
    if (Driver.isRegistered()) {
      Driver.deregister();
    }
  }

  private static DataSource pool(Settings.Database.Direct settings) {
    var config = new HikariConfig();
    config.setPoolName("citegate-db");
    config.setDriverClassName("org.postgresql.Driver");
    config.setJdbcUrl(settings.url().value());
    config.setUsername(settings.user());
    config.setPassword(settings.password() == null ? null : settings.password().value());
    config.setMaximumPoolSize(settings.poolSize());
    config.setConnectionTimeout(CONNECTION_WAIT_MILLIS);
    config.setValidationTimeout(1000);
    config.addDataSourceProperty("ApplicationName", "citegate");
    config.addDataSourceProperty("socketTimeout", "30");
    // A failed statement's detail would repeat the row, with its buyer's result, into the log.
    config.addDataSourceProperty("logServerErrorDetail", "false");
    try {
      return new HikariDataSource(config);
    } catch (HikariPool.PoolInitializationException e) {
      throw new DatabaseUnreachableException(e);
    }
  }

  private static void release(DataSource connections) {
    if (connections instanceof HikariDataSource ownPool) {
      ownPool.close();
    }
  }
}
