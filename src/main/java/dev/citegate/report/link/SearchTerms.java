package dev.citegate.report.link;

import dev.citegate.document.Passage;
import dev.citegate.document.TextRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/**
 * Cuts a passage into search terms: whole words, as the page shows them, with no seam among them.
 */
final class SearchTerms {
  /** Text with no spaces, such as Chinese, is cut at punctuation, or at worst after this much. */
  private static final int LONGEST_WORD = 200;

  private final Passage passage;

  /** The words that hold something transcribed, which a browser would not find. */
  private final List<TextRange> gaps = new ArrayList<>();

  private final List<Integer> seams;

  SearchTerms(Passage passage) {
    this.passage = passage;
    String text = passage.text();
    for (TextRange span : passage.transcribed()) {
      int floor = gaps.isEmpty() ? 0 : gaps.getLast().end();
      int start = span.start();
      int end = Math.max(floor, span.end());
      while (start > floor && !separates(text.charAt(start - 1))) {
        start--;
      }
      while (end < text.length() && !separates(text.charAt(end))) {
        end++;
      }
      gaps.add(
          new TextRange(
              !gaps.isEmpty() && start <= floor + 1 ? gaps.removeLast().start() : start, end));
    }
    seams =
        Stream.concat(
                passage.seams().stream(),
                gaps.stream().flatMap(gap -> Stream.of(gap.start(), gap.end())))
            .sorted()
            .distinct()
            .toList();
  }

  Passage passage() {
    return passage;
  }

  /** Empty for words that cannot be searched for. */
  String text(int from, int to) {
    return gaps.stream().anyMatch(gap -> gap.start() < to && from < gap.end())
        ? ""
        : passage.text().substring(from, to).strip();
  }

  /** Where the first word that can be searched for starts, from the one at {@code offset} on. */
  int firstSearchable(int offset) {
    int start = wordStart(offset);
    return gaps.stream()
        .filter(gap -> gap.start() <= start && start < gap.end())
        .findFirst()
        .map(gap -> wordStart(gap.end()))
        .orElse(start);
  }

  /** Where the last such word ends, up to the one before {@code offset}. */
  int lastSearchable(int offset) {
    int end = wordEnd(offset);
    return gaps.stream()
        .filter(gap -> gap.start() < end && end <= gap.end())
        .findFirst()
        .map(gap -> wordEnd(gap.start()))
        .orElse(end);
  }

  /** The start of the word that holds {@code offset}, or of the next if that is a space. */
  int wordStart(int offset) {
    String text = passage.text();
    int at = offset < text.length() && text.charAt(offset) == ' ' ? offset + 1 : offset;
    while (!isEdge(at) && offset - at < LONGEST_WORD) {
      at--;
    }
    return at;
  }

  /** The end of the word that holds the character before {@code offset}. */
  int wordEnd(int offset) {
    int at = offset > 0 && passage.text().charAt(offset - 1) == ' ' ? offset - 1 : offset;
    while (!isEdge(at) && at - offset < LONGEST_WORD) {
      at++;
    }
    return at;
  }

  /** Where a term of about {@code length} that starts at {@code from} ends, by {@code limit}. */
  int endOfTerm(int from, int limit, int length) {

    int next = seamsBefore(from + 1);
    int stop = next < seams.size() ? Math.min(limit, seams.get(next)) : limit;
    return stop - from <= length ? stop : Math.min(stop, wordEnd(from + length));
  }

  /** A term of about {@code length} that ends at {@code to} and starts at or after the limit. */
  String before(int to, int limit, int length) {
    int end = wordEnd(to);
    int seam = seamsBefore(end) - 1;
    int stop = seam >= 0 ? Math.max(limit, seams.get(seam)) : limit;
    if (stop >= end) {
      return "";
    }
    return text(end - stop <= length ? stop : Math.max(stop, wordStart(end - length)), end);
  }

  /** A term of about {@code length} that starts at {@code from}. */
  String after(int from, int length) {
    int start = wordStart(from);
    return text(start, endOfTerm(start, passage.text().length(), length));
  }

  private int seamsBefore(int offset) {
    int found = Collections.binarySearch(seams, offset);
    return found >= 0 ? found : -found - 1;
  }

  private boolean isEdge(int offset) {
    String text = passage.text();
    return offset <= 0
        || offset >= text.length()
        || separates(text.charAt(offset - 1))
        || separates(text.charAt(offset))
        || Collections.binarySearch(seams, offset) >= 0;
  }

  private static boolean separates(char c) {
    return " 。、，！？；：「」（）".indexOf(c) >= 0;
  }
}
