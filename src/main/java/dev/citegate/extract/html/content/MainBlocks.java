package dev.citegate.extract.html.content;

import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.TextBlock;
import java.util.List;

/** Chooses the main blocks in and just above the box that holds the main content. */
final class MainBlocks {
  private static final double LINKED_ROW_SHARE = 0.95;

  /** This many characters outside its links make a line more than a link. */
  private static final int ENOUGH_UNLINKED = 50;

  /**
   * How many blocks may stand between the headline and the main box, for a lead to be among them.
   */
  private static final int LEAD_REACH = 25;

  private static final double LEAD_LINK_SHARE = 0.3;
  private static final int SHORTEST_LEAD = 100;

  private final List<TextBlock> blocks;
  private final Box root;

  private final int headline;

  MainBlocks(List<TextBlock> blocks, Box root, int headline) {
    this.blocks = blocks;
    this.root = root;

    this.headline = headline;
  }

  void mark() {
    for (int i = root.first(); i < root.end(); i++) {
      TextBlock block = blocks.get(i);
      block.setMain(!block.furniture() && !isLink(i) && !StockLines.isStockLine(block));
    }

    dropEmptySections();
    addLead();
    if (headline >= 0) {
      blocks.get(headline).setMain(true);
    }
  }

  private boolean isLink(int index) {
    TextBlock block = blocks.get(index);
    if (block.kind() == Kind.TABLE_ROW) {
      return block.linkShare() > LINKED_ROW_SHARE;
    }
    if (block.kind() == Kind.CODE
        || block.text().contains("://")
        || block.text().contains("www.")) {
      return false;
    }
    return block.isMostlyLink() && block.length() - block.linkLength() < ENOUGH_UNLINKED;
  }

  /** A heading goes with what it heads. */
  private void dropEmptySections() {
    boolean filled = false;
    int dropped = root.end() < blocks.size() ? 1 : 0;
    int levelBelow = 0;
    for (int i = root.end() - 1; i >= root.first(); i--) {
      TextBlock block = blocks.get(i);
      if (!block.main()) {
        dropped++;
      } else if (block.level() > 0) {
        block.setMain(filled || dropped == 0 || levelBelow > block.level());
        levelBelow = block.main() ? block.level() : levelBelow;
        filled = false;
        dropped = block.main() ? 0 : dropped;

      } else {
        filled = true;
      }
    }
  }

  private void addLead() {
    if (headline < 0 || headline >= root.first() || root.first() - headline > LEAD_REACH) {
      return;
    }
    for (TextBlock block : blocks.subList(headline + 1, root.first())) {
      block.setMain(
          !block.furniture()
              && block.linkShare() < LEAD_LINK_SHARE
              && block.length() > SHORTEST_LEAD
              && !StockLines.isStockLine(block));
    }
  }
}
