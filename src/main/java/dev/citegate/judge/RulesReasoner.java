package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.evidence.KeywordRanker.Match;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.english.Term;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Commits only where a page restates or plainly rewords the claim, or differs in one point. */
final class RulesReasoner implements Reasoner {
  private static final int MAX_COMPARED = 24;

  /** The part of the claim's words that a sentence needs before it is compared. */
  private static final double LEAST_SHARE = 0.5;

  @Override
  public Reading read(
      Claim claim, Page page, List<Match> matches, int workload, Deadline deadline) {
    Function<List<Term>, Stance> compare =
        sentence -> {
          Stance stance = Restatement.compare(claim.terms(), sentence);
          return stance == Stance.NEUTRAL ? claim.paraphrase().compare(sentence) : stance;
        };
    return new Reading(
        matches.stream().map(Match::sentence).toList(), grounds(claim, page, matches, compare));
  }

  /** Restatements alone, for a judge that has a model to read paraphrases. */
  static List<Ground> restatements(Claim claim, Page page, List<Match> matches) {
    return grounds(claim, page, matches, sentence -> Restatement.compare(claim.terms(), sentence));
  }

  private static List<Ground> grounds(
      Claim claim, Page page, List<Match> matches, Function<List<Term>, Stance> compare) {
    if (!page.allowsVerdictOn(claim)) {
      return List.of();
    }
    var grounds = new ArrayList<Ground>();
    for (Match match : matches.subList(0, Math.min(MAX_COMPARED, matches.size()))) {
      Sentence sentence = match.sentence();
      List<Passage.Cell> cells = sentence.passage().cells();
      if (!Page.canCarryVerdict(sentence) || (cells.isEmpty() && match.share() < LEAST_SHARE)) {
        continue;
      }
      Stance stance =
          cells.isEmpty()
              ? compare.apply(Subjects.named(claim, page, sentence))
              : TableRows.compare(claim.terms(), cells, page.topicOf(sentence));
      if (stance != Stance.NEUTRAL
          && Framing.asserts(page, sentence, claim)
          && !Framing.isAttributed(sentence, claim)) {
        grounds.add(new Ground(stance, List.of(sentence)));
      }
    }
    return grounds;
  }
}
