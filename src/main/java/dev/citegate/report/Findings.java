package dev.citegate.report;

import dev.citegate.judge.Finding;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.report.cited.CitedSource;
import java.util.List;
import java.util.function.Supplier;

/** Where a claim's finding comes from: the judge, or what was kept of its earlier work. */
public interface Findings {
  /** The service keeps nothing of its buyers' claims. */
  Findings FRESH = (claim, sources, quoting, judging) -> judging.get();

  Finding of(
      Claim claim, List<CitedSource.Read> sources, Quoting quoting, Supplier<Finding> judging);

  /** The same, for the finding once the chat model has had its say. */
  default Finding reconsidered(
      Claim claim, List<CitedSource.Read> sources, Quoting quoting, Supplier<Finding> asking) {
    return asking.get();
  }
}
