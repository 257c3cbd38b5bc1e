package dev.citegate.draft;

/** How a sentence came by its sources. */
public enum CitedBy {
  /** A mark, link or span of its own. */
  MARK,
  /** A later mark in its paragraph, or one that leads into or follows its list or table. */
  PARAGRAPH,
  /** A list of sources for a text that has no marks. */
  SECTION
}
