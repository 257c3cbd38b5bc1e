package dev.citegate.extract;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.citegate.json.Json;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A headless Chromium that can reach loopback only, driven over its DevTools protocol. */
final class Chromium implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 60;

  private final HttpClient client =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();
  private final BlockingQueue<JsonNode> replies = new LinkedBlockingQueue<>();
  private final Process process;
  private WebSocket socket;
  private int lastId;

  /** Skips the calling test where Chromium is not on the PATH. */
  Chromium(Path profile) throws Exception {
    Optional<Path> program =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .flatMap(dir -> Stream.of(Path.of(dir, "chromium"), Path.of(dir, "chromium-browser")))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(program.isPresent(), "chromium is not on the PATH");
    List<String> command =
        new ArrayList<>(
            List.of(
                program.get().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-smooth-scrolling",
                "--no-proxy-server",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                "--remote-debugging-port=0",
                "--user-data-dir=" + profile,
                "about:blank"));
    if (System.getProperty("user.name").equals("root")) {
      command.add(1, "--no-sandbox");
    }
    process =
        new ProcessBuilder(command)
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      connect(profile.resolve("DevToolsActivePort"));
    } catch (Exception e) {
      close();
      throw e;
    }
  }

  /** Opens the address as if it had been typed, which is when text fragments apply. */
  void open(String url) throws Exception {
    call("Page.navigate", Map.of("url", url));
  }

  JsonNode evaluate(String script) throws Exception {
    return call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true))
        .at("/result/result/value");
  }

  /** Whether the condition came true within the time. */
  static boolean eventually(int seconds, Callable<Boolean> condition) throws Exception {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    while (!condition.call()) {
      if (System.nanoTime() > end) {
        return false;
      }
      Thread.sleep(25);
    }
    return true;
  }

  private void connect(Path portFile) throws Exception {
    if (!eventually(PATIENCE_SECONDS, () -> Files.exists(portFile) && Files.size(portFile) > 0)) {
      throw new IOException("Chromium did not start");
    }
    URI newTab =
        URI.create("http://127.0.0.1:" + Files.readAllLines(portFile).getFirst() + "/json/new");
    String tab =
        client
            .send(
                HttpRequest.newBuilder(newTab).PUT(HttpRequest.BodyPublishers.noBody()).build(),
                HttpResponse.BodyHandlers.ofString())
            .body();
    URI address = URI.create(Json.MAPPER.readTree(tab).path("webSocketDebuggerUrl").asString());
    socket = client.newWebSocketBuilder().buildAsync(address, new Listener()).get();
  }

  private JsonNode call(String method, Map<String, Object> parameters) throws Exception {
    Map<String, Object> request = Map.of("id", ++lastId, "method", method, "params", parameters);
    socket.sendText(Json.MAPPER.writeValueAsString(request), true).get();
    while (true) {
      JsonNode reply = replies.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
      if (reply == null) {
        throw new IOException("Chromium did not answer " + method);
      }
      if (reply.path("id").asInt(0) == lastId) {
        return reply;
      }
    }
  }

  @Override
  public void close() {
    client.shutdownNow();
    List<ProcessHandle> helpers = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    helpers.forEach(ProcessHandle::destroyForcibly);
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder message = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      message.append(part);
      if (last) {
        replies.add(Json.MAPPER.readTree(message.toString()));
        message.setLength(0);
      }
      from.request(1);
      return null;
    }
  }
}
