package dev.citegate.launcher;

import dev.citegate.config.InvalidSettingException;
import dev.citegate.config.Settings;
import dev.citegate.store.DatabaseMonitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** {@link Doctor}'s check of the database. It neither starts nor migrates one. */
final class DatabaseCheck {
  private static final int OLDEST_VERSION = 15;
  private static final long MEGABYTE = 1_000_000;

  /** For PostgreSQL's programs, a new cluster and a few segments of its write-ahead log. */
  private static final long LEAST_FREE_BYTES = 200 * MEGABYTE;

  private DatabaseCheck() {}

  static Diagnosis of(Map<String, String> given, Settings settings) {
    return given.containsKey("DB_URL")
        ? external((Settings.Database.Direct) settings.database())
        : embedded(Environment.dataFolder(given));
  }

  private static Diagnosis external(Settings.Database.Direct database) {
    try (Connection connection = SettingsCheck.connect(database)) {
      int version = connection.getMetaData().getDatabaseMajorVersion();
      if (version < OLDEST_VERSION) {
        return Diagnosis.fail(
            "It is PostgreSQL %d. Use %d or newer.".formatted(version, OLDEST_VERSION));
      }
      return writable(connection, version);
    } catch (SQLException e) {
      return Diagnosis.fail(
          "Cannot connect (%s). Start it, or correct DB_URL, DB_USER and DB_PASSWORD."
              .formatted(e.getMessage()));
    } catch (InvalidSettingException e) {
      return Diagnosis.fail(String.valueOf(e.getMessage()));
    }
  }

  private static Diagnosis writable(Connection connection, int version) {
    try (Statement statement = connection.createStatement();
        ResultSet mayCreate =
            statement.executeQuery("select has_schema_privilege(current_schema(), 'create')")) {
      if (!mayCreate.next() || !mayCreate.getBoolean(1)) {
        return Diagnosis.fail("DB_USER may not make tables in it. Make that user its owner.");
      }
      DatabaseMonitor.tryWriting(connection);
      return Diagnosis.ok("PostgreSQL " + version + " at DB_URL can be written.");
    } catch (SQLException e) {
      return Diagnosis.fail(
          "It cannot be written (%s). Check its disk, and that it is not read-only."
              .formatted(e.getMessage()));
    }
  }

  private static Diagnosis embedded(Path folder) {
    Path existing = folder;
    while (!Files.exists(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
      return Diagnosis.fail("Cannot write to " + folder + ". Set DATA_DIR to a folder of yours.");
    }
    try {
      EmbeddedDatabase.requireOpenable(new DataFolder(folder));
      long free = Files.getFileStore(existing).getUsableSpace();
      String state = "The embedded one in %s has %d MB free.".formatted(folder, free / MEGABYTE);
      return free < LEAST_FREE_BYTES
          ? Diagnosis.fail(state + " Free some space, or move DATA_DIR.")
          : Diagnosis.ok(state);
    } catch (StartFailure e) {
      return Diagnosis.fail(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return Diagnosis.fail(
          "Cannot read " + folder + " (" + e + "). Run this as the service's user.");
    }
  }
}
