package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Block.Shape;
import dev.citegate.extract.html.Box;
import java.util.List;

/** Chooses the main blocks in and just above the box that holds the main content. */
final class MainBlocks {
  private static final double LINKED_ROW_SHARE = 0.95;

  /** This many characters outside its links make a line more than a link. */
  private static final int ENOUGH_UNLINKED = 50;

  private static final int SHORTEST_LINKED_SENTENCE = 80;

  /** With less of the running text than this, what stands above the headline is not the article. */
  private static final double KICKER_SHARE = 0.2;

  /** A heading with this much running text says something by itself. */
  private static final int SHORTEST_STATEMENT = 40;

  /**
   * How many blocks may stand between the headline and the main box, for a lead to be among them.
   */
  private static final int LEAD_REACH = 25;

  private static final double LEAD_LINK_SHARE = 0.3;
  private static final int SHORTEST_LEAD = 100;
  private static final int SHORTEST_UNFINISHED_LEAD = 140;
  private static final int LONGEST_LABEL = 60;

  private final List<Block> blocks;
  private final Box root;
  private final double rootWorth;
  private final int headline;

  MainBlocks(List<Block> blocks, Region root, int headline) {
    this.blocks = blocks;
    this.root = root.box;
    this.rootWorth = root.worth;
    this.headline = headline;
  }

  void mark() {
    for (int i = root.first(); i < root.end(); i++) {
      Block block = blocks.get(i);
      block.setMain(!block.furniture() && !isLink(i) && !StockLines.isStockLine(block));
    }
    dropAboveHeadline();
    dropEmptySections();
    addLead();
    if (headline >= 0) {
      blocks.get(headline).setMain(true);
    }
  }

  private boolean isLink(int index) {
    Block block = blocks.get(index);
    if (block.shape() == Shape.ROW) {
      return block.linkShare() > LINKED_ROW_SHARE;
    }
    if (block.shape() == Shape.CODE
        || block.text().contains("://")
        || block.text().contains("www.")) {
      return false;
    }
    return block.isMostlyLink()
        && block.length() - block.linkLength() < ENOUGH_UNLINKED
        && !(block.endsSentence()
            && !block.isAllLink()
            && block.length() > SHORTEST_LINKED_SENTENCE);
  }

  private void dropAboveHeadline() {
    if (!root.holds(headline)) {
      return;
    }
    List<Block> above = blocks.subList(root.first(), headline);
    if (above.stream().filter(Block::main).mapToInt(Block::prose).sum()
        < KICKER_SHARE * rootWorth) {
      above.forEach(block -> block.setMain(false));
    }
  }

  /** A heading, or a short line that serves as one, goes with what it heads. */
  private void dropEmptySections() {
    boolean filled = false;
    int dropped = root.end() < blocks.size() ? 1 : 0;
    int levelBelow = 0;
    for (int i = root.end() - 1; i >= root.first(); i--) {
      Block block = blocks.get(i);
      if (!block.main()) {
        dropped++;
      } else if (block.level() > 0) {
        block.setMain(
            filled
                || dropped == 0
                || levelBelow > block.level()
                || block.prose() > SHORTEST_STATEMENT);
        levelBelow = block.main() ? block.level() : levelBelow;
        filled = false;
        dropped = block.main() ? 0 : dropped;
      } else if (isLabel(block) && headsLinks(i)) {
        block.setMain(false);
      } else {
        filled = true;
      }
    }
  }

  private static boolean isLabel(Block block) {
    return block.shape() == Shape.PARAGRAPH
        && block.length() < LONGEST_LABEL
        && !block.endsSentence();
  }

  private boolean headsLinks(int index) {
    return index + 2 < blocks.size()
        && blocks.subList(index + 1, index + 3).stream()
            .allMatch(block -> !block.main() && block.isMostlyLink());
  }

  private void addLead() {
    if (headline < 0 || headline >= root.first() || root.first() - headline > LEAD_REACH) {
      return;
    }
    for (Block block : blocks.subList(headline + 1, root.first())) {
      block.setMain(
          !block.furniture()
              && block.linkShare() < LEAD_LINK_SHARE
              && block.length() > SHORTEST_LEAD
              && (block.endsSentence() || block.length() > SHORTEST_UNFINISHED_LEAD)
              && !StockLines.isStockLine(block));
    }
  }
}
