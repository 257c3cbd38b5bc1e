package dev.citegate.model.onnx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.citegate.hash.Sha256;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Parallel;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadTest {
  private static final String CONTENT = "0123456789";
  private static final ModelFile FILE =
      new ModelFile("maker/model", "rev", "weights", CONTENT.length(), Sha256.hex(CONTENT));

  @TempDir Path folder;
  private final List<HttpServer> servers = new ArrayList<>();
  private final List<String> seen = new CopyOnWriteArrayList<>();

  @AfterEach
  void stopServers() {
    servers.forEach(server -> server.stop(0));
  }

  @Test
  void aDownloadThatBreaksOffGoesOnFromThereBehindARedirect() throws IOException {
    String storage = serve(exchange -> send(exchange, 4));
    assertThat(download(serve(exchange -> redirect(exchange, storage)), Map.of()))
        .hasContent(CONTENT);
    assertThat(seen).containsExactly("from 0", "from 4", "from 8");
  }

  @Test
  void theNextRunGoesOnWhereAFailedOneStopped() throws IOException {
    String failing =
        serve(
            exchange -> {
              if (seen.isEmpty()) {
                send(exchange, 6);
              } else {
                exchange.sendResponseHeaders(500, -1);
              }
            });
    assertThatThrownBy(() -> download(failing, Map.of())).hasMessageContaining("answered 500");

    assertThat(download(serve(exchange -> send(exchange, 10)), Map.of())).hasContent(CONTENT);
    assertThat(seen).containsExactly("from 0", "from 6");
  }

  @Test
  void aDamagedStartOrAHubWithoutRangesCostsOnlyAFreshStart() throws IOException {
    Path part = Files.createDirectories(folder.resolve("maker/model")).resolve("weights.partial");
    Files.writeString(part, "xyz");
    Path whole = download(serve(exchange -> send(exchange, 10)), Map.of());
    assertThat(whole).hasContent(CONTENT);

    Files.delete(whole);
    Files.writeString(part, "012");
    String withoutRanges =
        serve(
            exchange -> {
              exchange.sendResponseHeaders(200, CONTENT.length());
              exchange.getResponseBody().write(CONTENT.getBytes(UTF_8));
            });
    assertThat(download(withoutRanges, Map.of())).hasContent(CONTENT);
  }

  @Test
  void aBusyHubIsAskedAgainButNotForEver() throws IOException {
    var asked = new CopyOnWriteArrayList<Integer>();
    String busy =
        serve(
            exchange -> {
              asked.add(1);
              if (asked.size() < 10) {
                exchange.getResponseHeaders().add("Retry-After", "0");
                exchange.sendResponseHeaders(429, -1);
              } else {
                send(exchange, 10);
              }
            });
    assertThatThrownBy(() -> download(busy, Map.of())).hasMessageContaining("429; try later");
    assertThat(asked).hasSize(7);
    assertThat(download(busy, Map.of())).hasContent(CONTENT);
  }

  @Test
  void theTokenGoesToTheHubAlone() throws IOException {
    String storage =
        serve(
            exchange -> {
              seen.add("storage " + exchange.getRequestHeaders().getFirst("Authorization"));
              send(exchange, 10);
            });
    String hub =
        serve(
            exchange -> {
              seen.add("hub " + exchange.getRequestHeaders().getFirst("Authorization"));
              redirect(exchange, storage);
            });
    download(hub, Map.of("HF_TOKEN", "made-up"));
    assertThat(seen).startsWith("hub Bearer made-up", "storage null");
  }

  @Test
  void aProxyIsUsedWithItsPasswordUnlessTheHubIsExempt() throws IOException {
    String proxy =
        serve(
            exchange -> {
              if ("Basic YW5uOnBAc3M="
                  .equals(exchange.getRequestHeaders().getFirst("Proxy-Authorization"))) {
                send(exchange, 10);
              } else {
                exchange.getResponseHeaders().add("Proxy-Authenticate", "Basic realm=\"x\"");
                exchange.sendResponseHeaders(407, -1);
              }
            });
    String withPassword = proxy.replace("//", "//ann:p%40ss@");
    assertThatThrownBy(
            () ->
                download(
                    TestSettings.CLOSED_PORT,
                    Map.of("http_proxy", withPassword, "NO_PROXY", "x.example, 127.0.0.1")))
        .hasMessageContaining("refused");
    assertThat(download(TestSettings.CLOSED_PORT, Map.of("http_proxy", withPassword)))
        .hasContent(CONTENT);
  }

  @Test
  void httpsIsTunnelledThroughItsProxyWhichSeesNoToken() throws IOException {
    try (var proxy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Future<List<String>> head =
          Parallel.start(
              () -> {
                try (Socket socket = proxy.accept()) {
                  return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8))
                      .lines()
                      .takeWhile(line -> !line.isEmpty())
                      .toList();
                }
              });
      String hub = TestSettings.CLOSED_PORT.replace("http:", "https:");
      var environment =
          Map.of("HTTPS_PROXY", "127.0.0.1:" + proxy.getLocalPort(), "HF_TOKEN", "made-up");

      assertThatThrownBy(() -> download(hub, environment)).isInstanceOf(IOException.class);
      assertThat(Parallel.await(head))
          .startsWith("CONNECT " + URI.create(hub).getAuthority() + " HTTP/1.1")
          .noneMatch(line -> line.contains("made-up"));
    }
  }

  private Path download(String hub, Map<String, String> environment) throws IOException {
    return new ModelFolder(folder, new Hub(URI.create(hub), environment::get)).get(FILE);
  }

  /** Promises all that was asked for, and sends {@code most} bytes of it. */
  private void send(HttpExchange exchange, int most) throws IOException {
    String range = exchange.getRequestHeaders().getFirst("Range");
    int from = range == null ? 0 : Integer.parseInt(range.replaceAll("\\D", ""));
    seen.add("from " + from);
    int rest = CONTENT.length() - from;
    exchange.sendResponseHeaders(range == null ? 200 : 206, rest);
    exchange.getResponseBody().write(CONTENT.getBytes(UTF_8), from, Math.min(most, rest));
    exchange.getResponseBody().flush();
  }

  private static void redirect(HttpExchange exchange, String to) throws IOException {
    exchange.getResponseHeaders().add("Location", to + "/stored");
    exchange.sendResponseHeaders(302, -1);
  }

  private String serve(HttpHandler handler) throws IOException {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          try (exchange) {
            handler.handle(exchange);
          }
        });
    server.start();
    servers.add(server);
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }
}
