package dev.citegate.launcher;

import static java.util.Objects.requireNonNull;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Network;
import dev.citegate.config.Settings;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.postgresql.Driver;

/** Finds in a moment, by the WAR's own rules, what would fail its deployment after a full boot. */
public final class SettingsCheck implements Function<Map<String, String>, Optional<String>> {
  /** Returns the first problem. */
  @Override
  public Optional<String> apply(Map<String, String> given) {
    try {
      Settings settings = read(given);
      if (given.containsKey("DB_URL")) {
        connect((Settings.Database.Direct) settings.database()).close();
      }
      return Optional.empty();
    } catch (InvalidSettingException e) {
      return Optional.ofNullable(e.getMessage());
    } catch (SQLException e) {
      return Optional.of("Cannot use the database at DB_URL: " + e.getMessage());
    }
  }

  /** Also applies the launcher's own rules. Without {@code DB_URL}, the database is a stand-in. */
  static Settings read(Map<String, String> given) {
    if (given.containsKey("DB_JNDI")) {
      throw new InvalidSettingException("DB_JNDI", "is for Payara Server; set DB_URL instead");
    }
    var values = new HashMap<>(given);
    boolean embedded = values.putIfAbsent("DB_URL", "jdbc:postgresql:embedded") == null;
    Settings settings = Settings.from(values::get);
    if (embedded && settings.payments().network() == Network.BASE) {
      throw new InvalidSettingException(
          "DB_URL", "must be set on Base, where the ledger needs a database that is backed up");
    }
    return settings;
  }

  static Connection connect(Settings.Database.Direct database) throws SQLException {
    var properties = new Properties();
    properties.setProperty("loginTimeout", "10");
    properties.setProperty("socketTimeout", "10");
    if (database.user() != null) {
      properties.setProperty("user", database.user());
    }
    if (database.password() != null) {
      properties.setProperty("password", database.password().value());
    }
    // The driver repeats a malformed URL, password and all, in its log and in its exception.
    Logger driverLog = Logger.getLogger("org.postgresql");
    driverLog.setLevel(Level.OFF);
    try {
      if (Driver.parseURL(database.url().value(), properties) == null) {
        throw new InvalidSettingException(
            "DB_URL", "must have the form jdbc:postgresql://host:5432/citegate");
      }
      return requireNonNull(new Driver().connect(database.url().value(), properties));
    } finally {
      driverLog.setLevel(null);
      Driver.deregister();
    }
  }
}
