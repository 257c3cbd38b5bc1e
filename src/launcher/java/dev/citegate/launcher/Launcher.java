package dev.citegate.launcher;

import static dev.citegate.launcher.Environment.OPERATOR_SECRET;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.logging.Logger;

/** Starts the parts in order, waits for a signal, and stops them in reverse. */
public final class Launcher {
  private static final Logger LOG = Logger.getLogger(Launcher.class.getName());

  private final Home home;
  private final DataFolder data;
  private final Map<String, String> settings = Environment.read();
  private final CompletableFuture<Void> stopSignal = StopSignal.install();

  private Launcher(Home home) {
    this.home = home;
    data = new DataFolder(Environment.dataFolder(settings));
  }

  /** The one argument is the {@link Home} folder. */
  public static void main(String[] args) {
    try {
      new Launcher(new Home(Path.of(args[0]))).run();
      exit(0);
    } catch (IOException | RuntimeException e) {
      Throwable fault = e instanceof CompletionException ? requireNonNullElse(e.getCause(), e) : e;
      String reason = fault instanceof StartFailure ? fault.getMessage() : fault.toString();
      System.err.println("citegate: " + String.valueOf(reason).strip().replaceAll("\\s+", " "));
      exit(1);
    }
  }

  private void run() throws IOException {
    if (!settings.containsKey(OPERATOR_SECRET)) {
      override(OPERATOR_SECRET, data.secret("operator-secret"));
      LOG.info("The operator's secret is in " + data.resolve("operator-secret"));
    }
    Preflight.check(home, settings);
    var address =
        new InetSocketAddress(
            settings.getOrDefault("BACKEND_HOST", "127.0.0.1"),
            Integer.parseInt(settings.getOrDefault("PORT", "8080")));
    boolean embeds = !settings.containsKey("DB_URL");
    try (var placeholder = Placeholder.listen(address);
        var lock = embeds ? data.lock() : null) {
      // On its own thread, so that the database starts meanwhile and a signal need not wait for
      // models to download.
      var databaseUp = new CompletableFuture<Void>();
      var starting =
          CompletableFuture.supplyAsync(
              () -> Micro.deploy(home, address, databaseUp), Launcher::spawn);
      try (var embedded = embeds ? EmbeddedDatabase.start(home, data) : null) {
        if (embedded != null) {
          embedded.settings().forEach(this::override);
        }
        databaseUp.complete(null);
        serve(starting, address, placeholder);
      }
    }
  }

  private void serve(
      CompletableFuture<Micro> starting, InetSocketAddress address, Placeholder placeholder)
      throws IOException {
    CompletableFuture.anyOf(starting, stopSignal).join();
    if (!starting.isDone()) {
      return;
    }
    try (Micro micro = starting.join()) {
      placeholder.close();
      micro.listen();
      var service = new Service(address, settings.getOrDefault(OPERATOR_SECRET, ""));
      service.requireHealthy();
      HeapKeeper.start();
      LOG.info("Citegate is ready at " + service.url());
      stopSignal.join();
      LOG.info("Stopping: no new sales; waiting for those in flight");
      service.drain();
    }
  }

  /** The WAR reads MicroProfile Config, where a system property outranks the environment. */
  private void override(String name, String value) {
    settings.put(name, value);
    System.setProperty(name.toLowerCase(Locale.ROOT).replace('_', '.'), value);
  }

  private static void exit(int status) {
    // Payara's shutdown hook prints that it has nothing to do, or waits for a boot that we gave up.
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    CompletableFuture.delayedExecutor(10, TimeUnit.SECONDS)
        .execute(() -> Runtime.getRuntime().halt(status));
    System.exit(status);
  }

  private static void spawn(Runnable task) {
    Thread.ofPlatform().name("citegate-start").start(task);
  }
}
