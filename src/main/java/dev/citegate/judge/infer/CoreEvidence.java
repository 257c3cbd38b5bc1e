package dev.citegate.judge.infer;

import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.english.Lexicon;
import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * The best sentences of the evidence, and any other that may add to them or take them back. Where
 * the model is sure from these, the rest is not read. A sentence that is kept needlessly costs only
 * time, so the signs below are broad.
 */
final class CoreEvidence {
  /** A paraphrase often lacks one word of the claim, which turns up elsewhere by chance. */
  private static final int WORDS_ADDED_BY_CHANCE = 1;

  /** With this share of the claim's words, a sentence may be about the same thing. */
  private static final double SAME_TOPIC = 0.34;

  /** So short a neighbour is often a remark on the sentence beside it: "Here is an old tale." */
  private static final int CONTENT_WORDS_OF_A_REMARK = 5;

  /** These count beside a best sentence, or in one about the same thing. */
  private static final Set<String> CONTRAST =
      Lexicon.words(
          """
          but however although though yet instead rather except unless only until now later
          stopped ended if suppose imagine claim claims claimed rumour rumor story following
          believe believed""");

  /** These can take a statement back from anywhere on the page, without repeating it. */
  private static final Set<String> CORRECTION =
      Lexicon.words(
          """
          false falsely untrue wrong wrongly incorrect incorrectly mistake mistaken mistakenly
          myth misconception hoax joke fiction fictional hypothetical correction corrected
          revised update updated outdated obsolete deprecated denied denies disputed disproved
          debunked retracted withdrawn cancelled canceled reversed longer actually""");

  private CoreEvidence() {}

  static Comparison of(Comparison evidence, Comparison best) {
    var kept = new ArrayList<>(best.premise().sentences());
    var lacking = new ArrayList<>(best.lacking());
    for (Sentence sentence : evidence.premise().sentences()) {
      if (!kept.contains(sentence)) {
        var other = new Comparison(best.statement(), new Premise(List.of(sentence)));
        List<Term> added =
            lacking.stream().filter(term -> !other.lacking().contains(term)).toList();
        if (tellsMore(added) || castsDoubt(other, isBeside(sentence, best), best)) {
          kept.add(sentence);
          lacking.removeAll(added);
        }
      }
    }
    return new Comparison(best.statement(), new Premise(List.copyOf(kept)));
  }

  private static boolean tellsMore(List<Term> added) {
    return added.size() > WORDS_ADDED_BY_CHANCE
        || added.stream().anyMatch(term -> !term.is(Term.Kind.WORD));
  }

  private static boolean isBeside(Sentence sentence, Comparison best) {
    return best.premise().sentences().stream()
        .anyMatch(each -> sentence.equals(each.next()) || sentence.equals(each.previous()));
  }

  private static boolean castsDoubt(Comparison other, boolean isBeside, Comparison best) {
    if (isBeside
        && other.body().stream().filter(Term::isContent).count() <= CONTENT_WORDS_OF_A_REMARK) {
      return true;
    }
    boolean bears = isBeside || other.bodyCoverage() >= SAME_TOPIC;
    return other.body().stream()
        .anyMatch(
            term ->
                CORRECTION.contains(term.word())
                    || (bears && (isContrast(term) || isRivalFigure(term, best))));
  }

  private static boolean isContrast(Term term) {
    return term.is(Term.Kind.NEGATION) || CONTRAST.contains(term.word());
  }

  private static boolean isRivalFigure(Term stated, Comparison best) {
    return best.statement().terms().stream()
            .anyMatch(claimed -> Difference.conflict(claimed, stated))
        && !Mentions.has(best.body(), stated);
  }
}
