package dev.citegate.judge.evidence;

import dev.citegate.document.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits text into sentences. The JDK's own splitter ends one at every "Dr." and "U.S.". */
public final class Sentences {
  private static final int MAX_SENTENCE_LENGTH = 1200;
  private static final int PIECE_LENGTH = 300;
  private static final String STOPS = ".!?";
  private static final String UNAMBIGUOUS_STOPS = "。！？।؟";
  private static final String CLOSERS = "\"'”’»)]」』";
  private static final Set<String> ABBREVIATIONS =
      Set.of(
          """
          mr mrs ms dr prof st mt ft jr sr gen col lt sgt capt rev gov sen rep hon inc ltd co corp
          bros no nos vol fig pp vs al approx ca cf est dept jan feb mar apr jun jul aug sep sept
          oct nov dec bzw nr sra mme"""
              .split("\\s+"));

  private Sentences() {}

  /** Main content first. */
  static List<Sentence> of(Page page, List<Passage> passages) {
    var sentences = new ArrayList<Sentence>();
    for (boolean main : new boolean[] {true, false}) {
      for (int index = 0; index < passages.size(); index++) {
        Passage passage = passages.get(index);
        String text = passage.text();
        boolean continued = false;
        int start = 0;
        while (passage.main() == main && start < text.length()) {
          int limit = Math.min(text.length(), start + MAX_SENTENCE_LENGTH);
          int end = passage.kind() == Passage.Kind.TABLE_ROW ? limit : end(text, start, limit);
          boolean cut = end == limit && limit < text.length();
          if (cut) {
            end = wordEnd(text, start, start + PIECE_LENGTH);
          }
          sentences.add(
              new Sentence(page, sentences.size(), passage, index, start, end, !cut && !continued));
          continued = cut;
          start = end < text.length() && text.charAt(end) == ' ' ? end + 1 : end;
        }
      }
    }
    return sentences;
  }

  /** The last end of a word up to {@code limit}; in text without spaces, of a character. */
  public static int wordEnd(String text, int start, int limit) {
    for (int end = limit; end > start + (limit - start) / 2; end--) {
      if (text.charAt(end) == ' ') {
        return end;
      }
    }
    return Character.isLowSurrogate(text.charAt(limit)) ? limit - 1 : limit;
  }

  /** Where the sentence that opens at {@code start} ends, or else {@code limit}. */
  public static int end(String text, int start, int limit) {
    for (int i = start; i < limit; i++) {
      char c = text.charAt(i);
      boolean certain = c > 0x600 && UNAMBIGUOUS_STOPS.indexOf(c) >= 0;
      if (certain || (c <= '?' && STOPS.indexOf(c) >= 0)) {
        int end = afterClosers(text, i + 1, limit);
        if (certain
            || (opensSentence(text, end) && !(c == '.' && isAbbreviation(text, start, i)))) {
          return end;
        }
      }
    }
    return limit;
  }

  /** Skips closing quotation marks and footnote marks such as "[12]". */
  private static int afterClosers(String text, int from, int limit) {
    int end = from;
    boolean footnote = false;
    while (end < limit) {
      char c = text.charAt(end);
      footnote = c == '[' || (footnote && Character.isDigit(c));
      if (!footnote && CLOSERS.indexOf(c) < 0) {
        break;
      }
      end++;
    }
    return end;
  }

  private static boolean opensSentence(String text, int at) {
    return at + 1 < text.length()
        && text.charAt(at) == ' '
        && !Character.isLowerCase(text.charAt(at + 1));
  }

  private static boolean isAbbreviation(String text, int sentenceStart, int dot) {
    int start = dot;
    while (start > sentenceStart && Character.isLetterOrDigit(text.charAt(start - 1))) {
      start--;
    }
    boolean initial = dot - start == 1 && Character.isLetter(text.charAt(start));
    return initial || ABBREVIATIONS.contains(text.substring(start, dot).toLowerCase(Locale.ROOT));
  }
}
