package dev.citegate.evidence;

import dev.citegate.judge.Judge;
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

  /** Whether a page holds a quote. */
  public enum QuoteMatch {
    EXACT,
    CHANGED,
    ABSENT
  }

  /** The page's own wording of a quote. */
  public record NearestPassage(String excerpt, @Nullable String context, String link) {}

  /** One citation. The status is about its claim, and the match about its quote. */
  public record Checked(
      String claim,
      String url,
      @Nullable String quote,
      int sourceIndex,
      Status status,
      String basis,
      List<Quotation> evidence,
      @Nullable QuoteMatch quoteMatch,
      @Nullable NearestPassage nearestPassage) {}
}
