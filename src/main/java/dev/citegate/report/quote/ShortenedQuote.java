package dev.citegate.report.quote;

import dev.citegate.document.Passage;
import dev.citegate.judge.quote.Excerpt;
import dev.citegate.report.quote.QuoteFinder.Place;
import dev.citegate.text.Sentences;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A quote with "…" in it, whose pieces all stand on the page in that order.
 *
 * @param omissions what each "…" left out. A long one is itself shortened in the middle.
 * @param opening the page's words from the first piece on
 */
record ShortenedQuote(List<String> omissions, Excerpt opening) {
  private static final String DOTS = "(?:…|\\.\\.\\.|\\. \\. \\.)";
  private static final Pattern ELLIPSIS =
      Pattern.compile("\\[" + DOTS + "]|\\(" + DOTS + "\\)|" + DOTS);
  private static final int MAX_PIECES = 8;

  /** Words that stand pages apart were not shortened, but put together. */
  private static final int LONGEST_OMISSION = 3000;

  /** Where the pieces stand more than once, it takes the places that leave out least. */
  static @Nullable ShortenedQuote find(
      String quote, List<Passage> passages, int maxLength, Deadline deadline) {
    List<String> pieces =
        ELLIPSIS
            .splitAsStream(quote)
            .filter(piece -> piece.codePoints().anyMatch(Character::isLetterOrDigit))
            .toList();
    if (pieces.size() < 2 || pieces.size() > MAX_PIECES) {
      return null;
    }
    List<Place> chain =
        tightest(
            pieces.stream().map(piece -> QuoteFinder.places(piece, passages, deadline)).toList());
    if (chain.isEmpty()) {
      return null;
    }
    String page = String.join(" ", passages.stream().map(Passage::text).toList());
    var omissions = new ArrayList<String>();
    for (int at = 1; at < chain.size(); at++) {
      omissions.add(
          within(
              maxLength, page.substring(chain.get(at - 1).end(), chain.get(at).start()).strip()));
    }
    return new ShortenedQuote(omissions, opening(chain, passages, maxLength));
  }

  private static List<Place> tightest(List<List<Place>> placesOfPieces) {
    List<Place> best = List.of();
    int[] next = new int[placesOfPieces.size()];
    for (Place first : placesOfPieces.getFirst()) {
      var chain = new ArrayList<>(List.of(first));
      for (int piece = 1; piece < next.length && chain.size() == piece; piece++) {
        List<Place> places = placesOfPieces.get(piece);
        int from = chain.getLast().end();
        while (next[piece] < places.size() && places.get(next[piece]).start() < from) {
          next[piece]++;
        }
        if (next[piece] < places.size()
            && places.get(next[piece]).start() - from <= LONGEST_OMISSION) {
          chain.add(places.get(next[piece]));
        }
      }
      if (chain.size() == next.length && (best.isEmpty() || length(chain) < length(best))) {
        best = chain;
      }
    }
    return best;
  }

  private static int length(List<Place> chain) {
    return chain.getLast().end() - chain.getFirst().start();
  }

  private static Excerpt opening(List<Place> chain, List<Passage> passages, int maxLength) {
    int start = chain.getFirst().start();
    int index = 0;
    while (start > passages.get(index).text().length()) {
      start -= passages.get(index++).text().length() + 1;
    }
    String text = passages.get(index).text();
    int end = Math.min(text.length(), start + length(chain));
    return new Excerpt(
        passages.get(index),
        start,
        end - start > maxLength ? Sentences.wordEnd(text, start, start + maxLength) : end,
        Excerpt.Relevance.CONTEXT);
  }

  private static String within(int maxLength, String text) {
    if (text.length() <= maxLength) {
      return text;
    }
    int half = maxLength / 2 - 1;
    int tail = Sentences.wordEnd(text, text.length() - half, text.length() - half / 2);
    return text.substring(0, Sentences.wordEnd(text, 0, half)) + " …" + text.substring(tail);
  }
}
