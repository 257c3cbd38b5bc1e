package dev.citegate.bench;

import dev.citegate.json.Json;
import dev.citegate.testing.Await;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.Launch;
import dev.citegate.testing.Node;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code ./run bench serve}: Citegate beside the official Express middleware. See
 * docs/measurements.md.
 *
 * <p>To see where a sale's time goes, record a profile with {@code
 * JAVA_OPTS=-XX:StartFlightRecording=settings=profile,delay=100s,filename=sales.jfr}.
 */
public final class ServeBench {
  private static final String PATH = "/v1/evidence";
  private static final String POST = "POST " + PATH + " HTTP/1.1\r\nHost: 127.0.0.1";
  private static final int CONNECTIONS = 32;
  private static final int ROUNDS = 11;
  private static final int UNPAID_ROUND = 10_000;
  private static final int UNPAID_WARM_UP = 60_000;
  private static final int PAID_ROUND = 2000;
  private static final int LATENCY_ROUND = 1000;
  private static final int PAID_WARM_UP = 30_000;
  private static final int WAITING_SALES = 500;
  private static final int PAYERS = 1000;
  private static final int AN_HOUR = 3600;
  private static final String PAGE =
      "<title>Acme K40</title><article><h1>Acme K40</h1><p>The K40 is a centrifugal pump for clean water. It moves 40 cubic metres an hour.</p><p>"
          + Sandbox.CLAIM
          + "</p><p>Spare parts ship from Leeds within two working days.</p></article>";

  private final String recipient = Sandbox.newKey().getAddress();
  private final InstantFacilitator facilitator;
  private final List<FaultyProxy> sites = Stream.generate(ServeBench::site).limit(10).toList();
  private final String question = request(sites.subList(0, 1), "/page", AN_HOUR);
  private final byte[] unpaid = HttpLink.message(POST, question);

  private ServeBench(InstantFacilitator facilitator) {
    this.facilitator = facilitator;
  }

  public static void main(String[] args) throws Exception {
    try (var facilitator = new InstantFacilitator();
        var scratch = Scratch.create()) {
      var bench = new ServeBench(facilitator);
      try {
        bench.run(scratch.folder());
      } finally {
        bench.sites.forEach(FaultyProxy::close);
      }
    }
  }

  private void run(Path folder) throws Exception {
    int peerPort = Node.freePort();
    Process peer =
        new ProcessBuilder(
                "node", "src/sandbox/express-peer.js", "" + peerPort, facilitator.url(), recipient)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    try {
      List<byte[]> payments = sign(acceptedBy(new Server(peerPort, Map.of(), folder)));
      report("Start to healthy, first start", "%.1f s".formatted(timeStart(folder)));
      report("Start to healthy", "%.1f s".formatted(median(3, () -> timeStart(folder))));
      try (Launch citegate = launch(folder)) {
        measure(citegate, peerPort, payments, folder.resolve("data"));
      }
    } finally {
      peer.destroy();
    }
  }

  private void measure(Launch citegate, int peerPort, List<byte[]> payments, Path data)
      throws Exception {
    Server server = citegate.awaitReady();
    int port = server.port();
    // The same payments go to both, and each sees each once.
    Supplier<byte[]> forUs = eachOf(payments);
    Supplier<byte[]> forPeer = eachOf(payments);
    Supplier<byte[]> noPayment = () -> unpaid;

    rate(peerPort, UNPAID_WARM_UP, noPayment, 402);
    rate(port, UNPAID_WARM_UP, noPayment, 402);
    compare(
        "Unpaid 402s a second, against the peer",
        () -> rate(port, UNPAID_ROUND, noPayment, 402),
        () -> rate(peerPort, UNPAID_ROUND, noPayment, 402));

    rate(peerPort, PAID_WARM_UP, forPeer, 200);
    rate(port, PAID_WARM_UP, forUs, 200);
    compare(
        "Paid requests a second, against the peer",
        () -> rate(port, PAID_ROUND, forUs, 200),
        () -> rate(peerPort, PAID_ROUND, forPeer, 200));

    DoubleSupplier latency =
        () -> Load.run(port, CONNECTIONS, LATENCY_ROUND, forUs, 200).millisAt(0.5);
    try (var tables = new Tables(data)) {
      compare("Paid ms, full tables against empty", latency, () -> tables.whileEmpty(latency));
    }

    compare(
        "Ten slow sources against one, ms",
        () -> timeSlowSources(server, 10),
        () -> timeSlowSources(server, 1));

    probeWhileSalesWait(port, forUs);
    report(
        "Peak resident memory", "%d MB".formatted(Footprint.of(citegate.pid()).peakResidentMb()));
  }

  private static double rate(int port, int count, Supplier<byte[]> requests, int status) {
    return Load.run(port, CONNECTIONS, count, requests, status).perSecond();
  }

  private static void compare(String name, DoubleSupplier subject, DoubleSupplier baseline) {
    report(name, Contest.run(ROUNDS, subject, baseline).summary());
  }

