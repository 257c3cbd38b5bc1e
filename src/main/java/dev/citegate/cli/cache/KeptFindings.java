package dev.citegate.cli.cache;

import dev.citegate.judge.Finding;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.report.Findings;
import dev.citegate.report.cited.CitedSource;
import java.util.List;
import java.util.function.Supplier;

/**
 * Findings on disk, by all that the judge sees.
 *
 * @param beforeJudging is run when a finding has to be made after all
 */
public record KeptFindings(DiskCache cache, String judgeVersion, Runnable beforeJudging)
    implements Findings {
  @Override
  public Finding of(
      Claim claim, List<CitedSource.Read> sources, Quoting quoting, Supplier<Finding> judging) {
    return kept("finding", claim, sources, quoting, judging);
  }

  @Override
  public Finding reconsidered(
      Claim claim, List<CitedSource.Read> sources, Quoting quoting, Supplier<Finding> asking) {
    return kept("second opinion", claim, sources, quoting, asking);
  }

  private Finding kept(
      String kind,
      Claim claim,
      List<CitedSource.Read> sources,
      Quoting quoting,
      Supplier<Finding> judging) {
    List<String> pages =
        sources.stream()
            .map(each -> each.host() + " " + DiskCache.digestOf(each.document()))
            .toList();
    String key = DiskCache.key(kind, judgeVersion, claim.key(), pages, quoting);
    return cache
        .find(key, Finding.class)
        .orElseGet(
            () -> {
              beforeJudging.run();
              Finding finding = judging.get();
              if (!finding.awaitsTheChatModel()) {
                cache.put(key, finding);
              }
              return finding;
            });
  }
}
