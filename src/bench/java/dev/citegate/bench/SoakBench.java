package dev.citegate.bench;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.citegate.json.Json;
import dev.citegate.testing.Cheque;
import dev.citegate.testing.DebianPostgres;
import dev.citegate.testing.FaultyProxy;
import dev.citegate.testing.Launch;
import dev.citegate.testing.Sandbox;
import dev.citegate.testing.Server;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.web3j.crypto.Credentials;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code ./run bench soak [MINUTES]}: twice the load that the models can judge, beside bad
 * requests, with PostgreSQL restarted halfway. Exits non-zero unless ledger, chain and buyers then
 * agree.
 */
public final class SoakBench {
  private static final String PATH = "/v1/evidence";
  private static final int PAYERS = 100;
  private static final int AN_HOUR = 3600;
  private static final int ONE_DAY = 86_400;
  private static final int MOST_MINUTES = 60;
  private static final Duration CALIBRATION = Duration.ofSeconds(20);

  /** Longer than an idle connection is kept. */
  private static final Duration REST = Duration.ofSeconds(45);

  private record Outcome(String kind, String outcome, double millis) {}

  private final Sandbox sandbox;
  private final Server server;
  private final FaultyProxy site;
  private final List<Credentials> payers;
  private final AtomicInteger orders = new AtomicInteger();
  private final AtomicInteger results = new AtomicInteger();
  private final Queue<Outcome> outcomes = new ConcurrentLinkedQueue<>();
  private final Queue<Supplier<Server.Answer>> toldToRetry = new ConcurrentLinkedQueue<>();

  private SoakBench(Sandbox sandbox, Server server, FaultyProxy site) {
    this.sandbox = sandbox;
    this.server = server;
    this.site = site;
    payers = Stream.generate(() -> sandbox.newPayer(10_000 * Cheque.CENT)).limit(PAYERS).toList();
  }

  public static void main(String[] args) throws Exception {
    Duration length =
        Duration.ofMinutes(
            args.length == 0 ? 10 : Math.clamp(Long.parseLong(args[0]), 1, MOST_MINUTES));
    boolean agreed;
    try (var scratch = Scratch.create();
        var postgres = new DebianPostgres(scratch.folder());
        Sandbox sandbox = Sandbox.shared();
        var site = new FaultyProxy(sandbox.siteUrl());
        var citegate =
            new Launch(
                scratch.folder(),
                TestSettings.environment(
                    "DB_URL",
                    postgres.create("soak"),
                    "DB_USER",
                    DebianPostgres.USER,
                    "DB_PASSWORD",
                    postgres.password,
                    "JAVA_OPTS",
                    "",
                    "REASONER",
                    "model",
                    "MODEL_DIR",
                    System.getenv().getOrDefault("MODEL_DIR", ""),
                    "X402_RECIPIENT",
                    Sandbox.newKey().getAddress(),
                    "X402_FACILITATOR_URL",
                    sandbox.facilitatorUrl(),
                    "X402_RPC_URL",
                    sandbox.rpcUrl(),
                    "APP_ENV",
                    "sandbox",
                    "FETCH_SANDBOX_ORIGINS",
                    URI.create(site.url()).getAuthority(),
                    "RATE_LIMIT_PER_MINUTE",
                    "0"),
                Path.of("run").toAbsolutePath().toString(),
                "serve")) {
      site.inject(call -> call.reply(200, catalogue()), "/catalogue");
      site.inject(call -> call.reply(200, "<p>" + "pump ".repeat(1_200_000)), "/huge");
      agreed = new SoakBench(sandbox, citegate.awaitReady(), site).run(length, citegate, postgres);
    }
    System.exit(agreed ? 0 : 1);
  }

  private boolean run(Duration length, Launch citegate, DebianPostgres postgres) throws Exception {
    double capacity = measureCapacity();
    System.out.printf(
        "Capacity: %.1f purchases a second. Sending twice that, and as many bad requests.%n",
        capacity);
    printAtRest("Before", citegate, postgres);
    outcomes.clear();

    Future<Boolean> restart =
        Parallel.start(
            () -> {
              Thread.sleep(length.dividedBy(2));
              postgres.restart();
              return true;
            });
    send(length, 2 * capacity);
    restart.get();
    toldToRetry.forEach(purchase -> time("resent", purchase));

    outcomes.stream()
        .collect(
            groupingBy(
                each -> each.kind() + ": " + each.outcome(),
                TreeMap::new,
                mapping(Outcome::millis, toList())))
        .forEach(
            (name, millis) ->
                System.out.printf(
                    "%-48s %5d   median %6.0f ms   p99 %6.0f ms%n",
                    name, millis.size(), Load.quantile(millis, 0.5), Load.quantile(millis, 0.99)));
    printAtRest("After", citegate, postgres);
    JsonNode states =
        server
            .asOperator("GET", "/internal/v1/payments?limit=1", null)
            .json()
            .at("/totals/by_state");
    long transfers = sandbox.balanceOf(server.recipient()) / Cheque.CENT;
    System.out.printf(
        "Results received: %d. Transfers on the chain: %d. Ledger: %s%n",
        results.get(), transfers, states);
    return transfers == results.get()
        && transfers == states.path("delivered").longValue() + states.path("settled").longValue();
  }

