package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Shape;
import java.util.List;

/** Chooses the main blocks in and just above the box that holds the main content. */
final class Weeding {
  private static final int LEAD_REACH = 25;

  private final List<Block> blocks;
  private final Box root;
  private final int headline;

  Weeding(List<Block> blocks, Box root, int headline) {
    this.blocks = blocks;
    this.root = root;
    this.headline = headline;
  }

  void run() {
    for (int i = root.first; i < root.end; i++) {
      Block block = blocks.get(i);
      block.main = !block.furniture() && !isLink(i) && !Notices.isNotice(block);
    }
    dropAboveHeadline();
    dropEmptySections();
    addLead();
    if (headline >= 0) {
      blocks.get(headline).main = true;
    }
  }

  private boolean isLink(int index) {
    Block block = blocks.get(index);
    if (block.shape == Shape.ROW) {
      return block.linkShare() > 0.95;
    }
    return block.linkShare() > 0.6 && block.length - block.linkLength < 50;
  }

  private void dropAboveHeadline() {
    if (!root.holds(headline)) {
      return;
    }
    List<Block> above = blocks.subList(root.first, headline);
    if (above.stream().filter(Block::main).mapToInt(Block::prose).sum() < 0.2 * root.worth) {
      above.forEach(block -> block.main = false);
    }
  }

  /** A heading goes with what it heads. */
  private void dropEmptySections() {
    boolean filled = false;
    boolean weeded = false;
    int levelBelow = 0;
    for (Block block : blocks.subList(root.first, Math.max(root.first, root.end)).reversed()) {
      if (block.level > 0 && block.main) {
        block.main = filled || !weeded || levelBelow > block.level;
        levelBelow = block.main ? block.level : levelBelow;
        filled = false;
        weeded = false;
      } else {
        filled |= block.main;
        weeded |= !block.main;
      }
    }
  }

  private void addLead() {
    if (headline < 0 || headline >= root.first || root.first - headline > LEAD_REACH) {
      return;
    }
    for (Block block : blocks.subList(headline + 1, root.first)) {
      block.main =
          !block.furniture()
              && block.linkShare() < 0.3
              && block.length > 100
              && block.endsSentence()
              && !Notices.isNotice(block);
    }
  }
}
