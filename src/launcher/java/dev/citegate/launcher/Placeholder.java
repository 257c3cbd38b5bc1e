package dev.citegate.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/** Holds the port and answers 503 until the WAR is deployed, where Payara would answer 404. */
final class Placeholder implements AutoCloseable {
  private final HttpServer server;

  private Placeholder(HttpServer server) {
    this.server = server;
  }

  static Placeholder listen(InetSocketAddress address) {
    try {
      HttpServer server = HttpServer.create(address, 0, "/", Placeholder::answer);
      server.start();
      return new Placeholder(server);
    } catch (IOException e) {
      throw new StartFailure(
          "Cannot listen on %s:%d (%s); change PORT or BACKEND_HOST."
              .formatted(address.getHostString(), address.getPort(), e.getMessage()));
    }
  }

  @Override
  public void close() {
    server.stop(0);
  }

  private static void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] random = new byte[12];
      ThreadLocalRandom.current().nextBytes(random);
      String requestId = "req_" + HexFormat.of().formatHex(random);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.getResponseHeaders().set("Retry-After", "5");
      exchange.getResponseHeaders().set("Connection", "close");
      exchange.getResponseHeaders().set("x-request-id", requestId);
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(503, -1);
        return;
      }
      byte[] body = body(exchange.getRequestURI().getPath(), requestId).getBytes(UTF_8);
      exchange.sendResponseHeaders(503, body.length);
      exchange.getResponseBody().write(body);
    }
  }

  private static String body(String path, String requestId) {
    if (path.equals("/health")) {
      return """
          {"status":"unavailable","service":"citegate","version":"%s"}\
          """
          .formatted(Placeholder.class.getPackage().getImplementationVersion());
    }
    return """
        {"error":{"code":"OVERLOADED","message":"Citegate is starting.","request_id":"%s"}}\
        """
        .formatted(requestId);
  }
}
