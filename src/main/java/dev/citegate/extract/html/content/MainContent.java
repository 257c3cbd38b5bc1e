package dev.citegate.extract.html.content;

import dev.citegate.document.Passage.Kind;
import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.Layout;
import dev.citegate.extract.html.TextBlock;
import java.util.List;

/**
 * Marks the blocks that are the page's own text. It sets furniture aside, finds the box that holds
 * the most running text and the least else, and then picks that box's main blocks.
 */
public final class MainContent {
  /** A box gives way to one inside it that holds this much of its worth. */
  private static final double NEARLY_ALL = 0.85;

  /** Likewise, if the one inside is named as an article's text. */
  private static final double ENOUGH_IF_NAMED = 0.6;

  // What a character is worth, where one of running text is worth 1.
  private static final double ABOVE_HEADLINE_WEIGHT = 0.3;
  private static final double DATA_WEIGHT = 0.7;
  private static final double LABEL_WEIGHT = 0.15;
  private static final double FURNITURE_WEIGHT = -0.1;
  private static final double LINK_WEIGHT = -0.4;

  /** No more characters of one block count against a box. */
  private static final int LONGEST_PENALISED = 100;

  private MainContent() {}

  /** {@code headline} is the index of the block that shows the title, or -1. */
  public static void mark(Layout layout, int headline) {
    List<TextBlock> blocks = layout.blocks();
    RatedBoxes boxes = new RatedBoxes(layout);
    ReaderReviews.markBoxes(boxes, headline);
    Furniture.mark(boxes, headline);
    Teasers.markAsFurniture(boxes, headline);
    for (TextBlock block : blocks) {
      block.setSurroundings(boxes.of(block).furniture, boxes.of(block).foreign);
    }
    ReaderReviews.markSections(blocks, headline);
    layout.frames().forEach(frame -> frame.setFurniture(boxes.of(frame.around()).furniture));
    weigh(boxes, headline);
    RatedBox root = root(boxes);
    new MainBlocks(blocks, root.box, headline).mark();
    NamedValues.add(blocks, root.box, headline);
    if (blocks.stream().noneMatch(TextBlock::main)) {
      boolean allFurniture = blocks.stream().allMatch(TextBlock::furniture);
      blocks.forEach(block -> block.setMain(allFurniture ? !block.foreign() : !block.furniture()));
    }
  }

  /** For a document that has no furniture. */
  public static void markAll(Layout layout) {
    layout.blocks().forEach(block -> block.setMain(true));
  }

  private static void weigh(RatedBoxes boxes, int headline) {
    for (int i = 0; i < boxes.blocks.size(); i++) {
      TextBlock block = boxes.blocks.get(i);
      double worth = worth(block);
      boxes.of(block).worth += i < headline && worth > 0 ? worth * ABOVE_HEADLINE_WEIGHT : worth;
    }
    for (RatedBox rated : boxes.all.reversed()) {
      if (rated.parent != null) {
        rated.parent.worth += rated.worth;
      }
    }
  }

  private static double worth(TextBlock block) {
    int unlinked = block.length() - block.linkLength();
    if (block.furniture()) {
      return FURNITURE_WEIGHT * Math.min(block.length(), LONGEST_PENALISED);
    }
    if (block.kind() == Kind.TABLE_ROW || block.kind() == Kind.CODE) {
      return DATA_WEIGHT * unlinked;
    }
    if (block.isMostlyLink()) {
      return LINK_WEIGHT * Math.min(block.length(), LONGEST_PENALISED);
    }
    return block.prose() + LABEL_WEIGHT * Math.min(unlinked, TextBlock.LONGEST_LABEL);
  }

  private static RatedBox root(RatedBoxes boxes) {
    RatedBox best = boxes.all.getFirst();
    for (RatedBox rated : boxes.all) {
      if (rated.worth > best.worth && !rated.furniture) {
        best = rated;
      }
    }
    RatedBox root = best;
    for (RatedBox rated : boxes.all) {
      Box box = rated.box;
      double enough = rated.role == Role.BODY ? ENOUGH_IF_NAMED : NEARLY_ALL;
      if (box.first() >= root.box.first()
          && box.end() <= root.box.end()
          && box.depth() > root.box.depth()
          && box.blockCount() > 1
          && isSection(box)
          && !rated.furniture
          && rated.worth >= enough * best.worth) {
        root = rated;
      }
    }
    while (root.parent != null
        && (!isSection(root.box) || (root.box.blockCount() == 1 && root.role != Role.BODY))) {
      root = root.parent;
    }
    return root;
  }

  /** A list, table or quotation is part of a text, however much of it that is. */
  private static boolean isSection(Box box) {
    return switch (box.tag()) {
      case "p", "ul", "ol", "dl", "li", "dd", "table", "tbody", "tr", "blockquote", "pre" -> false;
      default -> true;
    };
  }
}
