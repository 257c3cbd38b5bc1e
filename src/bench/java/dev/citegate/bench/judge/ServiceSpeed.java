package dev.citegate.bench.judge;

import com.google.errorprone.annotations.FormatMethod;
import dev.citegate.catalog.Product;
import dev.citegate.json.Json;
import dev.citegate.testing.Server;
import dev.citegate.work.Parallel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times requests to running nodes, on the operator's routes. */
public record ServiceSpeed(CitedSite site) {
  private static final int HEAVY_JOBS = 4;

  private record Timed(Server.Answer reply, double seconds) {}

  /** The first request fills the cache and warms the JVM. */
  public void timeEachProduct(Server server) {
    Timed full = served(server, Product.CITATIONS, site.citations("full"));
    Timed brief = served(server, Product.CITATIONS, site.citations("brief"));
    Timed answer = served(server, Product.ANSWERS, site.answer());
    print(
        "20 citations: %.1f s the first time, %.1f s cached; %d characters, or %d brief",
        full.seconds(),
        brief.seconds(),
        full.reply().body().length(),
        brief.reply().body().length());
    print(
        "An answer of 20 sentences on 10 cached pages: %.1f s, %d characters",
        answer.seconds(), answer.reply().body().length());

    List<Double> quiet = oneByOne(server);
    print(
        "One claim on a cached page: median %.2f s, slowest %.2f s",
        median(quiet), quiet.stream().max(Double::compare).orElseThrow());
    print(
        "Over MCP: one claim, median %.2f s; the answer, %.1f s",
        median(
            site.singleClaims().stream()
                .map(claim -> overMcp(server, Product.EVIDENCE, claim))
                .toList()),
        overMcp(server, Product.ANSWERS, site.answer()));

    List<Future<Timed>> heavy =
        Stream.generate(
                () -> Parallel.start(() -> ask(server, Product.CITATIONS, site.citations("brief"))))
            .limit(HEAVY_JOBS)
            .toList();
    List<Double> busy = oneByOne(server);
    List<Double> ratios =
        IntStream.range(0, quiet.size()).mapToObj(at -> busy.get(at) / quiet.get(at)).toList();
    print(
        "Beside four heavy jobs: %.1f times as long at the median, %.1f at most",
        median(ratios), ratios.stream().max(Double::compare).orElseThrow());
    for (Future<Timed> job : heavy) {
      Timed ended = Parallel.await(job);
      print(
          "  A heavy job: %d after %.1f s, Retry-After %s",
          ended.reply().status(), ended.seconds(), ended.reply().header("Retry-After"));
    }
  }

  /** Each node is kept busy with one claim at a time, until all have been judged. */
  public double checksPerSecond(List<Server> nodes) {
    var claims = new ConcurrentLinkedQueue<Object>();
    nodes.forEach(node -> claims.addAll(site.singleClaims()));
    int count = claims.size();
    long start = System.nanoTime();
    Parallel.map(
        nodes,
        node -> {
          for (Object claim = claims.poll(); claim != null; claim = claims.poll()) {
            served(node, Product.EVIDENCE, claim);
          }
          return node;
        });
    return count * 1e9 / (System.nanoTime() - start);
  }

  @FormatMethod
  public static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }

  private List<Double> oneByOne(Server server) {
    return site.singleClaims().stream()
        .map(claim -> served(server, Product.EVIDENCE, claim).seconds())
        .toList();
  }

  private static Timed served(Server server, Product product, Object request) {
    Timed timed = ask(server, product, request);
    if (timed.reply().status() != 200) {
      throw new IllegalStateException(timed.reply().body());
    }
    return timed;
  }

  private static Timed ask(Server server, Product product, Object request) {
    long start = System.nanoTime();
    Server.Answer reply =
        server.asOperator(
            "POST", "/internal" + product.path(), Json.MAPPER.writeValueAsString(request));
    return new Timed(reply, (System.nanoTime() - start) / 1e9);
  }

  /** In seconds. It takes an event stream, as the official clients do. */
  private static double overMcp(Server server, Product product, Object arguments) {
    var call =
        Map.of(
            "jsonrpc",
            "2.0",
            "id",
            1,
            "method",
            "tools/call",
            "params",
            Map.of("name", product.tool(), "arguments", arguments));
    long start = System.nanoTime();
    Server.Answer reply =
        server.post(
            "/internal/mcp",
            Json.MAPPER.writeValueAsString(call),
            "x-backend-auth",
            server.operatorSecret(),
            "Content-Type",
            "application/json",
            "Accept",
            "application/json, text/event-stream");
    if (!reply.body().contains("structuredContent") || reply.body().contains("\"isError\":true")) {
      throw new IllegalStateException(reply.body());
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
