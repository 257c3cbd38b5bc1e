package dev.citegate.judge;

import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.infer.Examiner;
import dev.citegate.judge.retrieve.Gatherer;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.retrieve.Shortlist;
import dev.citegate.judge.retrieve.Shortlist.Candidate;
import dev.citegate.model.onnx.Models;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reranks, gathers the evidence, and has the inference model examine it. */
record ModelReasoner(Models models, Calibration calibration) implements Reasoner {
  private static final int CLOSEST_QUOTED = 3;

  @Override
  public Ruling rule(Claim claim, List<Page> pages, List<Match> matches, Deadline deadline) {
    List<Candidate> shortlist =
        Shortlist.of(claim.query(), pages, matches, models.reranker(), deadline);
    if (claim.obstacle() != null) {
      // No model says whether these answer the question, so the keyword matches fill the list.
      Stream<Sentence> reranked = quotable(shortlist, shortlist.size()).stream();
      return Ruling.of(
          claim,
          Stream.concat(reranked, matches.stream().map(Match::sentence)).toList(),
          List.of(),
          Reason.NOT_JUDGED);
    }
    List<Sentence> ranked = quotable(shortlist, CLOSEST_QUOTED);
    Premise evidence = Gatherer.gather(claim.statement().terms(), matches, shortlist);
    if (evidence.sentences().isEmpty()) {
      return Ruling.of(claim, ranked, List.of(), Reason.NOT_FOUND);
    }
    double relevance = shortlist.stream().mapToDouble(Candidate::relevance).max().orElseThrow();
    return new Decision(claim, evidence, relevance, new Examiner(models, deadline), calibration)
        .ruling(ranked);
  }

  @Override
  public void close() {
    models.close();
  }

  /** The relevant sentences, and any that share a word with the claim among the {@code closest}. */
  private static List<Sentence> quotable(List<Candidate> shortlist, int closest) {
    return IntStream.range(0, shortlist.size())
        .filter(
            at ->
                shortlist.get(at).relevance() >= Shortlist.LEAST_RELEVANCE
                    || (at < closest && shortlist.get(at).match().score() > 0))
        .mapToObj(shortlist::get)
        // The reranker reads the page's title too, which makes even a menu seem relevant.
        .filter(each -> each.sentence().passage().main() || each.match().score() > 0)
        .map(Candidate::sentence)
        .toList();
  }
}