  /** The second of two spells, with enough buyers to keep every core busy. */
  private double measureCapacity() {
    List<Integer> buyers =
        IntStream.range(0, 3 * Runtime.getRuntime().availableProcessors()).boxed().toList();
    double perSecond = 0;
    for (int spell = 0; spell < 2; spell++) {
      Deadline end = Deadline.after(CALIBRATION);
      int before = results.get();
      long start = System.nanoTime();
      Parallel.map(
          buyers,
          buyer -> {
            while (!end.expired()) {
              buy("good", "/catalogue");
            }
            return buyer;
          });
      perSecond = (results.get() - before) / ((System.nanoTime() - start) / 1e9);
    }
    return perSecond;
  }

  /** Arrivals are random, and do not wait for replies. */
  private void send(Duration length, double goodPerSecond) throws Exception {
    var random = new Random(9);
    var sent = new ArrayList<Future<Server.Answer>>();
    Deadline end = Deadline.after(length);
    for (long next = System.nanoTime();
        !end.expired();
        next += (long) (random.nextExponential() * 1e9 / (2 * goodPerSecond))) {
      Thread.sleep(new Deadline(next).remaining());
      // Each call would keep its reply's buffer.
      site.forgetCalls();
      sent.add(
          Parallel.start(
              random.nextBoolean() ? () -> buy("good", "/catalogue") : bad(random.nextInt(12))));
    }
    for (Future<Server.Answer> request : sent) {
      request.get();
    }
  }

  private Callable<Server.Answer> bad(int kind) {
    return switch (kind) {
      case 0 -> () -> buy("oversized page", "/huge");
      case 1 -> () -> buy("missing page", "/missing");
      case 2, 3, 4 ->
          () ->
              time(
                  "oversized body",
                  () ->
                      server.post(
                          PATH, " ".repeat(1_100_000), "PAYMENT-SIGNATURE", cheque().header()));
      case 5, 6 ->
          () ->
              time(
                  "broken JSON",
                  () ->
                      server.post(
                          PATH, "[".repeat(10_000), "PAYMENT-SIGNATURE", cheque().header()));
      case 7, 8 ->
          () ->
              time(
                  "malformed payment",
                  () -> server.post(PATH, "{}", "PAYMENT-SIGNATURE", "garbage"));
      default -> () -> time("unpaid", () -> server.post(PATH, "{}"));
    };
  }

  private Server.Answer buy(String kind, String page) {
    String header = cheque().header();
    int order = orders.incrementAndGet();
    ObjectNode request =
        Json.object()
            .put(
                "question",
                "The K" + order % 100 + " pump comes with a guarantee of several years.")
            // Makes each request differ, since a payer's repeat would be served free.
            .put("max_age_seconds", AN_HOUR + order % (ONE_DAY - AN_HOUR));
    request.putArray("urls").add(site.url() + page + "?edition=" + order % 300);
    Supplier<Server.Answer> purchase =
        () -> server.post(PATH, request.toString(), "PAYMENT-SIGNATURE", header);
    Server.Answer answer = time(kind, purchase);
    if (answer == null || answer.outcome().endsWith("PAYMENT_PENDING")) {
      toldToRetry.add(purchase);
    }
    return answer;
  }

  /** Null if the connection broke. */
  private Server.Answer time(String kind, Supplier<Server.Answer> request) {
    long start = System.nanoTime();
    Server.Answer answer;
    try {
      answer = request.get();
    } catch (UncheckedIOException e) {
      answer = null;
    }
    outcomes.add(
        new Outcome(
            kind,
            answer == null ? "no reply" : answer.outcome(),
            (System.nanoTime() - start) / 1e6));
    if (answer != null && answer.status() == 200) {
      results.incrementAndGet();
    }
    return answer;
  }

  private Cheque cheque() {
    return new Cheque(payers.get(ThreadLocalRandom.current().nextInt(PAYERS)), server.recipient());
  }

  private void printAtRest(String when, Launch citegate, DebianPostgres postgres)
      throws IOException, InterruptedException {
    // Cached pages are meant to stay, and would hide a leak.
    server.asOperator("DELETE", "/internal/v1/cache", null);
    Thread.sleep(REST);
    String connections =
        postgres.client(
            "psql",
            "soak",
            "-Atc",
            "select count(*) from pg_stat_activity where application_name = 'citegate'");
    System.out.println(
        when
            + ": "
            + Footprint.of(citegate.pid())
            + ", database connections "
            + connections.strip());
  }

  private static String catalogue() {
    return IntStream.range(0, 100)
        .mapToObj(
            n ->
                "<h2>K%d</h2><p>The K%d pump moves %d litres a minute and weighs %d kilograms. Acme sells it with a %d-year warranty that covers parts and labour.</p>"
                    .formatted(n, n, 100 + 7 * n, 20 + n, 2 + n % 4))
        .collect(joining("", "<html lang=en><title>Acme pumps</title><article>", "</article>"));
  }
}
