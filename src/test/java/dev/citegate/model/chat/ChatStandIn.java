package dev.citegate.model.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A chat server on loopback, which says what a test tells it to. */
public final class ChatStandIn implements AutoCloseable {
  public interface Script {
    Response to(Call call) throws InterruptedException;
  }

  public record Response(int status, String body, Map<String, String> headers) {}

  public record Call(String path, String authorization, JsonNode body) {
    public String user() {
      return body.at("/messages/1/content").asString();
    }

    /** The number that the prompt gives the first sentence with these words. */
    public int numberOf(String words) {
      return Json.MAPPER.readTree(user()).findValues("extracts").stream()
          .flatMap(JsonNode::valueStream)
          .flatMap(JsonNode::propertyStream)
          .filter(each -> each.getKey().matches("\\d+"))
          .filter(each -> each.getValue().asString().contains(words))
          .mapToInt(each -> Integer.parseInt(each.getKey()))
          .findFirst()
          .orElseThrow();
    }
  }

  public final String key = UUID.randomUUID().toString();
  public final List<Call> calls = new CopyOnWriteArrayList<>();
  public volatile Script script = call -> error(500, "No script");

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  public ChatStandIn() {
    try {
      server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
  }

  public String url() {
    return "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
  }

  /** The settings that name it, and then these. */
  public Map<String, String> settings(String... overrides) {
    return TestSettings.with(
        Map.of("CHAT_API_URL", url(), "CHAT_MODEL", "stand-in", "CHAT_API_KEY", key), overrides);
  }

  public Settings allSettings(String... overrides) {
    Map<String, String> all = TestSettings.environment();
    all.putAll(settings(overrides));
    return Settings.from(all::get);
  }

  public static ObjectNode opinion(String verdict, List<Integer> sentences, String... doubts) {
    return Json.object()
        .put("analysis", "")
        .putPOJO("orders", List.of())
        .putPOJO("sentences", sentences)
        .putPOJO("doubts", doubts)
        .put("verdict", verdict)
        .put("correction", "");
  }

  /** At a cost of 900 tokens, and 100 for the reply. */
  public static Response says(Object content) {
    ObjectNode body = Json.object();
    body.putArray("choices").addObject().putObject("message").put("content", content.toString());
    body.putObject("usage").put("prompt_tokens", 900).put("completion_tokens", 100);
    return new Response(200, body.toString(), Map.of());
  }

  public static Response error(int status, String message, String... headers) {
    ObjectNode body = Json.object();
    body.putObject("error").put("message", message);
    return new Response(status, body.toString(), TestSettings.with(Map.of(), headers));
  }

  public static Response never() throws InterruptedException {
    Thread.sleep(120_000);
    return error(500, "Too late");
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }

  private void serve(HttpExchange exchange) throws IOException {
    try (exchange) {
      var call =
          new Call(
              exchange.getRequestURI().getPath(),
              exchange.getRequestHeaders().getFirst("Authorization"),
              Json.MAPPER.readTree(exchange.getRequestBody().readAllBytes()));
      calls.add(call);
      Response response = script.to(call);
      byte[] body = response.body().getBytes(UTF_8);
      response.headers().forEach(exchange.getResponseHeaders()::add);
      exchange.sendResponseHeaders(response.status(), body.length);
      exchange.getResponseBody().write(body);
    } catch (InterruptedException closed) {
      Thread.currentThread().interrupt();
    }
  }
}
