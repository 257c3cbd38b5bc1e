package dev.citegate.draft;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words of a paragraph or cell without its citations, and where each stood in the answer. */
final class Prose {
  /** Stands where a citation did, until the words that only lead up to it are dropped too. */
  static final char CITED = '\uFFFC';

  private static final String RUN = CITED + "(?:[ ,;]{0,3}+(?:and )?" + CITED + ")*+";

  /** In order. */
  private static final List<Pattern> DROPPED_WITH_CITATIONS =
      List.of(
          Pattern.compile("[(\\[](?:" + LinkWords.LEAD + ":? ?)?" + RUN + "[)\\]]"),
          Pattern.compile(
              "(?i:\\b(?:according to|per|as \\w{1,12} (?:in|by|at))) " + RUN + "(?:,|(?=\\.|$))"),
          Pattern.compile(
              "(?<=^|[.!?] |"
                  + CITED
                  + " )(?:[—–-] ?)?"
                  + LinkWords.LEAD
                  + ":? "
                  + RUN
                  + "\\.?(?= |$)"),
          Pattern.compile(RUN));

  /** What follows this is the sentence's own value, as in "The default is https://…". */
  private static final Pattern AWAITS_A_VALUE = Pattern.compile("\\b(?:is|are|was|were|be) $");

  private static final int LOOKED_BACK = 16;

  private final Markdown markdown;
  private StringBuilder text = new StringBuilder();
  private int[] origins;

  /** {@code marks} are those between {@code start} and {@code end}, in order. */
  Prose(Markdown markdown, int start, int end, List<Mark> marks, boolean isCell) {
    this.markdown = markdown;
    this.origins = new int[end - start];
    int at = start;
    for (Mark mark : marks) {
      copy(at, mark.start());
      String before = text.substring(Math.max(0, text.length() - LOOKED_BACK));
      if (mark.hasWords() && !onlyCites(before, mark, end, isCell && before.isEmpty())) {
        copy(mark.start() + 1, mark.wordsEnd());
      } else if (!mark.hasWords() && mark.url() != null && AWAITS_A_VALUE.matcher(before).find()) {
        copy(mark.start(), mark.end());
      } else {
        append(CITED, mark.start());
      }
      at = mark.end();
    }
    copy(at, end);
    if (!marks.isEmpty()) {
      DROPPED_WITH_CITATIONS.forEach(this::reduceToCitation);
    }
    closeUp();
  }

  String text() {
    return text.toString();
  }

  /** Where the character at {@code index} stood. */
  int origin(int index) {
    return origins[index];
  }

  private boolean onlyCites(String before, Mark link, int end, boolean opensACell) {
    return opensACell
        ? LinkWords.onlyCiteInACell(markdown.searched(), link)
        : LinkWords.onlyCite(before, markdown.searched(), link, end);
  }

  private void copy(int from, int to) {
    for (int at = from; at < to; at++) {
      char c = markdown.wordAt(at);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == CITED) {
        appendSpace(at);
      } else if (c != Markdown.DROPPED) {
        append(c, at);
      }
    }
  }

  private void reduceToCitation(Pattern pattern) {
    String old = restart();
    int[] oldOrigins = origins.clone();
    int at = 0;
    for (MatchResult found : pattern.matcher(old).results().toList()) {
      for (; at < found.start(); at++) {
        append(old.charAt(at), oldOrigins[at]);
      }
      append(CITED, oldOrigins[at]);
      at = found.end();
    }
    for (; at < old.length(); at++) {
      append(old.charAt(at), oldOrigins[at]);
    }
  }

  /** "In 1998 [1], it" becomes "In 1998, it". */
  private void closeUp() {
    String old = restart();
    int[] oldOrigins = origins.clone();
    for (int at = 0; at < old.length(); at++) {
      char c = old.charAt(at);
      boolean beforeWord = at + 1 < old.length() && Character.isLetterOrDigit(old.charAt(at + 1));
      if (c == ' ' || (c == CITED && beforeWord)) {
        appendSpace(oldOrigins[at]);
      } else if (c == CITED) {
        dropLast(" ");
        if (old.startsWith(".", at + 1)) {
          dropLast(",;");
        }
      } else {
        append(c, oldOrigins[at]);
      }
    }
    dropLast(" ");
  }

  private String restart() {
    String old = text.toString();
    text = new StringBuilder();
    return old;
  }

  private void dropLast(String characters) {
    if (!text.isEmpty() && characters.indexOf(text.charAt(text.length() - 1)) >= 0) {
      text.setLength(text.length() - 1);
    }
  }

  private void appendSpace(int origin) {
    if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
      append(' ', origin);
    }
  }

  private void append(char c, int origin) {
    origins[text.length()] = origin;
    text.append(c);
  }
}
