package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Shape;
import java.util.List;

/** Chooses the main blocks in and just above the box that holds the main content. */
final class Weeding {
  private static final int LEAD_REACH = 25;
  private static final int LONGEST_LABEL = 60;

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
    if (block.shape == Shape.CODE || block.text.contains("://") || block.text.contains("www.")) {
      return false;
    }
    return block.linkShare() > 0.6
        && block.length - block.linkLength < 50
        && !(block.endsSentence() && block.linkShare() < 0.9 && block.length > 80);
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

  /** A heading, or a short line that serves as one, goes with what it heads. */
  private void dropEmptySections() {
    boolean filled = false;
    int weeded = root.end < blocks.size() ? 1 : 0;
    int levelBelow = 0;
    for (int i = root.end - 1; i >= root.first; i--) {
      Block block = blocks.get(i);
      if (!block.main) {
        weeded++;
      } else if (block.level > 0) {
        block.main = filled || weeded == 0 || levelBelow > block.level || block.prose() > 40;
        levelBelow = block.main ? block.level : levelBelow;
        filled = false;
        weeded = block.main ? 0 : weeded;
      } else if (isLabel(block) && headsLinks(i)) {
        block.main = false;
      } else {
        filled = true;
      }
    }
  }

  private static boolean isLabel(Block block) {
    return block.shape == Shape.PARAGRAPH && block.length < LONGEST_LABEL && !block.endsSentence();
  }

  private boolean headsLinks(int index) {
    return index + 2 < blocks.size()
        && blocks.subList(index + 1, index + 3).stream()
            .allMatch(block -> !block.main && block.linkShare() > 0.6);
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
              && (block.endsSentence() || block.length > 140)
              && !Notices.isNotice(block);
    }
  }
}
