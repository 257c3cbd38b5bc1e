package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Box;
import dev.citegate.extract.html.TextBlock;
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

  static void markAsFurniture(RatedBoxes boxes, int headline) {
    Map<RatedBox, List<RatedBox>> byParent = new HashMap<>();
    for (RatedBox rated : boxes.all) {
      if (rated.parent != null
          && !rated.furniture
          && !rated.box.holds(headline)
          && isTeaser(rated.box, boxes)) {
        byParent.computeIfAbsent(rated.parent, parent -> new ArrayList<>()).add(rated);
      }
    }
    for (List<RatedBox> siblings : byParent.values()) {
      if (siblings.size() > 1) {
        siblings.forEach(teaser -> teaser.furniture = true);
      }
    }
    for (RatedBox rated : boxes.all) {
      rated.furniture |= rated.parent != null && rated.parent.furniture;
    }
  }

  private static boolean isTeaser(Box box, RatedBoxes boxes) {
    if (box.blockCount() <= 1 || box.blockCount() > MOST_BLOCKS || box.length() > LONGEST) {
      return false;
    }
    boolean titled = false;
    int paragraphs = 0;
    for (TextBlock block : boxes.blocksIn(box)) {
      boolean link = block.isAllLink();
      titled |= link && block.length() > SHORTEST_TITLE && (block.level() > 0 || box.images() > 0);
      paragraphs += !link && block.length() > SHORTEST_PARAGRAPH ? 1 : 0;
    }
    return titled && paragraphs <= 1;
  }
}
