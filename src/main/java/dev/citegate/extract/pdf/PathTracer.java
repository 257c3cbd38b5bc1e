package dev.citegate.extract.pdf;

import dev.citegate.extract.pdf.text.Segment;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.util.Matrix;

/** Follows one page's paths, and keeps the thin straight lines: table rules and strike-outs. */
final class PathTracer {
  static final float THICKEST_LINE_POINTS = 3;

  /** A page with more is a map or a chart. */
  private static final int MOST_POINTS = 100_000;

  private final List<Segment> lines = new ArrayList<>();
  private final List<List<Point2D.Float>> outlines = new ArrayList<>();
  private int points;

  List<Segment> lines() {
    return lines;
  }

  /** Call before the {@code ink} follows the same instruction. */
  void follow(String operator, List<COSBase> operands, PDGraphicsState state, InkTracker ink) {
    Matrix matrix = state.getCurrentTransformationMatrix();
    switch (operator) {
      // Only the end of a curve is kept: a rounded corner is not a rule.
      case "m", "c", "v", "y" -> start(last(operands, 2), last(operands, 1), matrix);
      case "l" -> extend(last(operands, 2), last(operands, 1), matrix);
      case "re" -> rectangle(operands, matrix);
      case "h" -> close();
      case "S" -> stroke(state, ink);
      case "s", "B", "B*", "b", "b*" -> {
        close();
        stroke(state, ink);
      }
      case "f", "F", "f*" -> fill(state);
      case "n" -> outlines.clear();
      default -> {}
    }
  }

  private void start(float x, float y, Matrix matrix) {
    if (points < MOST_POINTS) {
      outlines.add(new ArrayList<>());
      extend(x, y, matrix);
    }
  }

  private void extend(float x, float y, Matrix matrix) {
    if (!outlines.isEmpty() && points++ <= MOST_POINTS) {
      outlines.getLast().add(matrix.transformPoint(x, y));
    }
  }

  private void close() {
    if (!outlines.isEmpty() && outlines.getLast().size() > 2 && points++ <= MOST_POINTS) {
      outlines.getLast().add(outlines.getLast().getFirst());
    }
  }

  private void rectangle(List<COSBase> operands, Matrix matrix) {
    float x = last(operands, 4);
    float y = last(operands, 3);
    float right = x + last(operands, 2);
    float top = y + last(operands, 1);
    start(x, y, matrix);
    extend(right, y, matrix);
    extend(right, top, matrix);
    extend(x, top, matrix);
    close();
  }

  /** In points on the page. */
  static float lineWidth(PDGraphicsState state) {
    return state.getLineWidth()
        * Math.abs(state.getCurrentTransformationMatrix().getScalingFactorY());
  }

  private void stroke(PDGraphicsState state, InkTracker ink) {
    if (lineWidth(state) <= THICKEST_LINE_POINTS && ink.showsStroke(state)) {
      for (List<Point2D.Float> outline : outlines) {
        for (int i = 1; i < outline.size(); i++) {
          Point2D.Float from = outline.get(i - 1);
          lines.add(new Segment(from.x, from.y, outline.get(i).x, outline.get(i).y));
        }
      }
    }
    outlines.clear();
  }

  private void fill(PDGraphicsState state) {
    if (!InkTracker.isWhite(state)) {
      outlines.stream().filter(outline -> outline.size() > 3).forEach(this::keepIfThin);
    }
    outlines.clear();
  }

  private void keepIfThin(List<Point2D.Float> outline) {
    var xs = outline.stream().mapToDouble(Point2D::getX).summaryStatistics();
    var ys = outline.stream().mapToDouble(Point2D::getY).summaryStatistics();
    float width = (float) (xs.getMax() - xs.getMin());
    float height = (float) (ys.getMax() - ys.getMin());
    float x = (float) xs.getMin();
    float y = (float) ys.getMin();
    if (Math.min(width, height) <= THICKEST_LINE_POINTS) {
      lines.add(
          width > height
              ? new Segment(x, y + height / 2, x + width, y + height / 2)
              : new Segment(x + width / 2, y, x + width / 2, y + height));
    }
  }

  private static float last(List<COSBase> operands, int fromEnd) {
    return operands.size() >= fromEnd
            && operands.get(operands.size() - fromEnd) instanceof COSNumber number
        ? number.floatValue()
        : 0;
  }
}
