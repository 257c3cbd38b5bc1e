package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.citegate.error.Warning;
import dev.citegate.judge.Judge;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Status;
import dev.citegate.report.verdict.Verdict;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The reply to an {@link AnswerRequest}. */
public record AnswerReport(
    String requestId,
    Judge.Method method,
    Map<Status, Integer> summary,
    List<CheckedSentence> sentences,
    List<CheckedSource> sources,
    List<String> limitations,
    long processingMs) {

  /**
   * Its offsets, and those of its parts, count code points in the answer.
   *
   * @param quote of the words that it has in quotation marks, those that match worst
   */
  public record CheckedSentence(
      String text,
      int start,
      int end,
      List<Integer> sourceIndexes,
      List<String> marksWithoutSource,
      @Nullable String pronounMeans,
      @JsonUnwrapped Verdict verdict,
      List<SourceQuotation> evidence,
      @Nullable String quote,
      @JsonUnwrapped QuoteCheck quoteCheck) {}

  /** An excerpt, and the source that it is from. */
  public record SourceQuotation(int sourceIndex, @JsonUnwrapped Quotation quotation) {}

  /** {@code id} is null for a link that stands in the text itself. */
  public record CheckedSource(
      @Nullable String id,
      @Nullable String url,
      @Nullable String title,
      @Nullable String publishedAt,
      @Nullable Instant retrievedAt,
      LinkStatus linkStatus,
      List<Warning> warnings) {}
}
