package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.judge.claim.Claim;
import dev.citegate.report.CitationsReport.Checked;
import dev.citegate.report.CitationsRequest.Citation;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Checks each of several claims against the one page that is cited for it. */
public record Citations(Checker checker) {
  /** Fails with the first source's error if no source can be read. */
  public CitationsReport check(CitationsRequest request, String requestId, Deadline deadline) {
    try (Check check =
        checker.begin(request.maxAgeSeconds(), request.brief(), /* letsGo= */ true, deadline)) {
      return report(check, request, requestId);
    }
  }

  private static CitationsReport report(Check check, CitationsRequest request, String requestId) {
    var firstByPage = new LinkedHashMap<Reference, Reference>();
    request
        .citations()
        .forEach(each -> firstByPage.putIfAbsent(each.reference().page(), each.reference()));
    List<Reference> pages = List.copyOf(firstByPage.keySet());
    List<Reference> references = List.copyOf(firstByPage.values());
    check.startReading(
        references,
        request.citations().stream()
            .map(each -> references.get(pages.indexOf(each.reference().page()))));
    List<Checked> citations =
        Parallel.map(
            request.citations(),
            citation -> {
              int index = pages.indexOf(citation.reference().page());
              return check
                  .use(
                      List.of(references.get(index)),
                      one -> checked(check, citation, index, one.getFirst()))
                  .getFirst();
            });
    List<SourceReport> reports = check.reports(references);
    check.requireReadable(references, Map.of("sources", reports));
    check.requireFinding(references, Map.of("sources", reports));
    return new CitationsReport(
        requestId,
        EvidenceReport.VERSION,
        check.method(),
        citations,
        reports,
        check.limitations(references),
        check.elapsedMillis());
  }

  private static Checked checked(Check check, Citation citation, int index, CitedSource source) {
    String quote = citation.quote();
    Verdict verdict;
    List<Quotation> evidence = List.of();
    QuoteCheck quoteCheck = QuoteCheck.NONE;
    switch (source) {
      case CitedSource.Unread unread -> verdict = Verdict.unreadable(List.of(unread));
      case CitedSource.Read read -> {
        Claim claim = Claim.of(citation.claim());
        Judgement judgement = check.judge(claim, List.of(read));
        verdict = Verdict.of(claim, List.of(judgement));
        evidence = judgement.quotationsOf(read);
        quoteCheck = quote == null ? quoteCheck : check.findQuote(quote, List.of(read));
      }
    }
    return new Checked(
        citation.claim(),
        citation.reference().shownUrl(),
        quote,
        index,
        check.counted(verdict),
        evidence,
        quoteCheck);
  }
}
