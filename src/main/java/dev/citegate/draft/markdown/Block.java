package dev.citegate.draft.markdown;

import java.util.List;

/**
 * A paragraph, heading or row.
 *
 * @param links its inline links to the web
 * @param cells those of a row
 */
public record Block(
    Kind kind, int start, int end, Place place, List<Mark> links, List<Range> cells) {
  /** A {@code LIST_ITEM} is the paragraph that opens one. */
  public enum Kind {
    PARAGRAPH,
    LIST_ITEM,
    HEADING,
    HEADER_ROW,
    ROW
  }

  /** Offsets as Java counts them. */
  public record Range(int start, int end) {}

  /**
   * Where a block stands among the others.
   *
   * @param item where its list item starts, or else where it does itself
   * @param container where its table or outermost list starts, or else -1
   * @param depth how many lists it is in; for a heading, its level
   */
  public record Place(int item, int container, int depth) {
    public boolean isContained() {
      return container >= 0;
    }
  }
}
