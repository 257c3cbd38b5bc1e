package dev.citegate.judge.figures;

import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why a verdict was taken away where the model is blind. Nothing here can give a verdict. */
public enum Veto {
  /** Only the title has the claim's words, so no quote could show the verdict. */
  NOTHING_TO_QUOTE,
  FIGURE_LACKING,
  NAME_LACKING,
  ONE_END_OF_A_RANGE,
  /** What is contradicted is only our guess at what a pronoun means. */
  ANOTHER_SUBJECT;

  public static @Nullable Veto onSupport(Comparison words) {
    if (words.bodyCoverage() == 0) {
      return NOTHING_TO_QUOTE;
    } else if (words.lacking().stream()
        .anyMatch(term -> term.is(Term.Kind.FIGURE) && term.isInDigits())) {
      return FIGURE_LACKING;
    } else if (words.missing().stream()
        .anyMatch(run -> run.getFirst().is(Term.Kind.NAME) && run.getFirst().start() > 0)) {
      return NAME_LACKING;
    }
    List<List<Term>> texts = words.premise().sentences().stream().map(Sentence::terms).toList();
    return Ranges.narrowsOne(words.statement().terms(), texts) ? ONE_END_OF_A_RANGE : null;
  }

  public static @Nullable Veto onContradiction(Comparison words) {
    return words.bodyCoverage() == 0 ? NOTHING_TO_QUOTE : null;
  }
}
