package dev.citegate.judge.evidence;

import dev.citegate.document.Passage;
import dev.citegate.judge.onnx.PairClassifier;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Has a small model reorder the best keyword matches by meaning. */
public final class Shortlist {
  /** Below this score from the reranker, a sentence is about something else. */
  public static final double LEAST_RELEVANCE = -4;

  private static final int SIZE = 20;

  /** If one of the first few is this relevant, the rest hardly ever hold a better one. */
  private static final int FIRST_FEW = 8;

  private static final double CLEARLY_RELEVANT = 5;

  /** With this share of the keywords, one of the rest may say the opposite, so it is still read. */
  private static final double MAY_DISPUTE = 0.6;

  /** What the best keyword match adds to the model's score. */
  private static final double KEYWORD_WEIGHT = 2;

  /** {@code relevance} is the model's own score, and {@code score} adds that of the keywords. */
  public record Candidate(Match match, double relevance, double score) {
    public Sentence sentence() {
      return match.sentence();
    }
  }

  private Shortlist() {}

  /**
   * Best first. Where few sentences match, the pages' openings fill in: they may use other words.
   */
  public static List<Candidate> of(
      String query,
      List<Page> pages,
      List<Match> matches,
      PairClassifier reranker,
      Deadline deadline) {
    Stream<Match> openings =
        pages.stream()
            .flatMap(page -> page.sentences().stream().limit(2L * SIZE))
            .filter(sentence -> matches.stream().noneMatch(m -> m.sentence().equals(sentence)))
            .map(Match::none);
    List<Match> read =
        Stream.of(matches.stream(), openings)
            .flatMap(stream -> stream)
            .filter(match -> match.sentence().passage().kind() != Passage.Kind.HEADING)
            .limit(SIZE)
            .toList();
    int few = Math.min(FIRST_FEW, read.size());
    double bestKeywords = read.stream().mapToDouble(Match::score).max().orElse(0);
    var candidates =
        new ArrayList<>(scored(query, read.subList(0, few), bestKeywords, reranker, deadline));
    boolean found = candidates.stream().anyMatch(each -> each.relevance() >= CLEARLY_RELEVANT);
    List<Match> rest =
        read.stream().skip(few).filter(match -> !found || match.coverage() >= MAY_DISPUTE).toList();
    candidates.addAll(scored(query, rest, bestKeywords, reranker, deadline));
    return bestFirst(candidates);
  }

  /** All of {@code sentences}, best first, by the model's score alone. */
  public static List<Sentence> ranked(
      String query, List<Sentence> sentences, PairClassifier reranker, Deadline deadline) {
    List<Match> matches = sentences.stream().map(Match::none).toList();
    return bestFirst(scored(query, matches, 0, reranker, deadline)).stream()
        .map(Candidate::sentence)
        .toList();
  }

  /** One pass is too short to spread over idle cores, so the passes are shared out instead. */
  private static List<Candidate> scored(
      String query,
      List<Match> matches,
      double bestKeywords,
      PairClassifier reranker,
      Deadline deadline) {
    deadline.check();
    return matches.parallelStream()
        .map(
            match -> {
              // Without its title and headings, a sentence that says "he" loses to any with the
              // name.
              double relevance =
                  reranker.logits(query, new Premise(List.of(match.sentence())).text())[0];
              double keywords = bestKeywords == 0 ? 0 : match.score() / bestKeywords;
              return new Candidate(match, relevance, relevance + KEYWORD_WEIGHT * keywords);
            })
        .toList();
  }

  private static List<Candidate> bestFirst(List<Candidate> candidates) {
    return candidates.stream()
        .sorted(Comparator.comparingDouble(Candidate::score).reversed())
        .toList();
  }
}
