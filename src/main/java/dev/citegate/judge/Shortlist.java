package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.onnx.PairClassifier;
import dev.citegate.judge.evidence.KeywordRanker.Match;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Has a model reorder the best keyword matches by meaning. */
final class Shortlist {
  private static final int SIZE = 16;

  /** What the best keyword match adds to the model's score. */
  private static final double KEYWORD_WEIGHT = 2;

  /** {@code relevance} is the model's own score, and {@code score} adds that of the keywords. */
  record Candidate(Sentence sentence, double relevance, boolean sharesAWord, double score) {}

  private Shortlist() {}

  /** Best first. */
  static List<Candidate> of(
      Claim claim,
      Page page,
      List<Match> matches,
      PairClassifier reranker,
      Budget budget,
      Deadline deadline) {
    int claimTokens = reranker.tokens(claim.text()).length;
    var candidates = new ArrayList<Candidate>();
    for (Match match : worthReading(page, matches)) {
      // Without its topic, a sentence that says "he" loses to any that gives the name.
      String text = page.topicOf(match.sentence()) + ". " + page.prose(match.sentence());
      if (!budget.spend(claimTokens + reranker.tokens(text).length)) {
        break;
      }
      deadline.check();
      double relevance = reranker.logits(claim.text(), text)[0];
      double keywords = match.score() == 0 ? 0 : match.score() / matches.getFirst().score();
      candidates.add(
          new Candidate(
              match.sentence(),
              relevance,
              match.score() > 0,
              relevance + KEYWORD_WEIGHT * keywords));
    }
    candidates.sort(Comparator.comparingDouble(Candidate::score).reversed());
    return candidates;
  }

  /** Where few sentences match, the page's opening fills the list: it may use other words. */
  private static List<Match> worthReading(Page page, List<Match> matches) {
    Stream<Match> opening =
        page.sentences().all().stream()
            .limit(2L * SIZE)
            .filter(
                sentence ->
                    matches.stream()
                        .noneMatch(match -> match.sentence().index() == sentence.index()))
            .map(sentence -> new Match(sentence, 0, 0));
    return Stream.concat(matches.stream(), opening)
        .filter(match -> match.sentence().passage().kind() != Passage.Kind.HEADING)
        .limit(SIZE)
        .toList();
  }
}
