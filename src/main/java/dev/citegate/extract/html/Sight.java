package dev.citegate.extract.html;

import java.util.Collection;

/** What becomes of an element and all that it holds. */
enum Sight {
  SHOWN,
  /** Not laid out at all, so a browser's search runs on across it. */
  REMOVED,
  /** Laid out, but unseen, struck out or not text. */
  OMITTED;

  /** Given the CSS properties that hide the element. */
  static Sight hiddenBy(Collection<String> properties) {
    if (properties.isEmpty()) {
      return SHOWN;
    }
    return properties.contains("display") ? REMOVED : OMITTED;
  }
}
