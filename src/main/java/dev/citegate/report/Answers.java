package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.draft.Draft;
import dev.citegate.draft.DraftSentence;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.Coverage;
import dev.citegate.report.verdict.Status;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Checks each cited sentence of an answer against the sources that it cites, and every link. */
public record Answers(Checker checker) {
  /** A dead link is a finding too. With no finding at all, it fails, and so is free. */
  public AnswerReport check(
      AnswerRequest request, AnswerPage page, String requestId, Deadline deadline) {
    try (Check check =
        checker.begin(request.maxAgeSeconds(), request.brief(), /* letsGo= */ true, deadline)) {
      AnswerReport report = report(check, page, requestId, () -> {});
      List<Reference> cited =
          page.sentences().stream()
              .filter(DraftSentence::isCited)
              .flatMap(sentence -> sentence.sourceIndexes().stream())
              .distinct()
              .map(references(page.draft())::get)
              .toList();
      check.requireFinding(cited, Map.of("sources", report.sources(), "pages", page.pages()));
      return report;
    }
  }

  /**
   * For a document of any length, whatever comes of its sources. {@code checked} hears of each
   * cited sentence.
   */
  public AnswerReport checkDocument(
      Draft draft, String requestId, Deadline deadline, Runnable checked) {
    try (Check check = checker.begin(0, /* brief= */ true, /* letsGo= */ true, deadline)) {
      return report(check, AnswerPage.whole(draft), requestId, checked);
    }
  }

  private static AnswerReport report(
      Check check, AnswerPage page, String requestId, Runnable checked) {
    List<Reference> all = references(page.draft());
    List<Reference> own = page.sources().stream().map(all::get).toList();
    List<SentenceCheck> checks =
        page.sentences().stream().map(sentence -> new SentenceCheck(check, all, sentence)).toList();
    check.startReading(own, checks.stream().flatMap(SentenceCheck::uses));
    List<CheckedSentence> sentences =
        Parallel.map(
            checks,
            each -> {
              CheckedSentence result = each.run();
              if (result.citedBy() != null) {
                checked.run();
              }
              return result;
            });
    List<SourceReport> read = check.reports(own);
    List<String> limitations = check.limitations(own);
    limitations.addAll(page.draft().limitations());
    return new AnswerReport(
        requestId,
        check.method(),
        page.number(),
        page.pages(),
        summary(sentences),
        Coverage.of(sentences),
        sentences,
        sources(page, read),
        limitations,
        check.elapsedMillis());
  }

  /** All of the draft's, so that an index means the same on every page. */
  private static List<CheckedSource> sources(AnswerPage page, List<SourceReport> read) {
    var sources = new ArrayList<CheckedSource>();
    int next = 0;
    for (ListedSource listed : page.draft().sources()) {
      boolean isRead = next < read.size() && page.sources().get(next) == sources.size();
      sources.add(
          isRead
              ? CheckedSource.of(listed, read.get(next++))
              : CheckedSource.elsewhere(listed, page.firstPages().get(sources.size())));
    }
    return sources;
  }

  private static Map<Status, Integer> summary(List<CheckedSentence> sentences) {
    var counts = new EnumMap<Status, Integer>(Status.class);
    for (Status status : Status.values()) {
      counts.put(status, 0);
    }
    sentences.forEach(sentence -> counts.merge(sentence.verdict().status(), 1, Integer::sum));
    return counts;
  }

  private static List<Reference> references(Draft draft) {
    return draft.sources().stream().map(ListedSource::reference).toList();
  }
}
