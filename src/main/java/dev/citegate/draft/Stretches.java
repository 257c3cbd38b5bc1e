package dev.citegate.draft;

import dev.citegate.draft.cite.Bibliography;
import dev.citegate.draft.markdown.Block;
import dev.citegate.draft.markdown.Block.Range;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.draft.markdown.Markdown;
import dev.citegate.text.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a paragraph into sentences, and gives each the marks that stand in it or right after it. */
final class Stretches {
  private final Markdown markdown;
  private final Bibliography bibliography;
  private final Block block;
  private final Wording prose;

  private Stretches(Markdown markdown, Bibliography bibliography, Block block, Wording prose) {
    this.markdown = markdown;
    this.bibliography = bibliography;
    this.block = block;
    this.prose = prose;
  }

  /** Empty if the block has no words but its citations. */
  static List<Stretch> of(
      Markdown markdown, Bibliography bibliography, Block block, List<Mark> marks) {
    Wording prose = Prose.of(markdown, block.start(), block.end(), marks, false);
    return prose.text().codePoints().noneMatch(Character::isLetterOrDigit)
        ? List.of()
        : new Stretches(markdown, bibliography, block, prose).sentences(marks);
  }

  private List<Stretch> sentences(List<Mark> marks) {
    List<Range> ranges = split(SentenceEnds.of(markdown, block, prose, marks));
    var sentences = new ArrayList<Stretch>();
    int taken = 0;
    int floor = block.start();
    for (int at = 0; at < ranges.size(); at++) {
      int ceiling = at + 1 < ranges.size() ? prose.origin(ranges.get(at + 1).start()) : block.end();
      int first = taken;
      // A link that opens the next sentence starts before its words, but does not end before them.
      while (taken < marks.size() && marks.get(taken).end() <= ceiling) {
        taken++;
      }
      sentences.add(sentence(ranges.get(at), marks.subList(first, taken), floor, ceiling));
      floor = sentences.getLast().end;
    }
    return sentences;
  }

  private Stretch sentence(Range words, List<Mark> own, int floor, int ceiling) {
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
    String claim = prose.text().substring(words.start(), words.end());
    int[] origins = IntStream.range(words.start(), words.end()).map(prose::origin).toArray();
    // The "See" of "See https://… for details" went with its mark, and is no part of the claim.
    int opening = !own.isEmpty() && Character.isLowerCase(claim.charAt(0)) ? floor : start;
    boolean claims =
        Claims.isMadeBy(
            claim,
            markdown.text().substring(opening, end).strip(),
            block.kind(),
            own.stream().anyMatch(Mark::cites));
    var stretch = new Stretch(block, start, end, claim, origins, claims);
    for (Mark mark : own) {
      int from = mark.hasWords() ? mark.start() : mark.end();
      stretch.cite(from, mark.end(), bibliography.resolve(mark));
    }
    return stretch;
  }

  /** A piece with no letter or digit stays with its neighbour. */
  private List<Range> split(BitSet ends) {
    String text = prose.text();
    var ranges = new ArrayList<Range>();
    int start = 0;
    int looked = 0;
    for (int end = ends.nextSetBit(1); end >= 0; end = ends.nextSetBit(end + 1)) {
      if (text.substring(looked, end).codePoints().anyMatch(Character::isLetterOrDigit)) {
        ranges.add(new Range(start, end));
        start = text.startsWith(" ", end) ? end + 1 : end;
      } else if (!ranges.isEmpty()) {
        ranges.add(new Range(ranges.removeLast().start(), end));
        start = text.startsWith(" ", end) ? end + 1 : end;
      }
      looked = end;
    }
    return ranges;
  }
}
