package dev.citegate.extract.html.css;

/** What becomes of an element and all that it holds. */
public enum Visibility {
  SHOWN,
  /** Not laid out at all, so a browser's search runs on across it. */
  REMOVED,
  /** Laid out, but unseen, struck out or not text. */
  OMITTED
}
