package dev.citegate.judge.evidence;

import dev.citegate.extract.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The sentences of a page, main content first. The JDK's own splitter is not used because it ends a
 * sentence at every "Dr." and "U.S.".
 *
 * @param complete false if the page is longer than what is searched
 */
public record Sentences(List<Sentence> all, boolean complete) {
  public static final int MAX_CHARACTERS = 1_000_000;
  private static final int MAX_SENTENCES = 30_000;
  private static final int MAX_SENTENCE_LENGTH = 600;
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

  public static Sentences of(List<Passage> passages) {
    var sentences = new ArrayList<Sentence>();
    int characters = 0;
    for (boolean main : new boolean[] {true, false}) {
      for (int index = 0; index < passages.size(); index++) {
        Passage passage = passages.get(index);
        String text = passage.text();
        boolean continued = false;
        int start = 0;
        while (passage.main() == main && start < text.length()) {
          if (characters >= MAX_CHARACTERS || sentences.size() >= MAX_SENTENCES) {
            return new Sentences(sentences, false);
          }
          int end = sentenceEnd(passage, start);
          boolean cut = end < 0;
          if (cut) {
            end = wordEnd(text, start, start + MAX_SENTENCE_LENGTH / 2);
          }
          sentences.add(
              new Sentence(sentences.size(), passage, index, start, end, !cut && !continued));
          characters += end - start;
          continued = cut;
          start = end < text.length() && text.charAt(end) == ' ' ? end + 1 : end;
        }
      }
    }
    return new Sentences(sentences, true);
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

  /** Negative if the sentence runs on past the greatest length. */
  private static int sentenceEnd(Passage passage, int start) {
    String text = passage.text();
    int limit = Math.min(text.length(), start + MAX_SENTENCE_LENGTH);
    boolean prose = passage.kind() != Passage.Kind.TABLE_ROW;
    for (int i = start; prose && i < limit; i++) {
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
    return limit == text.length() ? limit : -1;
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
