package dev.citegate.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A server of the system's own PostgreSQL build, on loopback, with a password. */
public final class DebianPostgres implements AutoCloseable {
  public static final String USER = "citegate";

  /** With the characters that shells, URLs and Payara's files each treat as special. */
  public final String password = "a\\b \"c$d:e&=" + UUID.randomUUID();

  private final int port = Node.freePort();
  private final Path programs = newestPrograms();
  private final Path cluster;

  /** The folder must be open to the ordinary user. */
  public DebianPostgres(Path folder) throws IOException {
    cluster = folder.resolve("postgres");
    Path passwordFile = Files.writeString(folder.resolve("password"), password);
    server("initdb", "-U", USER, "-A", "scram-sha-256", "-N", "--pwfile=" + passwordFile);
    start();
  }

  public void stop() {
    server("pg_ctl", "stop", "-m", "fast");
  }

  public void start() {
    String options = "-h 127.0.0.1 -k '' -p " + port;
    server("pg_ctl", "start", "-l", cluster.resolve("log").toString(), "-o", options);
  }

  /** Makes an empty database, and returns its JDBC URL. */
  public String create(String name) {
    client("createdb", name);
    return "jdbc:postgresql://127.0.0.1:" + port + "/" + name;
  }

  public String client(String program, String... arguments) {
    Map<String, String> login =
        Map.of("PGHOST", "127.0.0.1", "PGPORT", "" + port, "PGUSER", USER, "PGPASSWORD", password);
    return Programs.finish(Programs.builder(login, command(program, arguments))).requireSuccess();
  }

  public void restart() {
    server("pg_ctl", "restart", "-m", "fast", "-l", cluster.resolve("log").toString());
  }

  @Override
  public void close() {
    server("pg_ctl", "stop", "-m", "immediate");
  }

  private void server(String program, String... arguments) {
    Programs.finish(
            Programs.builder(
                    Map.of("PGDATA", cluster.toString()),
                    Programs.asOrdinaryUser(command(program, arguments)))
                .directory(cluster.getParent().toFile()))
        .requireSuccess();
  }

  private String[] command(String program, String... arguments) {
    return Stream.concat(Stream.of(programs.resolve(program).toString()), Stream.of(arguments))
        .toArray(String[]::new);
  }

  private static Path newestPrograms() throws IOException {
    Path versions = Path.of("/usr/lib/postgresql");
    Programs.require(Files.isDirectory(versions), "Debian's postgresql");
    try (Stream<Path> folders = Files.list(versions)) {
      Path newest = folders.max(Comparator.naturalOrder()).orElseThrow().resolve("bin");
      Programs.require(Files.exists(newest.resolve("initdb")), "Debian's postgresql");
      return newest;
    }
  }
}
