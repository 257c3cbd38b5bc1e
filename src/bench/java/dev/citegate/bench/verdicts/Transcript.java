package dev.citegate.bench.verdicts;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.hash.Sha256;
import dev.citegate.json.Json;
import dev.citegate.model.chat.ChatFault;
import dev.citegate.model.chat.ChatModel;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;
import tools.jackson.databind.util.RawValue;

/**
 * Stands in for a chat model: it notes each prompt, and gives any answer that a file has for it.
 */
public final class Transcript implements ChatModel {
  private static final int ID_LENGTH = 12;

  /** In the order of their ids, which tells nothing of their sets or labels. */
  private final Map<String, Prompt> prompts = new ConcurrentSkipListMap<>();

  private final Map<String, String> answers = new HashMap<>();

  /** Each line has an {@code id}, and an {@code answer}: the reply's object, or its raw text. */
  public void readAnswers(Path file) throws IOException {
    try (MappingIterator<JsonNode> lines =
        Json.MAPPER
            .readerFor(JsonNode.class)
            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .readValues(Files.readString(file))) {
      lines.forEachRemaining(
          line -> {
            JsonNode answer = line.required("answer");
            answers.put(line.required("id").asString(), answer.stringValue(answer.toString()));
          });
    }
  }

  /** The first line has what all prompts share. */
  public void writePrompts(Path file) throws IOException {
    var lines = new ArrayList<String>();
    prompts.forEach(
        (id, prompt) -> {
          if (lines.isEmpty()) {
            lines.add(
                Json.object()
                    .put("system", prompt.system())
                    .set("schema", prompt.schema())
                    .toString());
          }
          lines.add(
              Json.object()
                  .put("id", id)
                  .putRawValue("user", new RawValue(prompt.user()))
                  .toString());
        });
    Files.write(file, lines);
    System.out.printf("%nWrote %d prompts to %s.%n", prompts.size(), file.toAbsolutePath());
  }

  @Override
  public Reply answer(Prompt prompt, Deadline deadline) throws ChatFault {
    String id =
        Sha256.hex((prompt.system() + prompt.user()).getBytes(UTF_8)).substring(0, ID_LENGTH);
    prompts.put(id, prompt);
    String answer = answers.get(id);
    if (answer == null) {
      throw new ChatFault("no recorded answer", "");
    }
    return new Reply(answer, Usage.estimated(prompt, answer));
  }
}
