package dev.citegate.model.chat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.work.Deadline;
import tools.jackson.databind.JsonNode;

/** A model that is told what to do in words, and answers in JSON. */
public interface ChatModel {
  /** A reply is a tenth of this. The rest is for models that think first. */
  int MAX_REPLY_TOKENS = 2000;

  /** {@code system} is ours, {@code user} holds strangers' text, and the reply fits the schema. */
  record Prompt(String system, String user, JsonNode schema) {
    /** What it may cost at most. */
    public long mostTokens() {
      return Usage.estimated(this, "").prompt() + MAX_REPLY_TOKENS;
    }
  }

  /** In tokens. */
  record Usage(long prompt, long completion) {
    public static final Usage NONE = new Usage(0, 0);

    /** Fewer than most text has, so that an estimate errs on the high side. */
    private static final int BYTES_PER_TOKEN = 3;

    public static Usage estimated(Prompt prompt, String reply) {
      return new Usage(tokens(prompt.system() + prompt.user()), tokens(reply));
    }

    public long total() {
      return prompt + completion;
    }

    private static long tokens(String text) {
      return Math.ceilDiv(text.getBytes(UTF_8).length, BYTES_PER_TOKEN);
    }
  }

  /** {@code text} is whatever the model wrote, and is empty if it refused. */
  record Reply(String text, Usage usage) {}

  /** Waits on the network, so it must not be called through the CPU pool. */
  Reply answer(Prompt prompt, Deadline deadline) throws ChatFault;
}
