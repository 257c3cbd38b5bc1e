package dev.citegate.judge.quote;

import dev.citegate.document.Passage;

/** An unbroken span of one passage. */
public record Excerpt(Passage passage, int start, int end, Relevance relevance) {
  /** What an excerpt does for the claim. */
  public enum Relevance {
    /** States the claim. */
    DIRECT,
    /** States it together with the other supporting excerpts. */
    SUPPORTING,
    CONTRADICTORY,
    /** Is on the subject, and carries no verdict. */
    CONTEXT
  }

  public String text() {
    return passage.text().substring(start, end);
  }
}
