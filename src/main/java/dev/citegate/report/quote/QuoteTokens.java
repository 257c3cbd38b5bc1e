package dev.citegate.report.quote;

import dev.citegate.extract.text.Shift;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Walks a text's words and signs, leaving out what copying changes: white space, quotation marks,
 * invisible characters and footnote marks. A number or a hyphenated word is one token, so that "5"
 * is not found in "2.5", nor "final" in "semi-final".
 */
final class QuoteTokens {
  private static final String QUOTATION_MARKS = "\"'`´‘’‚‛“”„‟«»‹›「」『』*_";
  private static final String APOSTROPHES = "'’‘ʼ`´";
  private static final String HYPHENS = "-‐‑‒–−";
  private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final String LOWERED_DIGITS = "₀₁₂₃₄₅₆₇₈₉";
  private static final String SPACED_ELLIPSIS = ". . .";
  private static final int LONGEST_FOOTNOTE = 3;
  private static final Pattern MARK =
      Pattern.compile(
          "\\[(?:\\d{1,3}|[a-z](?=[],])(?!]\\p{L})|[*∗†‡§¶]{1,3})(?:[,–-] ?\\w{1,3}){0,12}]");

  private final String text;
  private int start;
  private int end;
  private String token = "";
  private String marks = "";

  /** Where the next token starts. */
  private int next;

  QuoteTokens(String text) {
    this.text = text;
    skipFrom(0);
  }

  /** Moves to the next token, if there is one. */
  boolean advance() {
    start = next;
    if (start >= text.length()) {
      return false;
    }
    int first = text.codePointAt(start);
    end = start + Character.charCount(first);
    if (isWordPart(first) || isMinusSign(start)) {
      readWord();
    } else if (isDash(first)) {
      while (end < text.length() && isDash(text.charAt(end))) {
        end++;
      }
      token = "—";
    } else if (Shift.RAISED.hasShifted((char) first) && Character.isBmpCodePoint(first)) {
      while (end < text.length() && Shift.RAISED.hasShifted(text.charAt(end))) {
        end++;
      }
      token = text.substring(start, end);
    } else if (first == '…' || isEllipsis(start)) {
      end =
          start + (first == '…' ? 1 : text.startsWith("...", start) ? 3 : SPACED_ELLIPSIS.length());
      token = "…";
    } else {
      token = Normalizer.normalize(text.substring(start, end), Normalizer.Form.NFKC);
    }
    skipFrom(end);
    return true;
  }

  String token() {
    return token;
  }

  /** The footnote marks in brackets that follow the token. */
  String marks() {
    return marks;
  }

  int start() {
    return start;
  }

  int end() {
    return end;
  }

  private void skipFrom(int at) {
    next = at;
    int firstMark = -1;
    int marksEnd = -1;
    while (next < text.length()) {
      int skipped = ignorableLength(next);
      if (skipped == 0) {
        break;
      }
      if (text.charAt(next) == '[') {
        firstMark = firstMark < 0 ? next : firstMark;
        marksEnd = next + skipped;
      }
      next += skipped;
    }
    marks = firstMark < 0 ? "" : text.substring(firstMark, marksEnd);
  }

  private void readWord() {
    boolean plain = text.charAt(start) < 0x80;
    while (end < text.length()) {
      int c = text.codePointAt(end);
      if (!isWordPart(c) && !joins(end) && !isIndex(end)) {
        break;
      }
      plain &= c < 0x80 && c != '`';
      end += Character.charCount(c);
    }
    token = plain ? text.substring(start, end) : folded(text.substring(start, end));
  }

  /** Whether this sign stands inside a word or number. */
  private boolean joins(int at) {
    if (at + 1 >= text.length() || !isWordPart(text.codePointAt(at + 1))) {
      return false;
    }
    char c = text.charAt(at);
    return (c == '.' || c == ',')
        ? Character.isDigit(text.charAt(at - 1)) && Character.isDigit(text.charAt(at + 1))
        : HYPHENS.indexOf(c) >= 0 || APOSTROPHES.indexOf(c) >= 0 || isInvisible(c);
  }

  /** People type km² as km2, and CO₂ as CO2; but 10⁶ is not 106. */
  private boolean isIndex(int at) {
    char c = text.charAt(at);
    return (RAISED_DIGITS.indexOf(c) >= 0 || LOWERED_DIGITS.indexOf(c) >= 0)
        && !Character.isDigit(text.charAt(at - 1));
  }

  private boolean isEllipsis(int at) {
    return text.startsWith("...", at) || text.startsWith(SPACED_ELLIPSIS, at);
  }

  private boolean isMinusSign(int at) {
    return HYPHENS.indexOf(text.charAt(at)) >= 0
        && at + 1 < text.length()
        && Character.isDigit(text.charAt(at + 1));
  }

  private int ignorableLength(int at) {
    char c = text.charAt(at);
    if (RAISED_DIGITS.indexOf(c) >= 0) {
      // After punctuation it is a footnote; after a number or a unit, a power.
      int after = at;
      while (after < text.length()
          && after - at < LONGEST_FOOTNOTE
          && RAISED_DIGITS.indexOf(text.charAt(after)) >= 0) {
        after++;
      }
      return at > 0 && ".,;".indexOf(text.charAt(at - 1)) >= 0 ? after - at : 0;
    }
    if (c == '[') {
      Matcher mark = MARK.matcher(text).region(at, text.length());
      return mark.lookingAt() ? mark.end() - at : 0;
    }
    boolean space = Character.isWhitespace(c) || Character.isSpaceChar(c);
    return space
            || (!Character.isLetterOrDigit(c)
                && (isInvisible(c) || QUOTATION_MARKS.indexOf(c) >= 0))
        ? 1
        : 0;
  }

  private static String folded(String word) {
    var folded = new StringBuilder();
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (!isInvisible(c)) {
        folded.append(APOSTROPHES.indexOf(c) >= 0 ? '\'' : HYPHENS.indexOf(c) >= 0 ? '-' : c);
      }
    }
    return Normalizer.normalize(folded, Normalizer.Form.NFKC);
  }

  /** In scripts written without spaces, each character is a token of its own. */
  private static boolean isWordPart(int c) {
    if (c < 0x300) {
      return Character.isLetterOrDigit(c);
    }
    boolean unspaced =
        (c >= 0xE00 && c <= 0xEFF) || (c >= 0x3040 && c <= 0x30FF) || Character.isIdeographic(c);
    int type = Character.getType(c);
    return !unspaced
        && (Character.isLetterOrDigit(c)
            || type == Character.NON_SPACING_MARK
            || type == Character.COMBINING_SPACING_MARK);
  }

  private static boolean isDash(int c) {
    return c == '—' || c == '―' || HYPHENS.indexOf(c) >= 0;
  }

  private static boolean isInvisible(char c) {
    return Character.getType(c) == Character.FORMAT;
  }
}
