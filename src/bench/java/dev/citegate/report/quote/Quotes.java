package dev.citegate.report.quote;

import dev.citegate.document.Passage;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.List;

/** The search for a quote, for benchmarks and tests outside this package. */
public final class Quotes {
  private static final int LONGEST_EXCERPT = 600;

  /** {@code nearest} is empty if the quote is absent. */
  public record Result(QuoteMatch match, String nearest) {}

  private Quotes() {}

  public static Result find(String quote, List<Passage> passages) {
    var found =
        QuoteFinder.find(quote, passages, LONGEST_EXCERPT, Deadline.after(Duration.ofMinutes(1)));
    return new Result(found.match(), found.nearest() == null ? "" : found.nearest().text());
  }
}
