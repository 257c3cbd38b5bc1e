package dev.citegate.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** One run of {@code ./run serve}, on a free port. */
public final class Launch implements AutoCloseable {
  private final Process process;
  private final Server server;
  private final Path errors;

  /** Starts it, and does not wait. */
  public Launch(Path logs, Map<String, String> settings, String... command) throws IOException {
    int port = Node.freePort();
    Path output = logs.resolve(port + ".out");
    errors = logs.resolve(port + ".err");
    Map<String, String> environment =
        TestSettings.with(
            settings,
            "PORT",
            "" + port,
            "JAVA_OPTS",
            settings.getOrDefault("JAVA_OPTS", Programs.QUICK_JVM));
    process =
        Programs.builder(environment, command)
            .directory(logs.toFile())
            .redirectOutput(output.toFile())
            .redirectError(errors.toFile())
            .start();
    server = new Server(port, environment, output);
  }

  public long pid() {
    return process.pid();
  }

  public Server server() {
    return server;
  }

  public Server awaitReady() {
    await("it is ready", "Citegate is ready");
    return server;
  }

  public void await(String what, String logged) {
    Await.until(
        what,
        Duration.ofMinutes(5),
        () -> {
          boolean alive = process.isAlive();
          boolean seen = server.log().contains(logged);
          if (!seen && !alive) {
            throw new AssertionError("It stopped before " + what + ":\n" + server.log() + errors());
          }
          return seen;
        });
  }

  public void terminate() {
    process.destroy();
  }

  public void kill() {
    process.destroyForcibly().onExit().join();
  }

  public int awaitExit() {
    return process.onExit().orTimeout(5, TimeUnit.MINUTES).join().exitValue();
  }

  public String errors() {
    try {
      return Files.readString(errors);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    terminate();
    awaitExit();
  }
}
