package dev.citegate.draft;

import dev.citegate.draft.markdown.Mark;
import dev.citegate.language.english.Lexicon;
import dev.citegate.text.Wording;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a link that only names a source from one whose words belong to the sentence. In doubt they
 * belong: a label that is kept can cost a verdict, but a fact that is dropped gives a wrong one.
 */
final class LinkWords {
  private static final Pattern MARK =
      Pattern.compile(
          "(?i)(?:\\\\?\\[\\^?|\\^|source ?)\\d{1,3}\\\\?]?|source|link|ref|oai_citation.*");
  private static final Pattern NUMBER_OR_HOST =
      Pattern.compile("\\d{1,3}|\\S{0,200}(?://|\\.(?:com|org|net|gov|edu|example))\\S{0,300}");
  private static final Pattern OPENS_AN_ASIDE =
      Pattern.compile(
          "(?:\\((?:"
              + Wording.LEAD
              + ":? ?)?|(?i:sources?|read more): |"
              + Wording.CITED
              + "[,;]? ?|^[—–-] ?)$");
  private static final Pattern CLOSES_AN_ASIDE =
      Pattern.compile("[*_]{0,2}(?:\\s*+$|[.)]|[,;]?\\s*+\\[)");
  private static final Pattern GLUED_TO =
      Pattern.compile("(?:[\\p{L}%)”]|\\D[.,]|" + Wording.CITED + ",? ?)$");
  private static final Pattern ENDS_A_SENTENCE = Pattern.compile("[.!?][\"”)]? ?$");
  private static final Pattern NEXT_WORD = Pattern.compile("[*_]{0,2}\\s*+(?:(\\p{L}++)|(\\[|$))");
  private static final Pattern LAST_WORD = Pattern.compile("(\\p{L}+) $");
  private static final Pattern RUNS_ON = Pattern.compile("(?!see )\\p{Ll}++ \\S++ \\S");

  /** A link that stands alone, with fewer words than this, is a title and states nothing. */
  private static final Pattern SHORT_TITLE = Pattern.compile("\\S++(?:\\s++\\S++){0,2}");

  private LinkWords() {}

  /** {@code before} is the end of the prose so far, and {@code end} that of the block. */
  static boolean onlyCite(String before, String text, Mark link, int end) {
    String words = text.substring(link.start() + 1, link.wordsEnd());
    Matcher next = NEXT_WORD.matcher(text).region(link.end(), end);
    boolean nothingFollows = next.lookingAt() && next.group(2) != null;
    String nextWord = next.lookingAt() && next.group(1) != null ? next.group(1) : "";
    boolean capitalFollows = !nextWord.isEmpty() && Character.isUpperCase(nextWord.charAt(0));
    boolean sentenceFollows = capitalFollows && isGrammar(nextWord);
    boolean gluedNumber = GLUED_TO.matcher(before).find() && words.matches("\\d{1,3}");
    // ChatGPT's links open at the words that they cite, and are titled as their pages are.
    boolean inBrackets = before.endsWith("(") && text.startsWith(")", link.end());
    if (MARK.matcher(words).matches()
        || gluedNumber
        || (inBrackets && String.valueOf(link.url()).contains("#:~:text="))) {
      return true;
    } else if (before.isEmpty()) {
      return nothingFollows && SHORT_TITLE.matcher(words).matches();
    } else if (OPENS_AN_ASIDE.matcher(before).find()) {
      return !RUNS_ON.matcher(words).lookingAt()
          && (sentenceFollows || CLOSES_AN_ASIDE.matcher(text).region(link.end(), end).lookingAt());
    } else if (ENDS_A_SENTENCE.matcher(before).find()) {
      return nothingFollows
          || sentenceFollows
          || (capitalFollows && NUMBER_OR_HOST.matcher(words).matches());
    }
    Matcher last = LAST_WORD.matcher(before);
    return NUMBER_OR_HOST.matcher(words).matches()
        && nextWord.isEmpty()
        && !(last.find() && isGrammar(last.group(1)));
  }

  /** In a table's cell, where a link may be the whole value. */
  static boolean onlyCiteInACell(String text, Mark link) {
    return MARK.matcher(text).region(link.start() + 1, link.wordsEnd()).matches();
  }

  private static boolean isGrammar(String word) {
    return Lexicon.isGrammar(word.toLowerCase(Locale.ROOT));
  }
}
