package dev.citegate.extract.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds lists of other pages by their build: like boxes, each a linked title and a few lines. */
final class Teasers {
  private static final int LONGEST = 700;
  private static final int MOST_BLOCKS = 10;

  private Teasers() {}

  static void markAsFurniture(Layout layout, int headline) {
    Map<Box, List<Box>> byParent = new HashMap<>();
    for (Box box : layout.boxes) {
      if (box.parent != null && !box.furniture && !box.holds(headline) && isTeaser(box, layout)) {
        byParent.computeIfAbsent(box.parent, parent -> new ArrayList<>()).add(box);
      }
    }
    for (List<Box> siblings : byParent.values()) {
      if (siblings.size() >= 2) {
        siblings.forEach(teaser -> teaser.furniture = true);
      }
    }
    for (Box box : layout.boxes) {
      box.furniture |= box.parent != null && box.parent.furniture;
    }
  }

  private static boolean isTeaser(Box box, Layout layout) {
    if (box.blockCount() < 2 || box.blockCount() > MOST_BLOCKS || box.length > LONGEST) {
      return false;
    }
    boolean titled = false;
    int paragraphs = 0;
    for (Block block : layout.blocks.subList(box.first, box.end)) {
      boolean link = block.linkShare() > 0.9;
      titled |= link && block.length > 18 && (block.level > 0 || box.images > 0);
      paragraphs += !link && block.length > 100 ? 1 : 0;
    }
    return titled && paragraphs <= 1;
  }
}
