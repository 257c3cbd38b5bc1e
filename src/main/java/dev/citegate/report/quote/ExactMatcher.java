package dev.citegate.report.quote;

import java.util.List;

/** Knuth-Morris-Pratt, so that a page of one repeated word takes no longer than any other. */
final class ExactMatcher {
  private final List<QuoteToken> quote;
  private final int[] fallback;
  private int matched;

  ExactMatcher(List<QuoteToken> quote) {
    this.quote = quote;
    this.fallback = new int[quote.size() + 1];
    for (int i = 1; i < quote.size(); i++) {
      fallback[i + 1] = extend(fallback[i], quote.get(i));
    }
  }

  boolean endsWith(QuoteToken token) {
    matched = extend(matched, token);
    boolean whole = matched == quote.size();
    if (whole) {
      // Starting afresh keeps the work linear when the letter case turns out to differ.
      matched = 0;
    }
    return whole;
  }

  private int extend(int length, QuoteToken token) {
    while (length > 0 && !quote.get(length).lower().equals(token.lower())) {
      length = fallback[length];
    }
    return quote.get(length).lower().equals(token.lower()) ? length + 1 : 0;
  }
}
