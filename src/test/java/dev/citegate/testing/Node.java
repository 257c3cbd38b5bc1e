package dev.citegate.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** One more Payara Micro with the built WAR, for tests that kill it or need other settings. */
public final class Node implements AutoCloseable {
  private static final int FIRST_PORT = 12_000;

  /** Any connection may be given a port from here up, before a slow server has bound it. */
  private static final int FIRST_EPHEMERAL_PORT = 32_768;

  private static final Set<Integer> GIVEN_PORTS = ConcurrentHashMap.newKeySet();

  static final String MICRO = "target/payara-micro.jar";
  static final String WAR = "target/citegate.war";
  // With parallel start-up threads, Payara now and then deadlocks on a busy machine.
  static final List<String> JVM_OPTIONS =
      List.of(
          "-Dorg.glassfish.startupThreadPolicy=USE_NO_THREADS",
          "-Xmx512m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1");

  private final Process process;
  private final Server server;

  /** Starts it, and does not wait. */
  public Node(Map<String, String> settings) {
    try {
      Path folder = Files.createTempDirectory(Path.of("target"), "node");
      int port = freePort();
      var command =
          new ArrayList<>(
              List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
      command.addAll(JVM_OPTIONS);
      command.addAll(List.of("-jar", MICRO, "--deploy", WAR));
      command.addAll(microOptions(port, folder));
      var environment = new HashMap<>(settings);
      environment.put("PORT", Integer.toString(port));
      var builder =
          new ProcessBuilder(command)
              .redirectErrorStream(true)
              .redirectOutput(folder.resolve("server.log").toFile());
      builder.environment().clear();
      builder.environment().putAll(environment);
      process = builder.start();
      Runtime.getRuntime().addShutdownHook(new Thread(process::destroyForcibly));
      server = new Server(port, environment, folder.resolve("server.log"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static int freePort() {
    for (int tries = 1; ; tries++) {
      int port = ThreadLocalRandom.current().nextInt(FIRST_PORT, FIRST_EPHEMERAL_PORT);
      try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
        if (GIVEN_PORTS.add(port)) {
          return socket.getLocalPort();
        }
      } catch (IOException e) {
        if (tries >= 100) {
          throw new UncheckedIOException(e);
        }
      }
    }
  }

  static List<String> microOptions(int port, Path folder) {
    return List.of(
        "--port",
        Integer.toString(port),
        "--nohazelcast",
        "--disablephonehome",
        "--contextroot",
        "/",
        "--rootdir",
        folder.resolve("payara").toString(),
        "--prebootcommandfile",
        "payara/micro-preboot.txt",
        "--postbootcommandfile",
        "payara/micro-postboot.txt");
  }

  /** Waits until it is healthy. */
  public Server server() {
    Await.until(
        "the node is healthy",
        Duration.ofMinutes(5),
        () -> {
          if (!process.isAlive() || server.log().contains("Exception while loading the app")) {
            throw new AssertionError("The node did not start:\n" + server.log());
          }
          try {
            return server.get("/health").status() == 200;
          } catch (UncheckedIOException notListeningYet) {
            return false;
          }
        });
    return server;
  }

  /** SIGKILL. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
