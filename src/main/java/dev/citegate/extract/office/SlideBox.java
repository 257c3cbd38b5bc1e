package dev.citegate.extract.office;

import dev.citegate.extract.office.archive.XmlElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A shape with text on a slide. A file lists shapes in any order, so only their places show which
 * short line heads which box.
 */
final class SlideBox {
  /** Where a shape is on its slide. One whose place is not known has no width. */
  record Area(double left, double top, double width, double height) {
    static Area of(XmlElement frame, String offset, String extent) {
      return new Area(
          frame.child(offset).number("x", 0),
          frame.child(offset).number("y", 0),
          frame.child(extent).number("cx", 0),
          frame.child(extent).number("cy", 0));
    }

    /** Where it comes to be when a group's own space, {@code from}, is drawn at {@code to}. */
    Area mapped(Area from, Area to) {
      if (from.width <= 0 || from.height <= 0) {
        return this;
      }
      double across = to.width / from.width;
      double down = to.height / from.height;
      return new Area(
          to.left + (left - from.left) * across,
          to.top + (top - from.top) * down,
          width * across,
          height * down);
    }

    boolean mayOverlap(Area other) {
      return width == 0
          || other.width == 0
          || (left < other.left + other.width
              && other.left < left + width
              && top < other.top + other.height
              && other.top < top + height);
    }

    boolean sharesColumn(Area other) {
      return overlapsByHalf(left, width, other.left, other.width);
    }

    boolean isBeside(Area other) {
      return overlapsByHalf(top, height, other.top, other.height) && !sharesColumn(other);
    }

    private static boolean overlapsByHalf(
        double start, double size, double other, double otherSize) {
      double overlap = Math.min(start + size, other + otherSize) - Math.max(start, other);
      return overlap > Math.min(size, otherSize) / 2;
    }
  }

  /** How its text is set. */
  record Lettering(int size, boolean bold) {
    boolean outranks(Lettering other) {
      return size > other.size || (bold && !other.bold);
    }
  }

  private static final int LONGEST_HEADING = 80;
  private static final int MOST_HEADINGS = 3;

  /** Each is compared with each. A slide with more is a drawing. */
  private static final int MOST_BOXES = 300;

  final XmlElement shape;
  final List<String> paragraphs;
  private final Area area;
  private final Lettering type;

  /** Its text, if that is short enough to head others; or else empty. */
  private final String label;

  /** The boxes that head it, outermost first. */
  private final List<SlideBox> heads = new ArrayList<>();

  /** Whether another label in the same type stands beside it, as over two columns. */
  private boolean paired;

  SlideBox(XmlElement shape, Area area, Lettering type, List<String> paragraphs) {
    this.shape = shape;
    this.paragraphs = paragraphs;
    this.area = area;
    this.type = type;
    String text = String.join(" ", paragraphs);
    boolean brief =
        paragraphs.size() <= 2 && text.length() <= LONGEST_HEADING && !text.endsWith(".");
    label = brief ? text : "";
  }

  /**
   * Visits each box with its headings: in the file's order, but with a heading's boxes after it.
   */
  static void inOrder(List<SlideBox> boxes, BiConsumer<SlideBox, List<String>> visitor) {
    if (boxes.size() > MOST_BOXES) {
      boxes.forEach(box -> visitor.accept(box, List.of()));
      return;
    }
    boxes.stream()
        .sorted(Comparator.comparingDouble(box -> box.area.top()))
        .forEachOrdered(box -> box.place(boxes));
    for (SlideBox box : boxes) {
      if (box.heads.isEmpty() && boxes.stream().noneMatch(other -> other.heads.contains(box))) {
        box.placeInRow(boxes);
      }
    }
    visitUnder(null, boxes, visitor);
  }

  private static void visitUnder(
      @Nullable SlideBox head, List<SlideBox> boxes, BiConsumer<SlideBox, List<String>> visitor) {
    for (SlideBox box : boxes) {
      if (box.heads.isEmpty() ? head == null : box.heads.getLast().equals(head)) {
        visitor.accept(box, box.heads.stream().map(above -> above.label).toList());
        visitUnder(box, boxes, visitor);
      }
    }
  }

  /** Those above it are already placed. */
  private void place(List<SlideBox> boxes) {
    paired =
        boxes.stream()
            .anyMatch(
                other ->
                    !other.label.isEmpty() && other.type.equals(type) && other.area.isBeside(area));
    SlideBox above = nearestAbove(boxes);
    if (above == null) {
      return;
    }
    boolean headed = above.canHead(this);
    for (SlideBox head : above.heads) {
      // A heading that looks like its text reaches one box down; any other, to the next like it.
      if (head.type.equals(above.type) || (!headed && !label.isEmpty() && head.type.equals(type))) {
        break;
      }
      heads.add(head);
    }
    if (headed && heads.size() < MOST_HEADINGS) {
      heads.add(above);
    }
  }

  /** With nothing above it, a box belongs to a label of its own height that opens its row. */
  private void placeInRow(List<SlideBox> boxes) {
    boxes.stream()
        .filter(other -> other.area.isBeside(area) && other.area.left() < area.left())
        .min(Comparator.comparingDouble(other -> other.area.left()))
        .filter(first -> !first.label.isEmpty() && first.type.outranks(type))
        .filter(first -> area.height() < 2 * first.area.height())
        .ifPresent(
            first -> {
              heads.addAll(first.heads);
              heads.add(first);
            });
  }

  private boolean canHead(SlideBox below) {
    boolean inColumn = !heads.isEmpty() && heads.getLast().paired;
    return !label.isEmpty() && (type.outranks(below.type) || (paired && !inColumn));
  }

  /** Null if there is none, or if it spans the columns of several. */
  private @Nullable SlideBox nearestAbove(List<SlideBox> boxes) {
    List<SlideBox> above =
        boxes.stream()
            .filter(other -> other.area.sharesColumn(area))
            .filter(
                other ->
                    other.area.top() + Math.min(other.area.height(), area.height()) / 2
                        < area.top())
            .sorted(Comparator.comparingDouble(other -> -other.area.top()))
            .toList();
    return above.isEmpty()
            || above.stream().anyMatch(other -> other.area.isBeside(above.getFirst().area))
        ? null
        : above.getFirst();
  }
}
