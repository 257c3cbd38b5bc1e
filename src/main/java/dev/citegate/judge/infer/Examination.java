package dev.citegate.judge.infer;

import java.util.List;

/**
 * All that the model made of one claim.
 *
 * @param whole the claim, given all the evidence
 * @param facts each of its facts, given the fewest sentences that settle it; empty if not worth
 *     asking
 * @param relevance the reranker's score for the best sentence
 */
public record Examination(Reading whole, List<Reading> facts, double relevance, boolean question) {
  /** One reading, weighed as if it were a claim of its own. */
  public Examination only(Reading reading) {
    return new Examination(reading, List.of(reading), relevance, question);
  }

  List<Reading> factsOrWhole() {
    return facts.isEmpty() ? List.of(whole) : facts;
  }
}
