package dev.citegate.weather;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;

/** Plays queued replies in order, on loopback, and leaves a request hanging once they run out. */
final class WeatherStandIn implements AutoCloseable {
  private record Reply(int status, String body, Map<String, String> headers) {}

  final List<String> targets = new CopyOnWriteArrayList<>();
  final List<String> userAgents = new CopyOnWriteArrayList<>();
  private final Queue<Reply> replies = new ConcurrentLinkedQueue<>();
  private final HttpServer server;

  WeatherStandIn() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.createContext("/", this::answer);
    server.start();
  }

  String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  void reply(int status, String body) {
    reply(status, body, Map.of());
  }

  /** Links to the real service are turned into links to this one. */
  void reply(int status, String body, Map<String, String> headers) {
    replies.add(new Reply(status, body.replace("https://api.weather.gov", url()), headers));
  }

  private void answer(HttpExchange exchange) throws IOException {
    targets.add(exchange.getRequestURI().toString());
    userAgents.add(exchange.getRequestHeaders().getFirst("User-Agent"));
    Reply reply = replies.poll();
    if (reply != null) {
      try (exchange) {
        reply.headers().forEach(exchange.getResponseHeaders()::set);
        exchange.sendResponseHeaders(reply.status(), 0);
        exchange.getResponseBody().write(reply.body().getBytes(UTF_8));
      }
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }
}
