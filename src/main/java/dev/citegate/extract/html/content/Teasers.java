package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Block;
import dev.citegate.extract.html.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds lists of other pages by their build: like boxes, each a linked title and a few lines. */
final class Teasers {
  private static final int LONGEST = 700;
  private static final int MOST_BLOCKS = 10;
  private static final int SHORTEST_TITLE = 18;
  private static final int SHORTEST_PARAGRAPH = 100;

  private Teasers() {}

  static void markAsFurniture(Regions regions, int headline) {
    Map<Region, List<Region>> byParent = new HashMap<>();
    for (Region region : regions.all) {
      if (region.parent != null
          && !region.furniture
          && !region.box.holds(headline)
          && isTeaser(region.box, regions)) {
        byParent.computeIfAbsent(region.parent, parent -> new ArrayList<>()).add(region);
      }
    }
    for (List<Region> siblings : byParent.values()) {
      if (siblings.size() > 1) {
        siblings.forEach(teaser -> teaser.furniture = true);
      }
    }
    for (Region region : regions.all) {
      region.furniture |= region.parent != null && region.parent.furniture;
    }
  }

  private static boolean isTeaser(Box box, Regions regions) {
    if (box.blockCount() <= 1 || box.blockCount() > MOST_BLOCKS || box.length() > LONGEST) {
      return false;
    }
    boolean titled = false;
    int paragraphs = 0;
    for (Block block : regions.blocksIn(box)) {
      boolean link = block.isAllLink();
      titled |= link && block.length() > SHORTEST_TITLE && (block.level() > 0 || box.images() > 0);
      paragraphs += !link && block.length() > SHORTEST_PARAGRAPH ? 1 : 0;
    }
    return titled && paragraphs <= 1;
  }
}
