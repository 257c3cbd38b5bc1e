package dev.citegate.draft;

import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.language.english.Lexicon;
import dev.citegate.text.Sentences;
import dev.citegate.text.Wording;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the sentences of a paragraph end: at its stops, and where its marks and lines say so. */
final class SentenceEnds {
  static final Pattern QUOTED =
      Pattern.compile("(?<![\\p{L}\\p{N}])[\"“]([^\\s\"“”][^\"“”]{0,1999}+)[\"”]");

  private static final Pattern LABEL =
      Pattern.compile("[ >]{0,12}\\*\\*[^*\\n]{1,60}(?::\\*\\*|\\*\\*:)");
  private static final Pattern FIRST_WORD = Pattern.compile("[ >]*+(\\S*+)");
  private static final Pattern ALL_BOLD = Pattern.compile("\\*\\*[^*]++\\*\\*:?");

  /** No editor wraps a line that is this much shorter than another. */
  private static final int RAGGED_EDGE = 12;

  private static final int LONGEST_UNWRAPPED_LINE = 60;

  private final Markdown markdown;
  private final Block block;
  private final Wording prose;
  private final String text;
  private final List<Mark> marks;
  private final BitSet ends = new BitSet();

  private SentenceEnds(Markdown markdown, Block block, Wording prose, List<Mark> marks) {
    this.markdown = markdown;
    this.block = block;
    this.prose = prose;
    this.text = prose.text();
    this.marks = marks;
  }

  /** As offsets in {@code prose}. */
  static BitSet of(Markdown markdown, Block block, Wording prose, List<Mark> marks) {
    var found = new SentenceEnds(markdown, block, prose, marks);
    found.atStops();
    found.atLineEnds();
    found.notInQuotesOrCode();
    return found.ends;
  }

  private void atStops() {
    for (int end = 0; end < text.length(); ends.set(end)) {
      int start = text.startsWith(" ", end) ? end + 1 : end;
      end = Sentences.end(text, start, text.length());
    }
    int next = 0;
    for (int at = 1; at + 2 < text.length(); at++) {
      while (next < marks.size() && marks.get(next).start() < prose.origin(at - 1)) {
        next++;
      }
      if (text.startsWith(". ", at) && next < marks.size() && endsBeside(marks.get(next), at)) {
        ends.set(at + 1);
      }
    }
  }

  /**
   * A mark settles the full stop of "vitamin C [1]. It" and of "in the U.S. [1] It", but not that
   * of "Rask et al. [1] Figure 2".
   */
  private boolean endsBeside(Mark mark, int stop) {
    if (mark.end() <= prose.origin(stop)) {
      return true;
    }
    boolean afterAWord =
        !Character.isLetter(text.charAt(stop - 1))
            || (stop > 3
                && text.substring(stop - 4, stop).chars().allMatch(Character::isLowerCase));
    return mark.end() <= prose.origin(stop + 2)
        && !text.startsWith(" al", stop - 3)
        && (afterAWord || Character.isUpperCase(text.charAt(stop + 2)));
  }

  /**
   * A label or a title has no full stop. Its line is told from a wrapped one by its words alone,
   * since editors strip the spaces that mark a break in Markdown.
   */
  private void atLineEnds() {
    String written = markdown.text();
    var breaks = new BitSet();
    int longest = 0;
    int lineStart = 0;
    for (int at = 0; at + 1 < text.length(); at++) {
      int lineEnd = text.charAt(at) == ' ' ? lineEndBetween(at) : -1;
      if (lineEnd >= 0) {
        breaks.set(at);
        longest = Math.max(longest, at - lineStart);
        lineStart = at + 1;
      }
    }
    int room =
        Math.min(
            LONGEST_UNWRAPPED_LINE, Math.max(longest, text.length() - lineStart) - RAGGED_EDGE);
    int start = block.start();
    int mark = 0;
    for (int at = breaks.nextSetBit(0); at >= 0; at = breaks.nextSetBit(at + 1)) {
      int end = lineEndBetween(at);
      while (mark < marks.size() && marks.get(mark).end() < end) {
        mark++;
      }
      Matcher next = FIRST_WORD.matcher(written).region(end + 1, block.end());
      boolean meant =
          (mark < marks.size() && marks.get(mark).end() == end)
              || written.charAt(end - 1) == '\\'
              || ALL_BOLD.matcher(written).region(start, end).matches()
              || (next.lookingAt() && end - start + next.group(1).length() < room);
      if (LABEL.matcher(written).region(end + 1, block.end()).lookingAt()
          || (meant && Character.isUpperCase(text.charAt(at + 1)) && !runsOn(at))) {
        ends.set(at);
      }
      start = end + 1;
    }
  }

  /** The last line break between the words on either side of a space, or else -1. */
  private int lineEndBetween(int space) {
    for (int at = prose.origin(space + 1); space > 0 && at > prose.origin(space - 1); at--) {
      if (markdown.text().charAt(at) == '\n') {
        return at;
      }
    }
    return -1;
  }

  private boolean runsOn(int end) {
    String last = text.substring(text.lastIndexOf(' ', end - 1) + 1, end);
    return last.endsWith(",") || last.endsWith(".") || last.equals("A") || Lexicon.isGrammar(last);
  }

  private void notInQuotesOrCode() {
    QUOTED.matcher(text).results().forEach(quote -> ends.clear(quote.start() + 1, quote.end()));
    for (int end = ends.nextSetBit(0);
        end >= 0 && end < text.length();
        end = ends.nextSetBit(end + 1)) {
      ends.set(end, !markdown.isCode(prose.origin(end)));
    }
    ends.set(text.length());
  }
}
