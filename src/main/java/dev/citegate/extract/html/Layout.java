package dev.citegate.extract.html;

import dev.citegate.extract.html.css.PageStyles;
import dev.citegate.work.Deadline;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.NodeTraversor;

/** A page's visible text as blocks, and the boxes around them, both in reading order. */
public final class Layout {
  private final List<TextBlock> blocks;

  private final List<Box> boxes;

  private final List<Frame> frames;

  private Layout(BlockBuilder builder) {
    blocks = builder.blocks;
    boxes = builder.boxes;
    frames = builder.frames;
    measure();
  }

  public static Layout of(Document page, PageStyles styles, Deadline deadline) {
    return build(page, styles, true, deadline);
  }

  /** For HTML that another format carries or renders to. */
  public static Layout of(Document snippet, Deadline deadline) {
    return of(snippet, PageStyles.ofSnippet(snippet, deadline), deadline);
  }

  /** As a browser with JavaScript off shows the page. */
  public static Layout withoutScripts(Document page, PageStyles styles, Deadline deadline) {
    return build(page, styles, false, deadline);
  }

  private static Layout build(
      Document page, PageStyles styles, boolean scripting, Deadline deadline) {
    BlockBuilder builder = new BlockBuilder(page, styles, scripting, deadline);
    NodeTraversor.filter(builder, page.body());
    Layout layout = new Layout(builder);
    if (!styles.allSheetsRead()) {
      UnreadSheets.markDoubtful(layout.boxes, layout.blocks, styles);
    }
    return layout;
  }

  public List<TextBlock> blocks() {
    return blocks;
  }

  /** The first is the body, and each comes before those inside it. */
  public List<Box> boxes() {
    return boxes;
  }

  public List<Frame> frames() {
    return frames;
  }

  /** How much text is visible, in characters of the Latin script. */
  public int length() {
    return boxes.getFirst().length;
  }

  /** For each of the elements, in order, the index of the block that it is in or just before. */
  public Map<Element, Integer> positions(List<Element> elements) {
    Map<Element, Integer> positions = new LinkedHashMap<>();
    if (elements.isEmpty()) {
      return positions;
    }
    Map<Element, Box> byElement = new HashMap<>();
    boxes.forEach(box -> byElement.put(box.element, box));
    for (Element element : elements) {
      Element around = element;
      while (around != null && !byElement.containsKey(around)) {
        around = around.parent();
      }
      Box box = byElement.get(around);
      if (box != null) {
        positions.put(element, box.position);
      }
    }
    return positions;
  }

  private void measure() {
    for (Box box : boxes) {
      box.first = blocks.size();
      box.end = 0;
    }
    for (int i = 0; i < blocks.size(); i++) {
      TextBlock block = blocks.get(i);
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
    // Joining cells into rows renumbered the blocks.
    for (Box box : boxes) {
      if (box.parent != null) {
        int last = Math.max(box.parent.position, box.parent.end - 1);
        box.position = box.length > 0 ? box.first : Math.min(box.position, last);
      }
    }
  }
}
