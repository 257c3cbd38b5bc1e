package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Stands in front of a real loopback service, records its calls, and breaks those that a test
 * picks.
 */
public final class FaultyProxy implements AutoCloseable {
  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  /** What happens to a call instead. One that does not reply drops the connection. */
  public interface Fault {
    void apply(Call call) throws Exception;

    static Fault heldUntil(CountDownLatch release) {
      return call -> {
        release.await();
        call.pass();
      };
    }
  }

  /** Removes a fault. */
  public interface Repair extends AutoCloseable {
    @Override
    void close();
  }

  private record Rule(Fault fault, List<String> marks) {}

  /** One request on its way to the service. */
  public final class Call {
    private final HttpExchange exchange;
    private final String body;

    private Call(HttpExchange exchange) throws IOException {
      this.exchange = exchange;
      this.body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
    }

    public String body() {
      return body;
    }

    public String path() {
      return exchange.getRequestURI().getPath();
    }

    public void redirect(int status, String location) throws IOException {
      exchange.getResponseHeaders().set("Location", location);
      reply(status, "");
    }

    public String header(String name) {
      return exchange.getRequestHeaders().getFirst(name);
    }

    /** Lets the service act on it, and keeps the reply. */
    public HttpResponse<String> forward() throws IOException, InterruptedException {
      return http.send(
          HttpRequest.newBuilder(URI.create(target + exchange.getRequestURI()))
              .header("Content-Type", "application/json")
              .method(exchange.getRequestMethod(), HttpRequest.BodyPublishers.ofString(body))
              .build(),
          HttpResponse.BodyHandlers.ofString());
    }

    public void pass() throws IOException, InterruptedException {
      HttpResponse<String> response = forward();
      response
          .headers()
          .firstValue("Content-Type")
          .ifPresent(type -> exchange.getResponseHeaders().set("Content-Type", type));
      reply(response.statusCode(), response.body());
    }

    public void reply(int status, String text) throws IOException {
      reply(status, text.getBytes(UTF_8));
    }

    public void reply(int status, byte[] bytes) throws IOException {
      exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
      exchange.getResponseBody().write(bytes);
    }

    private boolean has(List<String> marks) {
      String text = (exchange.getRequestURI() + " " + body).toLowerCase(Locale.ROOT);
      return marks.stream().allMatch(mark -> text.contains(mark.toLowerCase(Locale.ROOT)));
    }
  }

  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .proxy(HttpClient.Builder.NO_PROXY)
          .build();
  private final ConcurrentLinkedDeque<Rule> rules = new ConcurrentLinkedDeque<>();
  private final Queue<Call> seen = new ConcurrentLinkedQueue<>();
  private final String target;
  private final HttpServer server;

  public FaultyProxy(String target) {
    this.target = target;
    try {
      server =
          HttpServer.create(
              new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 1024, "/", this::handle);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
    server.start();
  }

  /** Breaks the first calls, and passes the rest. */
  public static Fault times(int count, Fault fault) {
    var left = new AtomicInteger(count);
    return call -> {
      if (left.getAndDecrement() > 0) {
        fault.apply(call);
      } else {
        call.pass();
      }
    };
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  /**
   * Applies to calls whose target or body holds every mark, such as "/settle" and a payer. The
   * newest rule wins.
   */
  public Repair inject(Fault fault, String... marks) {
    var rule = new Rule(fault, Arrays.asList(marks));
    rules.push(rule);
    return () -> rules.remove(rule);
  }

  public List<Call> calls(String... marks) {
    return seen.stream().filter(call -> call.has(Arrays.asList(marks))).toList();
  }

  /** For long runs, which would fill the heap with them. */
  public void forgetCalls() {
    seen.clear();
  }

  @Override
  public void close() {
    server.stop(0);
    http.shutdownNow();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      var call = new Call(exchange);
      seen.add(call);
      rules.stream()
          .filter(rule -> call.has(rule.marks()))
          .map(Rule::fault)
          .findFirst()
          .orElse(Call::pass)
          .apply(call);
    } catch (Exception e) {
      throw new IOException(e);
    }
  }
}
