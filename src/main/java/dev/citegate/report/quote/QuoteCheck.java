package dev.citegate.report.quote;

import dev.citegate.document.Passage;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.report.cited.CitedSource;
import dev.citegate.report.verdict.Quotation;
import dev.citegate.work.Deadline;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a buyer is told of a quote.
 *
 * @param quoteOmissions what each "…" left out; null unless that is all that changed
 */
public record QuoteCheck(
    @Nullable QuoteMatch quoteMatch,
    @Nullable List<String> quoteOmissions,
    @Nullable NearestPassage nearestPassage) {
  private static final int FEWEST_WORDS_OF_A_QUOTATION = 5;

  /** For no quote, or no page to look in. */
  public static final QuoteCheck NONE = new QuoteCheck(null, null, null);

  public static final Comparator<QuoteCheck> TRUEST_FIRST =
      Comparator.comparing(QuoteCheck::quoteMatch, Comparator.nullsFirst(Comparator.naturalOrder()))
          .thenComparing(check -> check.quoteOmissions() == null);

  /** The page's own wording of a quote. */
  public record NearestPassage(
      String excerpt, Quotation.@Nullable Context context, @Nullable String link) {}

  /** The best that any of the sources can show. */
  public static QuoteCheck of(
      String quote, List<CitedSource.Read> sources, int maxLength, Deadline deadline) {
    return sources.stream()
        .map(source -> in(source, quote, maxLength, deadline))
        .min(TRUEST_FIRST)
        .orElse(NONE);
  }

  /** So few words in quotation marks may well be a name or a term, and no quotation. */
  public static boolean isATerm(String words) {
    return words.strip().split("\\s+", -1).length < FEWEST_WORDS_OF_A_QUOTATION;
  }

  /** Whether the words are not the source's, even allowing for "…". */
  public boolean misquotes() {
    return quoteMatch != null && quoteMatch != QuoteMatch.EXACT && quoteOmissions == null;
  }

  private static QuoteCheck in(
      CitedSource.Read source, String quote, int maxLength, Deadline deadline) {
    List<Passage> passages = source.document().passages();
    QuoteFinder.BestMatch found = QuoteFinder.find(quote, passages, maxLength, deadline);
    ShortenedQuote shortened =
        found.match() == QuoteMatch.EXACT
            ? null
            : ShortenedQuote.find(quote, passages, maxLength, deadline);
    if (shortened != null) {
      return new QuoteCheck(
          QuoteMatch.CHANGED, shortened.omissions(), nearest(shortened.opening(), source));
    }
    Excerpt nearest = found.nearest();
    return new QuoteCheck(found.match(), null, nearest == null ? null : nearest(nearest, source));
  }

  private static NearestPassage nearest(Excerpt excerpt, CitedSource.Read source) {
    Quotation quotation = Quotation.of(excerpt, source);
    return new NearestPassage(quotation.excerpt(), quotation.context(), quotation.link());
  }
}
