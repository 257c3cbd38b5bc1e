package dev.citegate.text;

import java.util.Locale;
import java.util.Set;

/** Splits text into sentences. The JDK's own splitter ends one at every "Dr." and "U.S.". */
public final class Sentences {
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
