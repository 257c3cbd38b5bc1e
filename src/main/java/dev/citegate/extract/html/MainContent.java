package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Shape;
import java.util.List;

/**
 * Marks the blocks that are the page's own text. It sets furniture aside, finds the box that holds
 * the most running text and the least else, and then weeds that box.
 */
public final class MainContent {
  /** A box gives way to one inside it that holds this much of its worth. */
  private static final double NEARLY_ALL = 0.85;

  private MainContent() {}

  /** {@code headline} is the index of the block that shows the title, or -1. */
  public static void mark(Layout layout, int headline) {
    Furniture.mark(layout, headline);
    Teasers.markAsFurniture(layout, headline);
    weigh(layout, headline);
    Box root = root(layout);
    new Weeding(layout.blocks, root, headline).run();
    Particulars.add(layout.blocks, root, headline);
    if (layout.blocks.stream().noneMatch(Block::main)) {
      boolean allFurniture = layout.blocks.stream().allMatch(Block::furniture);
      layout.blocks.forEach(
          block -> block.main = allFurniture ? !block.foreign() : !block.furniture());
    }
  }

  /** For a document that has no furniture. */
  public static void markAll(Layout layout) {
    layout.blocks.forEach(block -> block.main = true);
  }

  private static void weigh(Layout layout, int headline) {
    List<Block> blocks = layout.blocks;
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      double worth = worth(block);
      block.box.worth += i < headline && worth > 0 ? worth * 0.3 : worth;
    }
    for (Box box : layout.boxes.reversed()) {
      if (box.parent != null) {
        box.parent.worth += box.worth;
      }
    }
  }

  private static double worth(Block block) {
    if (block.furniture()) {
      return -0.1 * Math.min(block.length, 100);
    }
    if (block.shape == Shape.ROW || block.shape == Shape.CODE) {
      return 0.7 * (block.length - block.linkLength);
    }
    if (block.linkShare() > 0.6) {
      return -0.4 * Math.min(block.length, 100);
    }
    return block.prose() + 0.15 * Math.min(block.length - block.linkLength, 40);
  }

  private static Box root(Layout layout) {
    Box best = layout.boxes.getFirst();
    for (Box box : layout.boxes) {
      if (box.worth > best.worth && !box.furniture) {
        best = box;
      }
    }
    Box root = best;
    for (Box box : layout.boxes) {
      double enough = box.role == Role.BODY ? 0.6 : NEARLY_ALL;
      if (box.first >= root.first
          && box.end <= root.end
          && box.depth > root.depth
          && box.blockCount() > 1
          && isSection(box)
          && !box.furniture
          && box.worth >= enough * best.worth) {
        root = box;
      }
    }
    while (root.parent != null
        && (!isSection(root) || (root.blockCount() == 1 && root.role != Role.BODY))) {
      root = root.parent;
    }
    return root;
  }

  /** A list, table or quotation is part of a text, however much of it that is. */
  private static boolean isSection(Box box) {
    return switch (box.tag) {
      case "p", "ul", "ol", "dl", "li", "dd", "table", "tbody", "tr", "blockquote", "pre" -> false;
      default -> true;
    };
  }
}
