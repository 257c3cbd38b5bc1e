package dev.citegate.report.verdict;

import dev.citegate.judge.Finding;
import dev.citegate.judge.Stance;
import dev.citegate.report.cited.CitedSource;
import java.util.List;

/** A finding, and the sources that were read together for it. */
public record Judgement(List<CitedSource.Read> sources, Finding finding) {
  public Stance stance() {
    return finding.stance();
  }

  public List<Quotation> quotationsOf(CitedSource.Read source) {
    return finding.excerpts().stream()
        .filter(each -> sources.get(each.page()).page().equals(source.page()))
        .map(each -> Quotation.of(each.excerpt(), source))
        .toList();
  }
}
