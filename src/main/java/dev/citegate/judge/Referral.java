package dev.citegate.judge;

import dev.citegate.model.chat.ChatModel.Usage;
import org.jspecify.annotations.Nullable;

/**
 * What came of passing a claim on to the chat model.
 *
 * @param fault a few words of ours on how the server failed
 * @param correction a contradicted claim, reworded so that the local judge finds it supported
 */
public record Referral(
    Outcome outcome,
    long promptTokens,
    long completionTokens,
    @Nullable String fault,
    @Nullable String correction) {
  /** After any but the first, the local finding stands. */
  public enum Outcome {
    /** The finding is the chat model's. */
    TAKEN,
    /** It answered, but was unsure too, saw orders on the page, or did not pass our checks. */
    SET_ASIDE,
    UNFIT,
    FAILED,
    OUT_OF_TIME,
    OUT_OF_TOKENS;

    /** Whether there is no point in asking again. */
    public boolean isFinal() {
      return this == TAKEN || this == SET_ASIDE;
    }
  }

  static Referral answered(Outcome outcome, Usage usage, @Nullable String correction) {
    return new Referral(outcome, usage.prompt(), usage.completion(), null, correction);
  }

  static Referral unanswered(Outcome outcome, @Nullable String fault) {
    return new Referral(outcome, 0, 0, fault, null);
  }
}
