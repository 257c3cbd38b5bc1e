package dev.citegate.extract;

import java.util.Collections;
import java.util.List;

/** Cuts a passage into search terms: whole words with no seam among them. */
record SearchTerms(Passage passage) {
  /** Text with no spaces, such as Chinese, is cut at punctuation, or at worst after this much. */
  private static final int LONGEST_WORD = 200;

  String text(int from, int to) {
    return passage.text().substring(from, to).strip();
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
    List<Integer> seams = passage.seams();
    int next = seamsBefore(from + 1);
    int stop = next < seams.size() ? Math.min(limit, seams.get(next)) : limit;
    return stop - from <= length ? stop : Math.min(stop, wordEnd(from + length));
  }

  /** A term of about {@code length} that ends at {@code to} and starts at or after the limit. */
  String before(int to, int limit, int length) {
    int end = wordEnd(to);
    int seam = seamsBefore(end) - 1;
    int stop = seam >= 0 ? Math.max(limit, passage.seams().get(seam)) : limit;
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
    int found = Collections.binarySearch(passage.seams(), offset);
    return found >= 0 ? found : -found - 1;
  }

  private boolean isEdge(int offset) {
    String text = passage.text();
    return offset <= 0
        || offset >= text.length()
        || separates(text.charAt(offset - 1))
        || separates(text.charAt(offset))
        || Collections.binarySearch(passage.seams(), offset) >= 0;
  }

  private static boolean separates(char c) {
    return " 。、，！？；：「」（）".indexOf(c) >= 0;
  }
}
