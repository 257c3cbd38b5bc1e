package dev.citegate.extract.html;

import dev.citegate.extract.html.css.PageStyles;
import dev.citegate.extract.html.css.Placement;
import dev.citegate.extract.html.css.Placement.Flow;
import java.util.Objects;

/** Tells whether a page's styles set apart two pieces of text that touch in its markup. */
final class StyledGaps {
  /** Single digits with less room between them are the tiles of one counter. */
  private static final int LEAST_PIXELS_BETWEEN_NUMBERS = 8;

  /** Some text, and the box that holds it. */
  record Piece(String text, Box box) {
    /** It has at most one letter or digit. */
    private boolean isSingle() {
      return text.chars().filter(Character::isLetterOrDigit).limit(2).count() < 2;
    }
  }

  /** What the boxes around one piece come to, from the inside up to one that holds both pieces. */
  private static final class Side {
    private Box box;
    private Flow flow = Flow.INLINE;
    private boolean holdsBlock;
    private double room;

    private Side(Box box) {
      this.box = box;
    }
  }

  private StyledGaps() {}

  /**
   * {@code before} is the last character of {@code previous}. Working out a style is slow, so it is
   * done only where the two would run together.
   */
  static boolean separate(Piece previous, char before, Piece next, PageStyles styles) {
    char first = next.text().isEmpty() ? ' ' : next.text().charAt(0);
    boolean currency = Character.getType(first) == Character.CURRENCY_SYMBOL;
    if (!(Character.isLetterOrDigit(first) || currency) || previous.box().equals(next.box())) {
      return false;
    }
    Side left = new Side(previous.box());
    Side right = new Side(next.box());
    while (!left.box.equals(right.box)) {
      boolean onLeft = left.box.depth >= right.box.depth;
      climb(onLeft ? left : right, onLeft, styles);
    }
    Placement shared = styles.placementOf(left.box.element);
    double room = left.room + right.room;
    if (shared.arrangesChildren()) {
      room += shared.gap();
    } else if (left.flow == Flow.BLOCK || right.flow == Flow.BLOCK) {
      return true;
    } else if (!left.holdsBlock && !right.holdsBlock) {
      return false;
    } else if (left.flow == Flow.FLOAT && right.flow == Flow.INLINE && previous.isSingle()) {
      // A drop capital, whatever its margin.
      return false;
    } else {
      room += Placement.SOME_ROOM;
    }
    // The boxes stand side by side, as a price's sign, a counter's digits and a word's letters may.
    boolean digits = Character.isDigit(before) && Character.isDigit(first);
    if (previous.isSingle() && next.isSingle()) {
      return digits && room >= LEAST_PIXELS_BETWEEN_NUMBERS;
    }
    if (!Character.isLetterOrDigit(before)) {
      return room > 0 && !previous.isSingle() && (before == ':' || !Character.isDigit(first));
    }
    return digits || currency || room > 0;
  }

  private static void climb(Side side, boolean onLeft, PageStyles styles) {
    Placement placement = styles.placementOf(side.box.element);
    side.flow = placement.flow() == Flow.INLINE ? side.flow : placement.flow();
    side.holdsBlock |= placement.flow() == Flow.BLOCK || placement.flow() == Flow.FLOAT;
    side.room += onLeft ? placement.roomAfter() : placement.roomBefore();
    side.box = Objects.requireNonNull(side.box.parent);
  }
}
