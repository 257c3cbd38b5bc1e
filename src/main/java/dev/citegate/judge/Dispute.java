package dev.citegate.judge;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Veto;
import dev.citegate.judge.quote.Ground;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.score.Score;
import java.util.List;
import java.util.function.Function;

/** Finds a page at odds with itself, which one pass over both sides would settle either way. */
final class Dispute {
  /** The share of the claim's words that a sentence needs to take a side by itself. */
  private static final double CLOSE_COVERAGE = 0.65;

  private static final int MAX_SIDES = 3;

  /** The chance that each side needs. */
  private static final double CERTAIN = 0.9;

  /** Evidence that holds a certain side leans at least this far to one verdict or the other. */
  private static final double LEAST_LEANING = 0.5;

  private Dispute() {}

  static boolean isPossible(Score ofAllTheEvidence) {
    return ofAllTheEvidence.support() + ofAllTheEvidence.contradiction() >= LEAST_LEANING;
  }

  /** A sentence that surely supports the claim and one that surely contradicts it, or nothing. */
  static List<Ground> among(Premise premise, Claim claim, Function<Comparison, Score> scoring) {
    List<Comparison> close =
        premise.sentences().stream()
            .map(sentence -> new Comparison(claim, new Premise(List.of(sentence))))
            .filter(each -> each.bodyCoverage() >= CLOSE_COVERAGE)
            .limit(MAX_SIDES)
            .toList();
    if (close.size() < 2 || close.stream().allMatch(each -> Veto.onSupport(each) != null)) {
      return List.of();
    }
    Sentence pro = null;
    Sentence contra = null;
    for (Comparison each : close) {
      Score score = scoring.apply(each);
      if (pro == null && score.support() >= CERTAIN && Veto.onSupport(each) == null) {
        pro = each.premise().sentences().getFirst();
      } else if (score.contradiction() >= CERTAIN) {
        contra = each.premise().sentences().getFirst();
      }
    }
    // The sentence that follows another, in one paragraph, corrects it.
    return pro == null
            || contra == null
            || (contra.equals(pro.next()) && contra.passageIndex() == pro.passageIndex())
        ? List.of()
        : List.of(new Ground(true, List.of(pro)), new Ground(false, List.of(contra)));
  }
}
