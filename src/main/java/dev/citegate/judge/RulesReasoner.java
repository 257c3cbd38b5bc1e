package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.rank.KeywordRanker.Match;
import dev.citegate.judge.rank.Sentence;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;

/** Commits only where a page restates the claim, or does so but for a negation or one figure. */
final class RulesReasoner implements Reasoner {
  private static final int MAX_COMPARED = 24;
  private static final double LEAST_SHARE = 0.5;

  @Override
  public Reading read(
      Claim claim, Page page, List<Match> matches, int workload, Deadline deadline) {
    return new Reading(
        matches.stream().map(Match::sentence).toList(), grounds(claim, page, matches));
  }

  static List<Ground> grounds(Claim claim, Page page, List<Match> matches) {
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
              ? Restatement.compare(claim.terms(), Subjects.named(claim, page, sentence))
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
