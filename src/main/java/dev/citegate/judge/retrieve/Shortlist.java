package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.model.Reranker;
import dev.citegate.work.Deadline;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Has a small model reorder the best keyword matches by meaning. */
public final class Shortlist {
  /** Below this score from the reranker, a sentence is about something else. */
  public static final double LEAST_RELEVANCE = -4;

  /** All are read even after a clear match, since a later one may hold the figure that differs. */
  static final int SIZE = 16;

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
      String query, List<Page> pages, List<Match> matches, Reranker reranker, Deadline deadline) {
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
    return ranked(query, read, reranker, deadline);
  }

  /**
   * All of {@code matches}, best first. One pass is too short to spread over idle cores, so the
   * passes are shared out instead.
   */
  private static List<Candidate> ranked(
      String query, List<Match> matches, Reranker reranker, Deadline deadline) {
    double best = matches.stream().mapToDouble(Match::score).max().orElse(0);
    return matches.parallelStream()
        .map(match -> scored(query, match, best, reranker, deadline))
        .sorted(Comparator.comparingDouble(Candidate::score).reversed())
        .toList();
  }

  private static Candidate scored(
      String query, Match match, double best, Reranker reranker, Deadline deadline) {
    // Without its title and headings, a sentence that says "he" loses to any that gives the name.
    double relevance =
        reranker.relevance(query, new Premise(List.of(match.sentence())).text(), deadline);
    double keywords = best == 0 ? 0 : match.score() / best;
    return new Candidate(match, relevance, relevance + KEYWORD_WEIGHT * keywords);
  }
}
