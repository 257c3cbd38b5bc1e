package dev.citegate.launcher;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.logging.Logger;

/** A PostgreSQL in DATA_DIR: durable as PostgreSQL is by default, on loopback, with a password. */
final class EmbeddedDatabase implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(EmbeddedDatabase.class.getName());

  /** Part of the stored format: no other major version reads these files. */
  private static final String MAJOR_VERSION = "18";

  private static final String USER = "citegate";
  private static final String PASSWORD_FILE = "postgres-password";

  private static final Duration WATCH_PAUSE = Duration.ofMillis(500);

  /** Each failed start adds to its log, and a full disk may be why it failed. */
  private static final Duration LONGEST_PAUSE = Duration.ofSeconds(30);

  private final PostgresPrograms programs;
  private final Path cluster;
  private final String password;
  private final Path log;
  private final int port;
  private boolean closed;

  private EmbeddedDatabase(Home home, DataFolder data) throws IOException {
    programs = PostgresPrograms.unpack(home, data);
    password = data.secret(PASSWORD_FILE);
    log = data.resolve("postgres.log");
    cluster = data.folder("postgres", folder -> initialize(folder, data.resolve(PASSWORD_FILE)));
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = socket.getLocalPort();
    }
  }

  /** The caller holds the folder's lock. */
  static EmbeddedDatabase start(Home home, DataFolder data) throws IOException {
    requireOpenable(data);
    var database = new EmbeddedDatabase(home, data);
    database.stopOrphan();
    database.start();
    Thread.ofPlatform().name("citegate-postgres").daemon().start(database::keepRunning);
    return database;
  }

  /** The settings by which the WAR reaches it. */
  Map<String, String> settings() {
    return Map.of(
        "DB_URL", "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
        "DB_USER", USER,
        "DB_PASSWORD", password);
  }

  @Override
  public synchronized void close() throws IOException {
    closed = true;
    if (isRunning()) {
      stop();
    }
  }

  private void initialize(Path folder, Path passwordFile) throws IOException {
    programs.run(
        "initdb",
        "--pgdata=" + folder,
        "--username=" + USER,
        "--pwfile=" + passwordFile,
        "--auth=scram-sha-256",
        "--encoding=UTF8",
        "--locale=C",
        "--set=listen_addresses=127.0.0.1",
        "--set=unix_socket_directories=",
        // A failed statement's detail would repeat the row, with its buyer's result.
        "--set=log_error_verbosity=terse",
        "--set=log_checkpoints=off");
  }

  /** Fails if the folder holds a database that this build cannot open. */
  static void requireOpenable(DataFolder data) throws IOException {
    Path cluster = data.resolve("postgres");
    if (!Files.exists(cluster)) {
      return;
    }
    if (!Files.exists(data.resolve(PASSWORD_FILE))) {
      throw new StartFailure(
          data.resolve(PASSWORD_FILE) + " is missing; restore it from a backup.");
    }
    String found = Files.readString(cluster.resolve("PG_VERSION")).strip();
    if (!found.equals(MAJOR_VERSION)) {
      throw new StartFailure(
          "%s was written by PostgreSQL %s, and this build has %s; serve it through DB_URL."
              .formatted(cluster, found, MAJOR_VERSION));
    }
  }

  /** We hold the lock, so a server on these files was left by a launcher that was killed. */
  private void stopOrphan() throws IOException {
    if (isRunning()) {
      LOG.warning("Stopping the PostgreSQL that an earlier run left behind");
      stop();
    }
  }

  private void keepRunning() {
    Duration pause = WATCH_PAUSE;
    try {
      while (true) {
        Thread.sleep(pause);
        pause =
            restartIfDead()
                ? WATCH_PAUSE
                : Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Returns false if it is dead and stays so. The port stays the same, so the pool finds it. */
  private synchronized boolean restartIfDead() {
    if (closed || isRunning()) {
      return true;
    }
    LOG.warning("PostgreSQL has stopped, and is being started again");
    try {
      start();
      return true;
    } catch (IOException | StartFailure e) {
      LOG.warning(e.getMessage());
      return false;
    }
  }

  private void start() throws IOException {
    // The id in it may be a stranger's by now. PostgreSQL still waits out its own old processes.
    Files.deleteIfExists(cluster.resolve("postmaster.pid"));
    // A copy that was restored from a backup may have lost the mode that PostgreSQL insists on.
    Files.setPosixFilePermissions(cluster, PosixFilePermissions.fromString("rwx------"));
    try {
      // pg_ctl gives the server its own session, so Ctrl-C does not stop it under a sale.
      programs.run(
          "pg_ctl",
          "start",
          "--pgdata=" + cluster,
          "--log=" + log,
          "--timeout=300",
          "--options=-p " + port);
    } catch (StartFailure e) {
      throw new StartFailure("The embedded database did not start; see " + log + ".");
    }
    LOG.info("PostgreSQL is on 127.0.0.1:" + port + ", with its files in " + cluster);
  }

  private void stop() throws IOException {
    programs.run("pg_ctl", "stop", "--pgdata=" + cluster, "--mode=fast", "--timeout=300");
  }

  /** After a reboot the recorded id may be a stranger's, so ask where that process works. */
  private boolean isRunning() {
    try {
      String id =
          Files.readString(cluster.resolve("postmaster.pid")).lines().findFirst().orElse("");
      return Files.isSameFile(Path.of("/proc", id, "cwd"), cluster);
    } catch (IOException e) {
      return false;
    }
  }
}
