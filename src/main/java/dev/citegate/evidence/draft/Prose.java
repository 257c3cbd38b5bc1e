package dev.citegate.evidence.draft;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The words of a paragraph or cell without its citations, and where each stood in the answer. */
final class Prose {
  /** Stands where a citation did, until the words that only lead up to it are dropped too. */
  private static final char CITED = '\uFFFC';

  private static final String LEAD =
      "(?i:see(?: also)?|sources?|via|cf\\.|read more|learn more|more)";
  private static final String RUN = CITED + "(?:[ ,;]{0,3}+(?:and )?" + CITED + ")*+";

  /** In order. */
  private static final List<Pattern> DROPPED_WITH_CITATIONS =
      List.of(
          Pattern.compile("[(\\[](?:" + LEAD + ":? ?)?" + RUN + "[)\\]]"),
          Pattern.compile(
              "(?i:\\b(?:according to|per|as \\w{1,12} (?:in|by|at))) " + RUN + "(?:,|(?=\\.|$))"),
          Pattern.compile(
              "(?<=^|[.!?] |" + CITED + " )(?:[—–-] ?)?" + LEAD + ":? " + RUN + "\\.?(?= |$)"),
          Pattern.compile(RUN));

  /** A link's words that name a source, and add nothing to the sentence. */
  private static final Pattern NAMES_A_SOURCE =
      Pattern.compile(
          "(?i)[\\[^]{0,2}(?:source ?)?\\d{1,3}]?|source|link|ref|\\S{0,200}(?://|\\.(?:com|org|net|gov|edu|example))\\S{0,300}");

  private static final Pattern OPENS_AN_ASIDE =
      Pattern.compile(
          "(?:\\((?:" + LEAD + ":? ?)?|(?i:sources?|read more): |" + CITED + "[,;]? ?)$");
  private static final Pattern ENDS_A_SENTENCE = Pattern.compile("(?:^|[.!?][\"”)]? ?|^[—–-] ?)$");
  private static final Pattern NO_MORE_OF_IT =
      Pattern.compile("[*_]{0,2}(?:\\s*+$|[.,;)]|\\s++[\\p{Lu}\\[]|\\[)");
  private static final int LOOKED_BACK = 16;

  private final Markdown markdown;
  private StringBuilder text = new StringBuilder();
  private int[] origins;

  /** {@code marks} are those between {@code start} and {@code end}, in order. */
  Prose(Markdown markdown, int start, int end, List<Mark> marks) {
    this.markdown = markdown;
    this.origins = new int[end - start];
    int at = start;
    for (Mark mark : marks) {
      copy(at, mark.start());
      if (mark.hasWords() && !onlyCites(mark, end)) {
        copy(mark.start() + 1, mark.wordsEnd());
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

  private boolean onlyCites(Mark link, int end) {
    String searched = markdown.searched();
    CharSequence before = text.subSequence(Math.max(0, text.length() - LOOKED_BACK), text.length());
    boolean apart = OPENS_AN_ASIDE.matcher(before).find() || ENDS_A_SENTENCE.matcher(before).find();
    return NAMES_A_SOURCE.matcher(searched).region(link.start() + 1, link.wordsEnd()).matches()
        || (apart && NO_MORE_OF_IT.matcher(searched).region(link.end(), end).lookingAt());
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
