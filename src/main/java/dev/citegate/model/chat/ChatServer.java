package dev.citegate.model.chat;

import dev.citegate.config.Secret;
import dev.citegate.config.Settings;
import dev.citegate.json.Json;
import dev.citegate.net.ServiceClient;
import dev.citegate.net.ServiceClient.JsonReply;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Speaks the part of OpenAI's protocol that llama.cpp, Ollama and vLLM share with it. */
public final class ChatServer implements ChatModel, AutoCloseable {
  private static final int MAX_TRIES = 6;
  private static final int FIRST_PAUSE_MILLIS = 400;
  private static final int MAX_DETAIL_LENGTH = 300;

  /** llama.cpp answers 503 while its model loads, and Ollama while its queue is full. */
  private static final Set<Integer> BUSY = Set.of(429, 503);

  private final Settings.Chat settings;
  private final ServiceClient http = new ServiceClient();

  /** Ollama knows only {@code max_tokens}, which OpenAI's reasoning models refuse. */
  private volatile String limitName = "max_tokens";

  /** Those models refuse a temperature too. */
  private volatile boolean takesTemperature = true;

  public ChatServer(Settings.Chat settings) {
    this.settings = settings;
  }

  @Override
  public Reply answer(Prompt prompt, Deadline job) throws ChatFault {
    Deadline deadline = job.within(settings.timeout());
    for (int tries = 1; ; tries++) {
      ObjectNode request = request(prompt);
      JsonReply reply = send(request, deadline);
      if (reply.status() == 200) {
        return read(prompt, reply.json());
      }
      if (tries == MAX_TRIES || !(adaptsTo(reply, request) || waitsOut(reply, tries, deadline))) {
        throw fault("HTTP " + reply.status(), complaint(reply.json()));
      }
    }
  }

  @Override
  public void close() {
    http.close();
  }

  private ObjectNode request(Prompt prompt) {
    ObjectNode request =
        Json.object().put("model", settings.model()).put(limitName, MAX_REPLY_TOKENS);
    if (takesTemperature) {
      request.put("temperature", 0);
    }
    ArrayNode messages = request.putArray("messages");
    messages.addObject().put("role", "system").put("content", prompt.system());
    messages.addObject().put("role", "user").put("content", prompt.user());
    request
        .putObject("response_format")
        .put("type", "json_schema")
        .putObject("json_schema")
        .put("name", "reply")
        .put("strict", true)
        .set("schema", prompt.schema());
    return request;
  }

  private JsonReply send(ObjectNode request, Deadline deadline) throws ChatFault {
    Secret key = settings.key();
    try {
      return http.post(
          settings.url(),
          key == null ? Map.of() : Map.of("Authorization", "Bearer " + key.value()),
          Json.MAPPER.writeValueAsBytes(request),
          deadline);
    } catch (IOException e) {
      throw fault(deadline.expired() ? "no reply in time" : "no connection", e.toString());
    }
  }

  private Reply read(Prompt prompt, JsonNode body) throws ChatFault {
    JsonNode message = body.at("/choices/0/message");
    if (!message.isObject()) {
      throw fault("not a chat completion", complaint(body));
    }
    String text = message.path("content").stringValue("");
    Usage guess = Usage.estimated(prompt, text);
    return new Reply(
        text,
        new Usage(
            count(body.at("/usage/prompt_tokens"), guess.prompt()),
            count(body.at("/usage/completion_tokens"), guess.completion())));
  }

  private static long count(JsonNode reported, long otherwise) {
    return reported.isInt() && reported.intValue() > 0 ? reported.intValue() : otherwise;
  }

  /** Whether it refused a parameter that later requests will do without. */
  private boolean adaptsTo(JsonReply reply, ObjectNode request) {
    String complaint = reply.status() == 400 ? complaint(reply.json()) : "";
    if (request.has("max_tokens") && complaint.matches("(?s).*[Uu]se .?max_completion_tokens.*")) {
      limitName = "max_completion_tokens";
      return true;
    } else if (request.has("temperature") && complaint.contains("temperature")) {
      takesTemperature = false;
      return true;
    }
    return false;
  }

  /** Whether it was only busy, and there was time to wait as long as it asked. */
  private static boolean waitsOut(JsonReply reply, int tries, Deadline deadline) {
    if (!BUSY.contains(reply.status())
        || reply.json().at("/error/code").stringValue("").equals("insufficient_quota")) {
      return false;
    }
    String asked = reply.headers().getOrDefault("retry-after", "");
    long millis =
        asked.matches("\\d{1,6}(\\.\\d+)?")
            ? Math.round(1000 * Double.parseDouble(asked))
            : (long) FIRST_PAUSE_MILLIS << (tries - 1);
    // Calls that were turned away together must not all come back together.
    Duration pause =
        Duration.ofMillis(millis + ThreadLocalRandom.current().nextLong(millis / 4 + 1));
    if (pause.compareTo(deadline.remaining()) >= 0) {
      return false;
    }
    deadline.pause(pause);
    return true;
  }

  private static String complaint(JsonNode body) {
    return body.at("/error/message")
        .stringValue(body.path("error").stringValue(body.path("message").stringValue("")));
  }

  private ChatFault fault(String message, String detail) {
    Secret key = settings.key();
    String masked = key == null ? detail : detail.replace(key.value(), key.toString());
    return new ChatFault(
        message, masked.substring(0, Math.min(MAX_DETAIL_LENGTH, masked.length())));
  }
}
