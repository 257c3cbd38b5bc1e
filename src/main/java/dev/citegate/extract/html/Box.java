package dev.citegate.extract.html;

import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A visible element, with the run of blocks inside it and what they add up to. */
public final class Box {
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

  /** How much running text it holds. */
  int prose;

  /** What it holds as a candidate for the main content: running text, less links. */
  double worth;

  int images;

  /** How much of that is in boxes named as an article's text. */
  int bodyProse;

  /** It is a comment or an overlay, or is inside one. */
  boolean foreign;

  /** It is page furniture, or is inside some. */
  boolean excluded;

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

  /** Whether it is, or is inside, an element of this tag that is inside any {@code limit}. */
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
