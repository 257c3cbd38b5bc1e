package dev.citegate.judge;

import dev.citegate.judge.Shortlist.Candidate;
import dev.citegate.judge.onnx.Models;
import dev.citegate.judge.evidence.KeywordRanker.Match;
import dev.citegate.judge.evidence.Languages;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reranks, gates on relevance and infers. What the rules find beyond doubt counts as well. */
record ModelReasoner(Models models) implements Reasoner {
  /** Below this score from the reranker, a sentence is about something else. */
  private static final double LEAST_RELEVANCE = -4;

  private static final int CONSIDERED = 5;
  private static final int READ_TOGETHER = 3;

  @Override
  public Reading read(
      Claim claim, Page page, List<Match> matches, int workload, Deadline deadline) {
    // Both models know only English, so any other page keeps its keyword order.
    List<Candidate> shortlist =
        page.language().equals(Languages.ENGLISH)
            ? Shortlist.of(
                claim, page, matches, models.reranker(), Budget.forRanking(workload), deadline)
            : List.of();
    List<Sentence> ranked =
        Stream.concat(
                shortlist.stream()
                    .filter(
                        candidate ->
                            candidate.sharesAWord() || candidate.relevance() >= LEAST_RELEVANCE)
                    .map(Candidate::sentence),
                matches.stream().map(Match::sentence))
            .toList();
    if (!page.allowsVerdictOn(claim)) {
      return new Reading(ranked, List.of());
    }
    var grounds = new ArrayList<>(RulesReasoner.restatements(claim, page, matches));
    List<Candidate> asserted =
        shortlist.stream()
            .limit(CONSIDERED)
            .filter(
                candidate ->
                    Page.canCarryVerdict(candidate.sentence())
                        && Framing.asserts(page, candidate.sentence(), claim))
            .limit(READ_TOGETHER)
            .toList();
    if (!asserted.isEmpty() && asserted.getFirst().relevance() >= LEAST_RELEVANCE) {
      var inquiry =
          new Inquiry(claim, page, models.inference(), Budget.forInference(workload), deadline);
      grounds.addAll(inquiry.grounds(asserted.stream().map(Candidate::sentence).toList()));
    }
    return new Reading(ranked, grounds);
  }

  @Override
  public void close() {
    models.close();
  }
}
