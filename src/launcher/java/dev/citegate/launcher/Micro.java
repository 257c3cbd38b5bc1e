package dev.citegate.launcher;

import fish.payara.micro.BootstrapException;
import fish.payara.micro.ClusterCommandResult;
import fish.payara.micro.PayaraMicroRuntime;
import fish.payara.micro.boot.AdminCommandRunner;
import fish.payara.micro.boot.PayaraMicroBoot;
import fish.payara.micro.boot.PayaraMicroLauncher;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.util.concurrent.CompletableFuture;

/** Payara Micro in this JVM. Its listener stays shut until {@link #listen}. */
final class Micro implements AutoCloseable {
  private static final String LISTENER =
      "configs.config.server-config.network-config.network-listeners.network-listener.http-listener";

  private final PayaraMicroBoot server;
  private final AdminCommandRunner admin;

  private Micro(PayaraMicroBoot server, AdminCommandRunner admin) {
    this.server = server;
    this.admin = admin;
  }

  /** Boots the server, and deploys the WAR once its database is up. */
  static Micro deploy(Home home, InetSocketAddress address, CompletableFuture<Void> databaseUp) {
    Micro micro = boot(home, address);
    databaseUp.join();
    StdoutHandler.forgetFaults();
    PayaraMicroRuntime runtime = micro.server.getRuntime();
    // This reports success, and the server runs on, even when the deployment has failed.
    runtime.deploy("citegate", "/", home.app().toFile());
    if (runtime.getDeployedApplicationNames().isEmpty()) {
      micro.close();
      throw new StartFailure("The service did not deploy: " + StdoutHandler.firstFault());
    }
    return micro;
  }

  void listen() {
    ClusterCommandResult result = admin.run("set", LISTENER + ".enabled=true");
    if (result.getExitStatus() == ClusterCommandResult.ExitStatus.FAILURE) {
      throw new StartFailure("Payara did not open its port: " + result.getOutput());
    }
  }

  @Override
  public void close() {
    try {
      server.shutdown();
    } catch (BootstrapException e) {
      throw new IllegalStateException(e);
    }
  }

  private static Micro boot(Home home, InetSocketAddress address) {
    String[] options = {
      // Not --nocluster, which overrides this and leaves Hazelcast listening on every interface.
      "--nohazelcast",
      "--disablephonehome",
      "--port",
      Integer.toString(address.getPort()),
      "--prebootcommandfile",
      home.payaraFile("micro-preboot.txt").toString(),
      "--postbootcommandfile",
      home.payaraFile("micro-postboot.txt").toString(),
    };
    // Payara's chatter would land between our JSON lines, which StdoutHandler writes to the
    // descriptor.
    System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    try (var defaults = Micro.class.getResourceAsStream("/MICRO-INF/payara-boot.properties")) {
      PayaraMicroLauncher.setPayaraBootProperties(defaults);
      // On a busy machine, Micro's parallel start-up threads now and then deadlock.
      System.setProperty("org.glassfish.startupThreadPolicy", "USE_NO_THREADS");
      // Where Payara's classes are. Before JDK 24, its security policy trusts no others.
      System.setProperty("fish.payara.micro.BootJar", home.launcher().toUri().toString());
      System.setProperty("fish.payara.micro.UnpackDir", home.libraries().toString());
      // Only this class takes command files, and it is in a nested jar that javac cannot read.
      Class<?> entryPoint = Class.forName("fish.payara.micro.impl.PayaraMicroImpl");
      var server = (PayaraMicroBoot) entryPoint.getMethod("getInstance").invoke(null);
      var admin = new CompletableFuture<AdminCommandRunner>();
      server.setPreBootHandler(
          commands -> {
            commands.run("set", LISTENER + ".address=" + address.getAddress().getHostAddress());
            commands.run("set", LISTENER + ".enabled=false");
          });
      server.setPostBootHandler(admin::complete);
      entryPoint.getMethod("create", String[].class).invoke(null, (Object) options);
      return new Micro(server, admin.join());
    } catch (Exception e) {
      throw new StartFailure("Payara did not start: " + StdoutHandler.rootCause(e));
    }
  }
}
