package dev.citegate.extract.html;

import dev.citegate.extract.html.Block.Shape;
import java.util.List;

/** Marks the blocks that are the page's own text. */
public final class MainContent {
  private MainContent() {}

  public static void mark(Layout layout, int headline) {
    List<Block> blocks = layout.blocks;
    for (Block block : blocks) {
      block.box.prose += Math.max(0, block.length - 2 * block.linkLength - 30);
    }
    for (Box box : layout.boxes.reversed()) {
      if (box.parent != null) {
        box.parent.prose += box.prose;
      }
    }
    Box root = layout.boxes.getFirst();
    for (Box box : layout.boxes) {
      box.excluded =
          box.parent != null
              && (box.parent.excluded || (box.role.excludes() && box.prose * 2 <= root.prose));
    }
    for (Block block : blocks) {
      block.main = !block.box.excluded && (block.linkShare() < 0.6 || block.shape == Shape.ROW);
    }
    if (headline >= 0) {
      blocks.get(headline).main = true;
    }
  }
}
