package dev.citegate.judge.infer;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that the model made of one claim.
 *
 * @param evidence all that was gathered
 * @param whole the claim, given all of that, or as much of it as could change the verdict
 * @param facts each of its facts, given the fewest sentences that settle it; empty if not worth
 *     asking
 * @param relevance the reranker's score for the best sentence
 */
public record Examination(
    Comparison evidence, Reading whole, List<Reading> facts, double relevance, boolean question) {
  /** One reading, weighed as if it were a claim of its own. */
  public Examination only(Reading reading) {
    return new Examination(reading.comparison(), reading, List.of(reading), relevance, question);
  }

  /** Whether the model itself leans to the claim, read whole or fact by fact. */
  public boolean isEntailed() {
    return whole.entailment() > 0
        || factsOrWhole().stream().allMatch(fact -> fact.entailment() > 0);
  }

  /** The reading that the model itself takes for the plainest contradiction, if there is one. */
  public @Nullable Reading contradicted() {
    return facts.stream()
        .filter(fact -> fact.contradiction() > 0)
        .max(Comparator.comparingDouble(Reading::contradiction))
        .orElse(whole.contradiction() > 0 ? whole : null);
  }

  List<Reading> factsOrWhole() {
    return facts.isEmpty() ? List.of(whole) : facts;
  }
}
