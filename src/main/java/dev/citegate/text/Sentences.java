package dev.citegate.text;

/**
 * Splits text into sentences. docs/answers.md compares it with the splitters of ICU and OpenNLP.
 */
public final class Sentences {
  private static final String STOPS = ".!?";
  private static final String UNAMBIGUOUS_STOPS = "。！？।؟";
  private static final String CLOSERS = "\"'”’»)]」』*";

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
        if (certain || (opensSentence(text, end) && Stops.ends(text, start, i, end + 1))) {
          return end;
        }
      }
    }
    return limit;
  }

  /** Whether the word at {@code at} is one such as "The", which only a new sentence capitalises. */
  public static boolean opensWithGrammar(String text, int at) {
    return Stops.isOpener(text, at);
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

  /** A word such as "iPhone" opens one without a capital. */
  private static boolean opensSentence(String text, int at) {
    return at + 1 < text.length()
        && text.charAt(at) == ' '
        && ".–—".indexOf(text.charAt(at + 1)) < 0
        && (!Character.isLowerCase(text.charAt(at + 1))
            || (at + 2 < text.length() && Character.isUpperCase(text.charAt(at + 2))));
  }
}
