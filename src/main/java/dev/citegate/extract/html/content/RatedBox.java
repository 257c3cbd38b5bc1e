package dev.citegate.extract.html.content;

import dev.citegate.extract.html.Box;
import org.jspecify.annotations.Nullable;

/** A box, with what is known of its part in the page. */
final class RatedBox {
  final Box box;
  final @Nullable RatedBox parent;
  Role role;

  /** How much running text it holds. */
  int prose;

  /** What it holds as a candidate for the main content: running text, less links. */
  double worth;

  /** It is a comment or an overlay, or is inside one. */
  boolean foreign;

  /** It is page furniture, or is inside some. */
  boolean furniture;

  RatedBox(Box box, @Nullable RatedBox parent, Role role) {
    this.box = box;
    this.parent = parent;
    this.role = role;
  }
}
