package dev.citegate.judge;

import dev.citegate.judge.evidence.KeywordRanker.Match;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.work.Deadline;
import java.util.List;

/** The steps that differ between judging by rules and by models. */
interface Reasoner extends AutoCloseable {
  /** Sentences that, read together, support or contradict the claim. */
  record Ground(Stance stance, List<Sentence> sentences) {}

  /** The sentences worth quoting, best first, and the grounds for a stance, strongest first. */
  record Reading(List<Sentence> ranked, List<Ground> grounds) {}

  /**
   * Keeps a processor busy for a bounded time.
   *
   * @param matches the page's sentences in keyword order
   * @param workload how many pairs of a claim and a page the request holds
   */
  Reading read(Claim claim, Page page, List<Match> matches, int workload, Deadline deadline);

  @Override
  default void close() {}
}
