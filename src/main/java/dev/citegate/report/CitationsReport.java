package dev.citegate.report;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.citegate.judge.Judge;
import dev.citegate.report.quote.QuoteCheck;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.report.verdict.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reply to a {@link CitationsRequest}. */
public record CitationsReport(
    String requestId,
    String version,
    Judge.Method method,
    List<Checked> citations,
    List<SourceReport> sources,
    List<String> limitations,
    long processingMs) {

  /** One citation. The verdict is about its claim, whatever became of its quote. */
  public record Checked(
      String claim,
      @Nullable String url,
      @Nullable String quote,
      int sourceIndex,
      @JsonUnwrapped Verdict verdict,
      List<Quotation> evidence,
      @JsonUnwrapped QuoteCheck quoteCheck) {}
}
