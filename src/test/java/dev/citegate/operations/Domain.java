package dev.citegate.operations;

import static java.util.stream.Collectors.joining;

import dev.citegate.testing.Node;
import dev.citegate.testing.Programs;
import dev.citegate.testing.Server;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;

/** A new Payara Server, on which payara/setup-server.sh has run. */
final class Domain implements AutoCloseable {
  final int adminPort = Node.freePort();
  final String adminPassword = UUID.randomUUID().toString();
  final Path root;
  final Server server;

  private final Path payara;
  private final Path passwordFile;
  private ProcessHandle process;

  Domain(Path folder, Map<String, String> given) throws IOException {
    String archive = Path.of("target/payara-server.zip").toAbsolutePath().toString();
    Programs.finish(
            Programs.builder(Map.of(), Programs.JAVA_HOME + "/bin/jar", "-xf", archive)
                .directory(folder.toFile()))
        .requireSuccess();
    payara = folder.resolve("payara6");
    root = payara.resolve("glassfish/domains/citegate");
    passwordFile = Files.writeString(folder.resolve("login"), "AS_ADMIN_PASSWORD=" + adminPassword);

    int port = Node.freePort();
    Map<String, String> settings =
        TestSettings.with(
            given,
            "PORT",
            "" + port,
            "ADMIN_PORT",
            "" + adminPort,
            "ADMIN_PASSWORD",
            adminPassword,
            "JAVA_OPTS",
            Programs.QUICK_JVM + " -XX:+UseSerialGC");
    String lines =
        settings.entrySet().stream()
            .map(setting -> setting.getKey() + "='" + setting.getValue() + "'\n")
            .collect(joining());
    Path file =
        Files.writeString(folder.resolve("env"), Files.readString(Path.of(".env.example")) + lines);
    Programs.run("payara/setup-server.sh", payara.toString(), file.toString());

    server = new Server(port, settings, root.resolve("logs/server.log"));
    process = running();
  }

  /** Stops the server and starts it, and does not wait for the service. */
  void restart() throws IOException {
    String domains = "--domaindir=" + root.getParent();
    asadmin("stop-domain", domains, "citegate");
    asadmin("start-domain", domains, "citegate");
    process = running();
  }

  long pid() {
    return process.pid();
  }

  String asadmin(String... command) {
    Stream<String> client =
        Stream.of(
            Programs.JAVA_HOME + "/bin/java",
            Programs.QUICK_JVM,
            "-jar",
            payara.resolve("glassfish/lib/client/appserver-cli.jar").toString(),
            "--host=127.0.0.1",
            "--port=" + adminPort,
            "--user=admin",
            "--passwordfile=" + passwordFile);
    return Programs.run(Stream.concat(client, Stream.of(command)).toArray(String[]::new));
  }

  void updateAlias(String name, String value) throws IOException {
    Files.writeString(
        passwordFile, "AS_ADMIN_PASSWORD=" + adminPassword + "\nAS_ADMIN_ALIASPASSWORD=" + value);
    asadmin("update-password-alias", name);
  }

  String jcmd(String... command) {
    Stream<String> client = Stream.of(Programs.JAVA_HOME + "/bin/jcmd", "" + pid());
    return Programs.run(Stream.concat(client, Stream.of(command)).toArray(String[]::new));
  }

  @Override
  public void close() {
    process.destroyForcibly();
    process.onExit().join();
  }

  private ProcessHandle running() throws IOException {
    long pid = Long.parseLong(Files.readString(root.resolve("config/pid")).strip());
    return ProcessHandle.of(pid).orElseThrow();
  }
}
