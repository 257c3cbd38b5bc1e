package dev.citegate.extract.pdf.layout;

import dev.citegate.extract.pdf.text.Glyph;
import java.util.regex.Pattern;

/** What the first and last characters of a line say about its place in a sentence. */
final class LineText {
  static final Pattern BULLET = Pattern.compile("[•◦▪‣●■○□➢✓☐☒] ?|[-–*·] ");
  static final Pattern NUMBERED =
      Pattern.compile("(?:\\(?(?:\\d{1,3}|[a-z]|[ivx]{2,4})[.)]|\\[\\w{1,3}])(?: |$)");
  static final Pattern NOTE = Pattern.compile("(?:\\d{1,3} |[*†‡]{1,3} ?)\\p{Lu}");
  static final Pattern CAPTION =
      Pattern.compile(
          "(?i:fig(?:ure|\\.)|table|exhibit|chart|listing) [A-Z]?[\\d.-]*[\\dIVX](?:[:.]| \\p{Lu}| [-–—|]|$)");

  private static final int LONGEST_ENDING = 24;

  /** A line with more words may be running text that has wrapped. */
  static final int MOST_WORDS_IN_A_PHRASE = 4;

  private static final Pattern SENTENCE_END =
      Pattern.compile("[.!?:。！？؟][\"'”’)\\]]*+(?: ?\\[[\\w,–*†-]++])*+$");

  private LineText() {}

  static boolean endsSentence(String text) {
    return !Character.isLetter(text.charAt(text.length() - 1))
        && SENTENCE_END
            .matcher(text)
            .region(Math.max(0, text.length() - LONGEST_ENDING), text.length())
            .find();
  }

  /** It stops on a small letter, a comma or a hyphen, as a sentence that is cut short does. */
  static boolean breaksOff(String text) {
    char last = text.charAt(text.length() - 1);
    return last == ','
        || last == '-'
        || (Character.isLetter(last) && startsLowerCase(text.substring(text.lastIndexOf(' ') + 1)));
  }

  /** How many words start with a small letter, as few in a name or a title do. */
  static int lowerCaseWords(String text) {
    int count = 0;
    for (int i = 0; i < text.length(); i++) {
      count +=
          (i == 0 || text.charAt(i - 1) == ' ') && Character.isLowerCase(text.charAt(i)) ? 1 : 0;
    }
    return count;
  }

  static boolean startsLowerCase(String text) {
    return Character.isLowerCase(text.codePointAt(0));
  }

  /** In a script that has no capitals, any line may be the middle of a sentence. */
  static boolean startsCaseless(String text) {
    return Character.getType(text.codePointAt(0)) == Character.OTHER_LETTER;
  }

  static boolean starts(String text, Pattern pattern) {
    return pattern.matcher(text).lookingAt();
  }

  /** Two characters of an unspaced script count as one word. */
  static int words(String text) {
    int halves = 2;
    for (int i = 0; i < text.length(); i++) {
      halves += text.charAt(i) == ' ' ? 2 : Glyph.isUnspaced(text.charAt(i)) ? 1 : 0;
    }
    return halves / 2;
  }
}
