package dev.citegate.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.citegate.gate.RequestBody;
import dev.citegate.work.Parallel;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** What Payara's HTTP layer gets wrong by itself, to be checked on each way of running the WAR. */
public final class OrdinaryClients {
  public static final String PING = "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"ping\"}";
  public static final String PONG = "\"result\":{}";

  private OrdinaryClients() {}

  /** With its default settings, under which each request offers an upgrade to HTTP/2. */
  public static void assertJavaIsServed(Server server) throws IOException, InterruptedException {
    byte[] largest = (PING + " ".repeat(RequestBody.MAX_BYTES - PING.length())).getBytes(UTF_8);
    List<BodyPublisher> bodies =
        List.of(
            BodyPublishers.ofString(PING),
            BodyPublishers.ofByteArray(largest),
            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(PING.getBytes(UTF_8))),
            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(largest)));
    try (HttpClient http = HttpClient.newHttpClient()) {
      for (BodyPublisher body : bodies) {
        assertThat(send(http, to(server, "/health")).statusCode()).isEqualTo(200);
        assertThat(send(http, to(server, "/v1/evidence").POST(body)).statusCode()).isEqualTo(402);
        assertPong(send(http, to(server, "/mcp").POST(body)));
        if (body.contentLength() > 0) {
          assertPong(send(http, to(server, "/mcp").expectContinue(true).POST(body)));
        }
      }
    }
  }

  /** Payara Server 6 fails this by itself: it says "100 Continue" only after the first chunk. */
  public static void assertJavaMayAskBeforeItStreams(Server server)
      throws IOException, InterruptedException {
    BodyPublisher body =
        BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(PING.getBytes(UTF_8)));
    try (HttpClient http = HttpClient.newHttpClient()) {
      assertPong(send(http, to(server, "/mcp").expectContinue(true).POST(body)));
    }
  }

  /** Bodies of both framings that end at any point of a read, on a few connections at once. */
  public static void assertManyBodiesGetTheirOwnReplies(Server server) {
    try (HttpClient http = HttpClient.newHttpClient()) {
      List<Future<Object>> senders =
          IntStream.range(0, 8)
              .mapToObj(seed -> Parallel.start(() -> sendPings(http, server, new Random(seed))))
              .toList();
      senders.forEach(Parallel::await);
    }
  }

  public static void assertCurlIsServedOnOneConnection(Server server) {
    String url = server.url() + "/mcp";
    String output =
        Programs.run(
            Programs.require("curl").toString(),
            "--silent",
            "--http2",
            "--max-time",
            "10",
            "--write-out",
            " %{http_code}, new connections: %{num_connects}\\n",
            "--data",
            PING,
            url,
            url);

    assertThat(output.lines())
        .allMatch(line -> line.contains(PONG))
        .extracting(line -> line.substring(line.lastIndexOf('}') + 2))
        .containsExactly("200, new connections: 1", "200, new connections: 0");
  }

  public static void assertUndecodablePathsAreRefused(Server server) throws IOException {
    for (String path :
        List.of(
            "/health%",
            "/health%4",
            "/%zz",
            "/health%?a=b",
            "/v1%2Fevidence",
            "/health%00",
            "/%ff%fe",
            "/%u0041",
            "/../x",
            "/%2e%2e/x",
            "/a\\b",
            "http://x/health%")) {
      assertThat(RawRequest.exchange(server, "GET " + path + " HTTP/1.1\r\nHost: x\r\n"))
          .as(path)
          .startsWith("HTTP/1.1 404")
          .contains("\"NOT_FOUND\"", "x-request-id");
    }
  }

  private static void assertPong(HttpResponse<String> reply) {
    assertThat(reply.statusCode()).isEqualTo(200);
    assertThat(reply.body()).contains(PONG);
  }

  private static Object sendPings(HttpClient http, Server server, Random random)
      throws IOException, InterruptedException {
    for (int i = 0; i < 100; i++) {
      String id = Integer.toString(random.nextInt(1_000_000));
      byte[] ping = (PING.replace("1", id) + " ".repeat(random.nextInt(100_000))).getBytes(UTF_8);
      BodyPublisher body =
          random.nextBoolean()
              ? BodyPublishers.ofByteArray(ping)
              : BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(ping));
      assertThat(send(http, to(server, "/mcp").POST(body)).body()).contains(":" + id + ",", PONG);
    }
    return true;
  }

  private static HttpRequest.Builder to(Server server, String path) {
    return HttpRequest.newBuilder(URI.create(server.url() + path)).timeout(Duration.ofSeconds(30));
  }

  private static HttpResponse<String> send(HttpClient http, HttpRequest.Builder request)
      throws IOException, InterruptedException {
    return http.send(request.build(), BodyHandlers.ofString());
  }
}
