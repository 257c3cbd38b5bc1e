package dev.citegate.extract.html;

import dev.citegate.extract.html.css.Tags;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** A visible element, with the run of blocks inside it and what they add up to. */
public final class Box {
  final Element element;
  final String tag;
  final @Nullable Box parent;
  final int depth;
  private final int index;
  private final boolean code;

  /** The blocks inside are those from {@code first} up to, but without, {@code end}. */
  int first;

  int end;

  /** The block that was being written when it opened. */
  int position;

  int length;
  int linkLength;

  int images;

  Box(Element element, @Nullable Box parent, int index) {
    this.element = element;
    this.tag = Tags.of(element);
    this.parent = parent;
    this.depth = parent == null ? 0 : parent.depth + 1;
    this.index = index;
    this.code = Tags.isCode(tag) || (parent != null && parent.code);
  }

  public Element element() {
    return element;
  }

  public String tag() {
    return tag;
  }

  public @Nullable Box parent() {
    return parent;
  }

  public int depth() {
    return depth;
  }

  /** Its place in {@link Layout#boxes}. */
  public int index() {
    return index;
  }

  /** It is program code, or is inside some. */
  public boolean isCode() {
    return code;
  }

  public int first() {
    return first;
  }

  public int end() {
    return end;
  }

  public int length() {
    return length;
  }

  public int linkLength() {
    return linkLength;
  }

  public int images() {
    return images;
  }

  public boolean holds(int blockIndex) {
    return blockIndex >= first && blockIndex < end;
  }

  /** Whether it or an ancestor has this tag. The search stops short of {@code limit}, if given. */
  public boolean isInside(String outerTag, @Nullable Box limit) {
    int floor = limit == null ? 0 : limit.depth;
    for (Box box = this; box != null && box.depth > floor; box = box.parent) {
      if (box.tag.equals(outerTag)) {
        return true;
      }
    }
    return false;
  }

  boolean isInside(Box outer) {
    Box box = this;
    while (box != null && box.depth > outer.depth) {
      box = box.parent;
    }
    return outer.equals(box);
  }

  public int blockCount() {
    return end - first;
  }
}
