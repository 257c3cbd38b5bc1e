package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.citegate.draft.CitedBy;
import dev.citegate.draft.cite.ListedSource;
import dev.citegate.error.Warning;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import dev.citegate.source.Consultation;
import dev.citegate.source.ReferenceCheck;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reply to an {@link AnswerRequest}. */
public record AnswerReport(
    String requestId,
    Judge.Method method,
    int page,
    int pages,
    Map<Status, Integer> summary,
    Coverage coverage,
    List<CheckedSentence> sentences,
    List<CheckedSource> sources,
    List<String> limitations,
    long processingMs) {

  /** How many sentences are cited, and how many of those were put to a source that was read. */
  public record Coverage(int cited, int judged) {
    static Coverage of(List<CheckedSentence> sentences) {
      return new Coverage(
          (int) sentences.stream().filter(each -> each.citedBy() != null).count(),
          (int) sentences.stream().filter(CheckedSentence::wasJudged).count());
    }
  }

  /**
   * Its offsets, and those of its parts, count code points in the answer.
   *
   * @param quote of the words that it has in quotation marks, those that match worst
   */
  public record CheckedSentence(
      String text,
      int start,
      int end,
      @Nullable CitedBy citedBy,
      List<Integer> sourceIndexes,
      List<String> marksWithoutSource,
      @Nullable String pronounMeans,
      @JsonUnwrapped Verdict verdict,
      List<SourceQuotation> evidence,
      @Nullable String quote,
      @JsonUnwrapped QuoteCheck quoteCheck) {
    public boolean wasJudged() {
      return citedBy != null
          && verdict.status() != Status.UNREADABLE
          && verdict.reason() != Finding.Reason.NOT_JUDGED;
    }
  }

  /** An excerpt, and the source that it is from. */
  public record SourceQuotation(int sourceIndex, @JsonUnwrapped Quotation quotation) {}

  /**
   * One of the answer's sources.
   *
   * @param id null for a link that stands in the text itself
   * @param linkStatus null for a source that another page reads, which {@code checkedOnPage} names
   */
  public record CheckedSource(
      @Nullable String id,
      @Nullable String url,
      @Nullable String title,
      @Nullable String publishedAt,
      @Nullable Instant retrievedAt,
      @JsonInclude(Include.NON_NULL) @Nullable LinkStatus linkStatus,
      @JsonInclude(Include.NON_NULL) @Nullable Integer checkedOnPage,
      @JsonInclude(Include.NON_NULL) @Nullable ReferenceCheck reference,
      @JsonInclude(Include.NON_NULL) Consultation.@Nullable Origin readFrom,
      @JsonInclude(Include.NON_NULL) @Nullable String readUrl,
      List<Warning> warnings) {
    static CheckedSource of(ListedSource listed, SourceReport full) {
      return new CheckedSource(
          listed.id(),
          full.requestedUrl(),
          full.title() == null ? listed.title() : full.title(),
          full.publishedAt(),
          full.retrievedAt(),
          full.linkStatus(),
          null,
          full.reference(),
          full.readFrom(),
          full.readUrl(),
          full.warnings());
    }

    static CheckedSource elsewhere(ListedSource listed, int page) {
      return new CheckedSource(
          listed.id(),
          listed.reference().shownUrl(),
          null,
          null,
          null,
          null,
          page,
          null,
          null,
          null,
          List.of());
    }
  }
}