  private void probeWhileSalesWait(int port, Supplier<byte[]> payments) throws Exception {
    CompletableFuture<Void> release = facilitator.hold();
    Future<Load> sales =
        Parallel.start(() -> Load.run(port, WAITING_SALES, WAITING_SALES, payments, 200));
    Await.until("every sale waits", () -> facilitator.settling() == WAITING_SALES);
    byte[] health = HttpLink.message("GET /health HTTP/1.1\r\nHost: 127.0.0.1", "");
    report(
        "p99 of /health while 500 sales wait",
        "%.1f ms".formatted(Load.run(port, CONNECTIONS, 10_000, () -> health, 200).millisAt(0.99)));
    report(
        "p99 of a 402 while 500 sales wait",
        "%.1f ms".formatted(Load.run(port, CONNECTIONS, 10_000, () -> unpaid, 402).millisAt(0.99)));
    release.complete(null);
    sales.get();
  }

  private double timeSlowSources(Server server, int count) {
    byte[] request =
        HttpLink.message(
            POST.replace(PATH, "/internal" + PATH)
                + "\r\nx-backend-auth: "
                + server.operatorSecret(),
            request(sites.subList(0, count), "/slow", 0));
    return Load.run(server.port(), 1, 1, () -> request, 200).millisAt(0.5);
  }

  private double timeStart(Path folder) {
    long start = System.nanoTime();
    try (Launch launch = launch(folder)) {
      launch.awaitReady();
      return (System.nanoTime() - start) / 1e9;
    }
  }

  private Launch launch(Path folder) {
    try {
      return new Launch(
          folder,
          TestSettings.environment(
              "DB_URL",
              "",
              "DATA_DIR",
              folder.resolve("data").toString(),
              "JAVA_OPTS",
              System.getenv().getOrDefault("JAVA_OPTS", ""),
              "X402_RECIPIENT",
              recipient,
              "X402_FACILITATOR_URL",
              facilitator.url(),
              "APP_ENV",
              "sandbox",
              "FETCH_SANDBOX_ORIGINS",
              sites.stream()
                  .map(site -> URI.create(site.url()).getAuthority())
                  .collect(Collectors.joining(",")),
              // On, so that its cost is counted, but too high to refuse the one address that all
              // the load comes from.
              "RATE_LIMIT_PER_MINUTE",
              "10000000",
              "RATE_LIMIT_BURST",
              "10000000"),
          Path.of("run").toAbsolutePath().toString(),
          "serve");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The peer wants its own terms echoed exactly. */
  private JsonNode acceptedBy(Server peer) {
    Await.until(
        "the peer is up",
        () -> {
          try {
            return peer.post(PATH, "").status() == 402;
          } catch (UncheckedIOException notListeningYet) {
            return false;
          }
        });
    return peer.post(PATH, "").decoded("PAYMENT-REQUIRED").at("/accepts/0");
  }

  private List<byte[]> sign(JsonNode accepted) {
    int count = PAID_WARM_UP + ROUNDS * (PAID_ROUND + 2 * LATENCY_ROUND) + WAITING_SALES;
    System.err.println("Signing " + count + " payments...");
    List<Credentials> payers = Stream.generate(Sandbox::newKey).limit(PAYERS).toList();
    return IntStream.range(0, count)
        .parallel()
        .mapToObj(
            n -> {
              ObjectNode payment =
                  new Cheque(payers.get(n % PAYERS), recipient)
                      .window(-600, 7200)
                      .json()
                      .set("accepted", accepted);
              return HttpLink.message(
                  POST + "\r\nPAYMENT-SIGNATURE: " + Cheque.header(payment),
                  // A payer's repeat of a request would be served free, and not sold.
                  request(sites.subList(0, 1), "/page", AN_HOUR + n / PAYERS));
            })
        .toList();
  }

  private static FaultyProxy site() {
    var site = new FaultyProxy(TestSettings.CLOSED_PORT);
    site.inject(call -> call.reply(404, ""), "/robots.txt");
    site.inject(call -> call.reply(200, PAGE), "/page");
    site.inject(
        call -> {
          Thread.sleep(500);
          call.reply(200, PAGE);
        },
        "/slow");
    return site;
  }

  private static String request(List<FaultyProxy> sites, String path, int maxAgeSeconds) {
    ObjectNode request =
        Json.object().put("question", Sandbox.CLAIM).put("max_age_seconds", maxAgeSeconds);
    sites.forEach(site -> request.withArray("urls").add(site.url() + path));
    return request.toString();
  }

  private static Supplier<byte[]> eachOf(List<byte[]> requests) {
    var next = new AtomicInteger();
    return () -> requests.get(next.getAndIncrement());
  }

  private static double median(int rounds, DoubleSupplier measure) {
    return Load.quantile(
        IntStream.range(0, rounds).mapToObj(round -> measure.getAsDouble()).toList(), 0.5);
  }

  private static void report(String name, String figures) {
    System.out.printf("%-42s %s%n", name, figures);
  }
}
