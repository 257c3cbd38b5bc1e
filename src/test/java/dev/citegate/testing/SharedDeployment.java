package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.jboss.arquillian.container.spi.client.container.DeploymentException;
import org.jboss.arquillian.container.spi.event.container.AfterStart;
import org.jboss.arquillian.core.api.annotation.Observes;
import org.jboss.arquillian.core.spi.LoadableExtension;
import org.jboss.arquillian.test.spi.event.suite.BeforeSuite;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.spec.WebArchive;

/**
 * Has Arquillian deploy the built WAR once for this JVM, where it would otherwise boot Payara for
 * each class. Failsafe runs each class as a suite of its own, so the server outlives the suite, and
 * Arquillian's shutdown hook stops it.
 */
public final class SharedDeployment implements LoadableExtension {
  private static Server server;
  private static WebArchive war;

  static Server server() {
    return Objects.requireNonNull(server, "The test class needs @OnPayara");
  }

  @Override
  public void register(ExtensionBuilder builder) {
    builder.observer(SharedDeployment.class);
  }

  public static void configure(@Observes(precedence = 100) BeforeSuite event) throws IOException {
    if (server != null) {
      return;
    }
    Path folder = Files.createTempDirectory(Path.of("target"), "shared-server");
    int port = Node.freePort();
    Map<String, String> settings =
        Surroundings.shared()
            .settings(
                "PORT",
                Integer.toString(port),
                "SANDBOX_LEASE_SECONDS",
                "5",
                "VERIFY_TIMEOUT_MS",
                "3000",
                "SANDBOX_BODY_SECONDS",
                "8");
    var properties = new Properties();
    // Arquillian passes the shell on. Only a property of this form outranks it, and a blank is
    // unset.
    Stream.concat(TestSettings.ownNames().stream(), settings.keySet().stream())
        .forEach(
            name ->
                properties.put(
                    name.toLowerCase(Locale.ROOT).replace('_', '.'),
                    settings.getOrDefault(name, "") + " "));
    try (var file = Files.newBufferedWriter(folder.resolve("settings.properties"), UTF_8)) {
      properties.store(file, null);
    }
    System.setProperty("payara.microJar", Node.MICRO);
    // Otherwise Arquillian passes --nocluster, which makes Hazelcast listen on every interface.
    System.setProperty("payara.clusterEnabled", "true");
    System.setProperty("payara.randomHttpPort", "false");
    System.setProperty("payara.autoBindHttp", "false");
    System.setProperty("payara.outputToConsole", "false");
    System.setProperty("payara.startupTimeoutInSeconds", "300");
    System.setProperty("payara.cmdOptions", String.join(" ", Node.JVM_OPTIONS));
    System.setProperty(
        "payara.extraMicroOptions",
        String.join(" ", Node.microOptions(port, folder))
            + " --systemproperties "
            + folder.resolve("settings.properties")
            + " --logtofile "
            + folder.resolve("server.log"));
    server = new Server(port, settings, folder.resolve("server.log.0"));
  }

  public static void deploy(@Observes AfterStart event) throws DeploymentException {
    if (war != null) {
      return;
    }
    war = ShrinkWrap.createFromZipFile(WebArchive.class, Path.of(Node.WAR).toFile());
    event.getDeployableContainer().deploy(war);
    // Payara Micro reports itself ready even when the deployment failed.
    assertThat(server.get("/health").status()).as(server::log).isEqualTo(200);
  }
}
