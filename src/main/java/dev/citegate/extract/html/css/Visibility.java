package dev.citegate.extract.html.css;

import java.util.Collection;

/** What becomes of an element and all that it holds. */
public enum Visibility {
  SHOWN,
  /** Not laid out at all, so a browser's search runs on across it. */
  REMOVED,
  /** Laid out, but unseen, struck out or not text. */
  OMITTED;

  /** Given the CSS properties that hide the element. */
  static Visibility hiddenBy(Collection<String> properties) {
    if (properties.isEmpty()) {
      return SHOWN;
    }
    return properties.contains("display") ? REMOVED : OMITTED;
  }
}
