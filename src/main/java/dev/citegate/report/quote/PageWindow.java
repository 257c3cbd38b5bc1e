package dev.citegate.report.quote;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The latest stretch of the page, and the one so far that shares most with the quote. */
final class PageWindow {
  private final ArrayDeque<QuoteToken> tokens = new ArrayDeque<>();
  private final int capacity;

  /** For each word of the quote, and each pair of neighbours, how many the window lacks. */
  private final Map<String, int[]> lacking = new HashMap<>();

  private List<QuoteToken> best = List.of();
  private int shared;
  private int mostShared;

  PageWindow(List<QuoteToken> quote) {
    capacity = quote.size() * 3 / 2 + 4;
    for (int i = 0; i < quote.size(); i++) {
      lacking.computeIfAbsent(quote.get(i).lower(), word -> new int[1])[0]++;
      if (i > 0) {
        lacking.computeIfAbsent(pair(quote.get(i - 1), quote.get(i)), pair -> new int[1])[0]++;
      }
    }
  }

  void add(QuoteToken token) {
    count(token, tokens.peekLast(), true);
    tokens.addLast(token);
    if (tokens.size() > capacity) {
      count(tokens.removeFirst(), tokens.getFirst(), false);
    }
    if (shared > mostShared) {
      mostShared = shared;
      best = List.copyOf(tokens);
    }
  }

  List<QuoteToken> latest() {
    return List.copyOf(tokens);
  }

  List<QuoteToken> best() {
    return best;
  }

  private void count(QuoteToken token, @Nullable QuoteToken neighbour, boolean entering) {
    if (count(token.lower(), entering)
        && neighbour != null
        && lacking.containsKey(neighbour.lower())) {
      count(entering ? pair(neighbour, token) : pair(token, neighbour), entering);
    }
  }

  /** False if the quote does not have it. */
  private boolean count(String key, boolean entering) {
    int[] missing = lacking.get(key);
    if (missing == null) {
      return false;
    }
    if (entering) {
      shared += missing[0] > 0 ? 1 : 0;
      missing[0]--;
    } else {
      missing[0]++;
      shared -= missing[0] > 0 ? 1 : 0;
    }
    return true;
  }

  private static String pair(QuoteToken first, QuoteToken second) {
    return first.lower() + ' ' + second.lower();
  }
}
