package dev.citegate.draft;

import dev.citegate.draft.DraftSentence.Citation;
import dev.citegate.draft.cite.Cited;
import dev.citegate.draft.markdown.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sentence while it is being read: its offsets are Java's, and what it cites can still grow. */
final class Stretch {
  final Block block;
  final int start;
  final int end;
  final String claim;

  /** Where each character of the claim stands in the Markdown. They never go down. */
  final int[] origins;

  final boolean makesAClaim;
  final List<Citation> citations = new ArrayList<>();

  /** Null until something cites for it. */
  @Nullable CitedBy citedBy;

  boolean hasOwnSource;

  private Cited passedOn = Cited.NOTHING;

  Stretch(Block block, int start, int end, String claim, int[] origins, boolean makesAClaim) {
    this.block = block;
    this.start = start;
    this.end = end;
    this.claim = claim;
    this.origins = origins;
    this.makesAClaim = makesAClaim;
  }

  boolean isRow() {
    return block.kind() == Block.Kind.ROW;
  }

  boolean hasMarks() {
    return citedBy == CitedBy.MARK;
  }

  Cited cited() {
    return passedOn.isEmpty() ? Cited.byAll(citations.stream().map(Citation::cited)) : passedOn;
  }

  /**
   * By a mark, link or span between two offsets of the Markdown. In a row, it is for every cell.
   */
  void cite(int from, int to, Cited cited) {
    if (cited.isEmpty()) {
      return;
    }
    if (isRow()) {
      citations.replaceAll(cell -> new Citation(cell.start(), cell.end(), cell.cited().and(cited)));
    } else {
      citations.add(new Citation(indexOf(from), indexOf(to), cited));
    }
    passedOn = Cited.NOTHING;
    citedBy = CitedBy.MARK;
    hasOwnSource |= !cited.sources().isEmpty();
  }

  /** Only if nothing nearer cites for it. */
  void cover(Cited cited, CitedBy by) {
    if (citedBy == null && makesAClaim && !cited.isEmpty()) {
      passedOn = cited;
      citedBy = by;
    }
  }

  /** The citations, with a row's cells filled in if it is only covered. */
  List<Citation> allCitations() {
    return passedOn.isEmpty()
        ? citations.stream().sorted((one, other) -> one.start() - other.start()).toList()
        : citations.stream().map(cell -> new Citation(cell.start(), cell.end(), passedOn)).toList();
  }

  private int indexOf(int origin) {
    int found = Arrays.binarySearch(origins, origin);
    return found >= 0 ? found : -found - 1;
  }
}
