package dev.citegate.report;

import dev.citegate.document.Reference;
import dev.citegate.draft.Draft;
import dev.citegate.draft.DraftSentence;
import dev.citegate.draft.ListedSource;
import dev.citegate.judge.claim.Claim;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.AnswerReport.SourceQuotation;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Judgement;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.text.Span;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks each cited sentence of an answer against all of the sources that it cites. */
public record Answers(Checker checker) {
  private record FoundQuote(String words, QuoteCheck check) {}

  /**
   * A dead link is a finding too. With neither that nor a page, it fails as the first source did.
   */
  public AnswerReport check(
      AnswerRequest request, Draft draft, String requestId, Deadline deadline) {
    Check check = checker.begin(request.maxAgeSeconds(), request.brief(), deadline);
    AnswerReport report = report(check, draft, requestId, () -> {});
    if (report.sources().stream().noneMatch(source -> source.linkStatus() == LinkStatus.DEAD)) {
      Check.requireReadable(check.read(references(draft)), report.sources());
    }
    return report;
  }

  /**
   * For a document of any length, whatever comes of its sources. {@code checked} hears of each
   * cited sentence.
   */
  public AnswerReport checkDocument(
      Draft draft, String requestId, Deadline deadline, Runnable checked) {
    return report(checker.begin(0, /* brief= */ true, deadline), draft, requestId, checked);
  }

  private static AnswerReport report(Check check, Draft draft, String requestId, Runnable checked) {
    List<Reference> references = references(draft);
    check.startReading(references);
    List<CheckedSentence> sentences =
        Parallel.map(
            draft.sentences(),
            sentence -> {
              CheckedSentence result = checked(check, sentence, references);
              if (sentence.isCited()) {
                checked.run();
              }
              return result;
            });
    List<CitedSource> sources = check.read(references);
    return new AnswerReport(
        requestId,
        check.method(),
        summary(sentences),
        sentences,
        IntStream.range(0, sources.size())
            .mapToObj(at -> describe(draft.sources().get(at), sources.get(at)))
            .toList(),
        check.limitations(sources),
        check.elapsedMillis());
  }

  private static CheckedSentence checked(Check check, DraftSentence sentence, List<Reference> all) {
    List<CitedSource> cited = check.read(sentence.sourceIndexes().stream().map(all::get).toList());
    List<CitedSource.Read> read = CitedSource.read(cited);
    if (read.isEmpty()) {
      return result(sentence, null, check.counted(unjudged(sentence, cited)), List.of(), null);
    }
    Claim claim = Claim.following(sentence.before(), sentence.claim());
    Judgement judgement = check.judge(claim, read);
    Verdict verdict = Verdict.of(claim, List.of(judgement));
    FoundQuote worst =
        sentence.quotes().stream()
            .map(words -> new FoundQuote(words, check.findQuote(words, read)))
            .max(Comparator.comparing(FoundQuote::check, QuoteCheck.TRUEST_FIRST))
            .orElse(null);
    if (verdict.status() == Status.SUPPORTED && worst != null && worst.check().misquotes()) {
      verdict = verdict.misquoted();
    }
    List<SourceQuotation> evidence =
        judgement.finding().excerpts().stream()
            .map(
                each -> {
                  CitedSource.Read source = read.get(each.page());
                  return new SourceQuotation(
                      all.indexOf(source.reference()), Quotation.of(each.excerpt(), source));
                })
            .toList();
    return result(sentence, claim.antecedent(), check.counted(verdict), evidence, worst);
  }

  private static Verdict unjudged(DraftSentence sentence, List<CitedSource> cited) {
    if (!cited.isEmpty()) {
      return Verdict.unreadable(cited.stream().map(CitedSource.Unread.class::cast).toList());
    }
    return sentence.isCited()
        ? Verdict.unreadable(
            "No source is given for " + String.join(" or ", sentence.marksWithoutSource()) + ".")
        : Verdict.UNCITED;
  }

  private static CheckedSentence result(
      DraftSentence sentence,
      @Nullable String pronounMeans,
      Verdict verdict,
      List<SourceQuotation> evidence,
      @Nullable FoundQuote quote) {
    Span span = sentence.span();
    return new CheckedSentence(
        span.text(),
        span.start(),
        span.end(),
        sentence.sourceIndexes(),
        sentence.marksWithoutSource(),
        pronounMeans,
        verdict.withParts(
            sentence.isRow()
                ? List.of()
                : verdict.parts().stream().map(part -> placed(part, sentence)).toList()),
        evidence,
        quote == null ? null : quote.words(),
        quote == null ? QuoteCheck.NONE : quote.check());
  }

  private static Verdict.Part placed(Verdict.Part part, DraftSentence sentence) {
    Span span = sentence.inAnswer(part.start(), part.end());
    return new Verdict.Part(span.text(), span.start(), span.end(), part.status());
  }

  private static CheckedSource describe(ListedSource listed, CitedSource source) {
    SourceReport full = SourceReport.of(source, null, null);
    return new CheckedSource(
        listed.id(),
        full.requestedUrl(),
        full.title() == null ? listed.reference().title() : full.title(),
        full.publishedAt(),
        full.retrievedAt(),
        full.linkStatus(),
        full.warnings());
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
