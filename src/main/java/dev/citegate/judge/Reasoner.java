package dev.citegate.judge;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.work.Deadline;
import java.util.List;

/** The steps that differ between judging by rules and by models. */
interface Reasoner extends AutoCloseable {
  /**
   * Keeps a processor busy for a bounded time.
   *
   * @param pages at least one, and all in English
   * @param matches their sentences in keyword order
   */
  Ruling rule(Claim claim, List<Page> pages, List<Match> matches, Deadline deadline);

  @Override
  default void close() {}
}
