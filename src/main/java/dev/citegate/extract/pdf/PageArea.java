package dev.citegate.extract.pdf;

import java.awt.geom.Rectangle2D;
import java.util.BitSet;

/**
 * A part of a page, kept as the squares of a coarse grid, so that any number of shapes fit in it.
 */
final class PageArea {
  /** On the usual paper, a square is about the size of a letter. */
  private static final int SQUARES_A_SIDE = 128;

  private final Rectangle2D paper;
  private final BitSet squares = new BitSet();

  PageArea(Rectangle2D paper) {
    this.paper = paper;
  }

  void add(Rectangle2D box) {
    for (int row = row(box.getMinY()); !box.isEmpty() && row <= row(box.getMaxY()); row++) {
      squares.set(square(row, box.getMinX()), square(row, box.getMaxX()) + 1);
    }
  }

  boolean touches(Rectangle2D box) {
    for (int row = row(box.getMinY()); row <= row(box.getMaxY()); row++) {
      int next = squares.nextSetBit(square(row, box.getMinX()));
      if (next >= 0 && next <= square(row, box.getMaxX())) {
        return true;
      }
    }
    return false;
  }

  boolean coversMostOf(PageArea other) {
    return other.squares.stream().filter(squares::get).count() * 2 > other.squares.cardinality();
  }

  private int row(double y) {
    return place((y - paper.getMinY()) / paper.getHeight());
  }

  private int square(int row, double x) {
    return row * SQUARES_A_SIDE + place((x - paper.getMinX()) / paper.getWidth());
  }

  private static int place(double share) {
    return Math.clamp((long) (share * SQUARES_A_SIDE), 0, SQUARES_A_SIDE - 1);
  }
}
