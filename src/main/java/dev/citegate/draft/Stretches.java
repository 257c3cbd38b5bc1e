package dev.citegate.draft;

import dev.citegate.document.Passage;
import dev.citegate.draft.Markdown.Block;
import dev.citegate.draft.Markdown.Range;
import dev.citegate.text.Sentences;
import dev.citegate.text.TableRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a block into sentences, and gives each the marks that stand in it or right after it. */
final class Stretches {
  private static final Pattern QUOTED =
      Pattern.compile("(?<![\\p{L}\\p{N}])[\"“]([^\\s\"“”][^\"“”]{0,1999}+)[\"”]");

  private static final Pattern SOURCE_COLUMN =
      Pattern.compile("(?i)(?:source|link|ref|reference|citation|url)s?");
  private static final Pattern HEADER_MARK = Pattern.compile(" ?\\[[^\\[\\]]{1,40}]");

  /** Each costs a search of every source. */
  private static final int MAX_QUOTES = 5;

  private static final int MAX_HEADER_LENGTH = 300;

  private final Markdown markdown;
  private final Block block;
  private final List<Mark> marks;
  private final Prose prose;
  private final String text;

  private Stretches(Markdown markdown, Block block, List<Mark> marks) {
    this.markdown = markdown;
    this.block = block;
    this.marks = marks;
    this.prose =
        new Prose(markdown, block.start(), block.end(), marks, block.kind() == Block.Kind.ROW);
    this.text = prose.text();
  }

  /** Empty if the block has no words but its citations. */
  static List<Stretch> of(Markdown markdown, Block block, List<Mark> marks) {
    var stretches = new Stretches(markdown, block, marks);
    if (stretches.text.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return List.of();
    }
    return block.kind() == Block.Kind.ROW ? List.of(stretches.row()) : stretches.sentences();
  }

  private Stretch row() {
    var cells = new ArrayList<Passage.Cell>();
    int next = 0;
    for (Range cell : block.cells()) {
      int first = next;
      while (next < marks.size() && marks.get(next).end() <= cell.end()) {
        next++;
      }
      List<Mark> own =
          marks.subList(first, next).stream().filter(mark -> mark.start() >= cell.start()).toList();
      Range header = block.headers().get(cells.size());
      int headerEnd = Math.min(header.end(), header.start() + MAX_HEADER_LENGTH);
      String label =
          HEADER_MARK
              .matcher(new Prose(markdown, header.start(), headerEnd, List.of(), true).text())
              .replaceAll("");
      boolean onlyCites = !cells.isEmpty() && SOURCE_COLUMN.matcher(label).matches();
      cells.add(
          new Passage.Cell(
              label,
              onlyCites ? "" : new Prose(markdown, cell.start(), cell.end(), own, true).text()));
    }
    String claim = String.join(" ", TableRows.asProse(cells));
    claim = claim.isEmpty() ? cells.getFirst().text() : claim;
    return new Stretch(
        block.kind(), block.start(), block.end(), claim, new ArrayList<>(marks), quotes(claim));
  }

  private List<Stretch> sentences() {
    List<Range> ranges = split();
    var sentences = new ArrayList<Stretch>();
    int taken = 0;
    int floor = block.start();
    for (int at = 0; at < ranges.size(); at++) {
      Range words = ranges.get(at);
      int ceiling = at + 1 < ranges.size() ? prose.origin(ranges.get(at + 1).start()) : block.end();
      int first = taken;
      // A link that opens the next sentence starts before its words, but does not end before them.
      while (taken < marks.size() && marks.get(taken).end() <= ceiling) {
        taken++;
      }
      List<Mark> own = marks.subList(first, taken);
      int start = prose.origin(words.start());
      int end = prose.origin(words.end() - 1) + 1;
      if (!own.isEmpty()) {
        start = Math.max(floor, Math.min(start, own.getFirst().start()));
        end = Math.max(end, own.getLast().end());
      }
      // So that the text has both ends of its emphasis or brackets.
      while (start > floor
          && !markdown.isSpace(start - 1)
          && markdown.searched().charAt(start - 1) != ' ') {
        start--;
      }
      while (end < ceiling && !markdown.isSpace(end)) {
        end++;
      }
      floor = end;
      sentences.add(
          new Stretch(
              block.kind(),
              start,
              end,
              claim(words, start, end),
              new ArrayList<>(own),
              quotes(text.substring(words.start(), words.end()))));
    }
    return sentences;
  }

  private String claim(Range words, int start, int end) {
    char[] claim = new char[end - start];
    Arrays.fill(claim, Markdown.DROPPED);
    for (int at = words.start(); at < words.end(); at++) {
      claim[prose.origin(at) - start] = text.charAt(at);
    }
    return new String(claim);
  }

  private List<Range> split() {
    BitSet ends = ends();
    var ranges = new ArrayList<Range>();
    int start = 0;
    for (int end = ends.nextSetBit(1); end >= 0; end = ends.nextSetBit(end + 1)) {
      if (end > start) {
        ranges.add(new Range(start, end));
        start = text.startsWith(" ", end) ? end + 1 : end;
      }
    }
    return ranges;
  }

  private BitSet ends() {
    var ends = new BitSet();
    for (int end = 0; end < text.length(); ends.set(end)) {
      end = Sentences.end(text, end, text.length());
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
    endLinesThatCite(ends);
    QUOTED.matcher(text).results().forEach(quote -> ends.clear(quote.start() + 1, quote.end()));
    ends.stream()
        .filter(end -> end < text.length() && markdown.isCode(prose.origin(end)))
        .boxed()
        .toList()
        .forEach(ends::clear);
    return ends;
  }

  /** Lines such as "**Staff:** 410 [2]" have no full stop. */
  private void endLinesThatCite(BitSet ends) {
    int at = 0;
    for (Mark mark : marks) {
      while (at < text.length() && prose.origin(at) < mark.end()) {
        at++;
      }
      if (markdown.endsALine(mark.end())) {
        ends.set(at > 0 && text.charAt(at - 1) == ' ' ? at - 1 : at);
      }
    }
  }

  /** A mark settles the full stop of "vitamin C [1]. It" and of "in the U.S. [1] It". */
  private boolean endsBeside(Mark mark, int stop) {
    return mark.end() <= prose.origin(stop)
        || (mark.end() <= prose.origin(stop + 2) && Character.isUpperCase(text.charAt(stop + 2)));
  }

  /** One word in quotation marks is a name or a term, not a quote. */
  private static List<String> quotes(String sentence) {
    return QUOTED
        .matcher(sentence)
        .results()
        .map(quote -> quote.group(1).strip())
        .filter(words -> words.contains(" "))
        .limit(MAX_QUOTES)
        .toList();
  }
}
