package dev.citegate.extract.html;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A visible element, with the run of blocks inside it and what they add up to. */
final class Box {
  final Element element;
  final String tag;
  final @Nullable Box parent;
  final int depth;
  Role role;

  /** The blocks inside are those from {@code first} up to, but without, {@code end}. */
  int first;

  int end;

  /** The block that was being written when it opened. */
  int position;

  int length;
  int linkLength;

  int images;

  /** How much running text it holds. */
  int prose;

  /** How much of that is in boxes named as an article's text. */
  int bodyProse;

  /** What it holds as a candidate for the main content: running text, less links. */
  double worth;

  /** It is a comment or an overlay, or is inside one. */
  boolean foreign;

  /** It is page furniture, or is inside some. */
  boolean furniture;

  Box(Element element, @Nullable Box parent, Role role) {
    this.element = element;
    this.tag = element.normalName();
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.role = role;
  }

  boolean holds(int blockIndex) {
    return blockIndex >= first && blockIndex < end;
  }

  /** Whether it or an ancestor has this tag. The search stops short of {@code limit}, if given. */
  boolean isInside(String outerTag, @Nullable Box limit) {
    int floor = limit == null ? 0 : limit.depth;
    for (Box box = this; box != null && box.depth > floor; box = box.parent) {
      if (box.tag.equals(outerTag)) {
        return true;
      }
    }
    return false;
  }

  int blockCount() {
    return end - first;
  }
}
