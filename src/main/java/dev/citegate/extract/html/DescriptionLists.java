package dev.citegate.extract.html;

import static java.util.stream.Collectors.joining;

import dev.citegate.document.Passage.Cell;
import dev.citegate.document.Passage.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps each value of a description list with its terms. A short value makes a row with them, and a
 * longer one has them as a label.
 */
final class DescriptionLists {
  private static final int LONGEST_VALUE = 120;
  private static final int LONGEST_TERM = 200;
  private static final int MOST_TERMS = 4;

  /** The terms that the next values belong to. */
  private static final class TermGroup {
    final List<TextBlock> blocks = new ArrayList<>();
    boolean described;
  }

  private final List<TextBlock> blocks;

  /** By the list, or the element in it, that holds them. */
  private final Map<Box, TermGroup> byParent = new HashMap<>();

  DescriptionLists(List<TextBlock> blocks) {
    this.blocks = blocks;
  }

  /** Empty unless the box is a value. */
  String labelOf(Box box) {
    TermGroup terms = box.tag.equals("dd") ? byParent.get(box.parent) : null;
    return terms == null ? "" : terms.blocks.stream().map(TextBlock::text).collect(joining(", "));
  }

  /** An unseen term or value still ends the group before it. */
  void passOver(String tag, Box parent) {
    TermGroup terms = byParent.get(parent);
    if (terms != null && tag.equals("dd")) {
      terms.described = true;
    } else if (terms != null && tag.equals("dt") && terms.described) {
      byParent.remove(parent);
    }
  }

  void leave(Box box) {
    if (box.tag.equals("dt")) {
      TermGroup terms =
          byParent.compute(
              box.parent,
              (parent, last) -> last == null || last.described ? new TermGroup() : last);
      if (box.blockCount() == 1
          && terms.blocks.size() < MOST_TERMS
          && blocks.getLast().length <= LONGEST_TERM) {
        terms.blocks.add(blocks.getLast());
      }
    } else if (box.tag.equals("dd")) {
      TermGroup terms = byParent.get(box.parent);
      if (terms != null) {
        if (!terms.blocks.isEmpty() && box.blockCount() == 1 && isValue(blocks.getLast())) {
          joinRow(terms.blocks, box);
        }
        terms.described = true;
      }
    }
  }

  private static boolean isValue(TextBlock block) {
    return block.kind == Kind.LIST_ITEM && block.length <= LONGEST_VALUE;
  }

  private void joinRow(List<TextBlock> terms, Box box) {
    TextBlock value = blocks.removeLast();
    List<TextBlock> justBefore =
        blocks.subList(Math.max(0, blocks.size() - terms.size()), blocks.size());
    RowText row = new RowText();
    if (justBefore.equals(terms)) {
      terms.forEach(term -> row.add("", List.of(term)));
      justBefore.clear();
    } else {
      terms.forEach(term -> row.repeat(new Cell("", term.text())));
    }
    row.add("", List.of(value));
    blocks.add(row.toBlock(box, terms.getFirst().labels));
  }
}
