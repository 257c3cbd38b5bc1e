package dev.citegate.draft;

import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.text.Wording;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Gathers the words of a paragraph or cell that a reader sees, and leaves out its citations. */
final class Prose {
  /** What follows this is the sentence's own value, as in "The default is https://…". */
  private static final Pattern AWAITS_A_VALUE = Pattern.compile("\\b(?:is|are|was|were|be) $");

  private static final int LOOKED_BACK = 16;

  private final Markdown markdown;
  private final StringBuilder text = new StringBuilder();
  private final int[] origins;

  private Prose(Markdown markdown, int length) {
    this.markdown = markdown;
    this.origins = new int[length];
  }

  /** {@code marks} are those between {@code start} and {@code end}, in order. */
  static Wording of(Markdown markdown, int start, int end, List<Mark> marks, boolean isCell) {
    var prose = new Prose(markdown, end - start);
    int at = start;
    for (Mark mark : marks) {
      prose.copy(at, mark.start());
      prose.add(mark, end, isCell);
      at = mark.end();
    }
    prose.copy(at, end);
    return Wording.ofMarked(
        markdown.text(), prose.text.toString(), Arrays.copyOf(prose.origins, prose.text.length()));
  }

  private void add(Mark mark, int end, boolean isCell) {
    String before = text.substring(Math.max(0, text.length() - LOOKED_BACK));
    if (mark.hasWords() && !onlyCites(before, mark, end, isCell && before.isEmpty())) {
      copy(mark.start() + 1, mark.wordsEnd());
    } else if (!mark.hasWords() && mark.url() != null && AWAITS_A_VALUE.matcher(before).find()) {
      copy(mark.start(), mark.end());
    } else {
      append(Wording.CITED, mark.start());
    }
  }

  private boolean onlyCites(String before, Mark link, int end, boolean opensACell) {
    return opensACell
        ? LinkWords.onlyCiteInACell(markdown.searched(), link)
        : LinkWords.onlyCite(before, markdown.searched(), link, end);
  }

  private void copy(int from, int to) {
    for (int at = from; at < to; at++) {
      char c = markdown.wordAt(at);
      if (Character.isWhitespace(c) || Character.isSpaceChar(c) || c == Wording.CITED) {
        if (!text.isEmpty() && text.charAt(text.length() - 1) != ' ') {
          append(' ', at);
        }
      } else if (c != Markdown.DROPPED) {
        append(c, at);
      }
    }
  }

  private void append(char c, int origin) {
    origins[text.length()] = origin;
    text.append(c);
  }
}
