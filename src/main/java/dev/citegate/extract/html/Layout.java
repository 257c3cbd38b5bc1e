package dev.citegate.extract.html;

import dev.citegate.work.Deadline;
import java.util.List;
import org.jsoup.nodes.Document;
import org.jsoup.select.NodeTraversor;

/** A page's visible text as blocks, and the boxes around them, both in reading order. */
public final class Layout {
  final List<Block> blocks;

  /** The first is the body, and each comes before those inside it. */
  final List<Box> boxes;

  private Layout(List<Block> blocks, List<Box> boxes) {
    this.blocks = blocks;
    this.boxes = boxes;
    measure();
  }

  /** Without {@code scripting}, the page is laid out as a browser with JavaScript off would. */
  public static Layout of(Document page, boolean scripting, Deadline deadline) {
    Typesetter typesetter = new Typesetter(page.body(), new Visibility(scripting), deadline);
    NodeTraversor.filter(typesetter, page.body());
    return new Layout(typesetter.blocks, typesetter.boxes);
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** How much text is visible, in characters of the Latin script. */
  public int length() {
    return boxes.getFirst().length;
  }

  private void measure() {
    for (Box box : boxes) {
      box.first = blocks.size();
      box.end = 0;
    }
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      block.box.first = Math.min(block.box.first, i);
      block.box.end = i + 1;
      block.box.length += block.length;
      block.box.linkLength += block.linkLength;
    }
    for (Box box : boxes.reversed()) {
      Box parent = box.parent;
      if (parent != null) {
        parent.first = Math.min(parent.first, box.first);
        parent.end = Math.max(parent.end, box.end);
        parent.length += box.length;
        parent.linkLength += box.linkLength;
        parent.images += box.images;
      }
    }
  }
}
