package dev.citegate.extract.pdf;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.PDTextState;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/**
 * Follows one page's drawing far enough to tell text that is white on blank paper, or is clipped
 * away. Colours are kept as white or not, which spares loading colour profiles, and each shape as
 * the box around it.
 */
final class InkTracker {
  /** Paint that is no more opaque than this cannot be read. */
  private static final double FAINTEST_ALPHA = 0.05;

  /**
   * How far each part of a colour may be from white, on a scale of 0 to 1, and still look white.
   */
  private static final double WHITE_TOLERANCE = 0.02;

  private static final PDColor WHITE = new PDColor(new float[] {1}, PDDeviceGray.INSTANCE);
  private static final PDColor DARK = new PDColor(new float[] {0}, PDDeviceGray.INSTANCE);

  /** The box that drawing is confined to, and those that were saved before it. */
  static final class Clip {
    private final Deque<Rectangle2D> saved = new ArrayDeque<>();
    private Rectangle2D box;

    private Clip(Rectangle2D box) {
      this.box = box;
    }
  }

  /** All but its place that decides whether a glyph can be seen. */
  record Pen(Rectangle2D clip, boolean opaque, boolean coloured) {}

  private final Rectangle2D paper;
  private final PageArea painted;
  private Clip clip;
  private @Nullable Rectangle2D path;
  private boolean pathClips;
  private boolean pictured;

  InkTracker(Rectangle2D paper) {
    this.paper = paper;
    painted = new PageArea(paper);
    clip = new Clip(paper);
  }

  /** On a {@code hidden} layer, instructions change the state but paint nothing. */
  void follow(String operator, List<COSBase> operands, PDGraphicsState state, boolean hidden) {
    Matrix matrix = state.getCurrentTransformationMatrix();
    switch (operator) {
      case "g", "rg", "k", "cs", "sc", "scn" ->
          state.setNonStrokingColor(colour(operator, operands));
      case "G", "RG", "K", "CS", "SC", "SCN" -> state.setStrokingColor(colour(operator, operands));
      case "q" -> clip.saved.push(clip.box);
      case "Q" -> clip.box = clip.saved.isEmpty() ? clip.box : clip.saved.pop();
      case "m", "l", "c", "v", "y" -> {
        for (int i = 1; i < operands.size(); i += 2) {
          extendPath(matrix.transformPoint(number(operands, i - 1), number(operands, i)));
        }
      }
      case "re" -> {
        Rectangle2D box =
            box(
                matrix,
                number(operands, 0),
                number(operands, 1),
                number(operands, 2),
                number(operands, 3));
        path = path == null ? box : path.createUnion(box);
      }
      case "W", "W*" -> pathClips = true;
      case "f", "F", "f*", "B", "B*", "b", "b*", "S", "s", "n" ->
          endPath(hidden ? "n" : operator, state);
      case "sh" -> paint(clip.box, !hidden);
      case "Do", "BI" -> {
        pictured = true;
        paint(box(matrix, 0, 0, 1, 1), !hidden);
      }
      default -> {}
    }
  }

  /** What text would now be drawn with. */
  Pen pen(PDGraphicsState state) {
    var mode = state.getTextState().getRenderingMode();
    boolean fills = mode.isFill() && state.getNonStrokeAlphaConstant() > FAINTEST_ALPHA;
    boolean strokes = mode.isStroke() && state.getAlphaConstant() > FAINTEST_ALPHA;
    return new Pen(
        clip.box,
        fills || strokes,
        (fills && !isWhite(state)) || (strokes && !WHITE.equals(state.getStrokingColor())));
  }

  /** Whether a glyph that takes up this box can be seen. */
  boolean shows(Rectangle2D glyph, Pen pen) {
    return pen.opaque()
        && pen.clip().intersects(glyph)
        && (pen.coloured() || painted.touches(glyph));
  }

  /** Whether the path so far would be seen if it were stroked. */
  boolean showsStroke(PDGraphicsState state) {
    return path != null
        && state.getAlphaConstant() > FAINTEST_ALPHA
        && (!WHITE.equals(state.getStrokingColor()) || painted.touches(path));
  }

  /** Confines a form's drawing to its box. Returns what {@link #leaveForm} needs. */
  Clip enterForm(@Nullable Rectangle2D box) {
    Clip outer = clip;
    clip = new Clip(box == null ? outer.box : outer.box.createIntersection(box));
    return outer;
  }

  void leaveForm(Clip outer) {
    clip = outer;
  }

  /** An annotation is drawn afresh, whatever state the page's drawing was left in. */
  void reset(PDGraphicsState state) {
    clip = new Clip(paper);
    state.setNonStrokingColor(DARK);
    state.setNonStrokeAlphaConstant(1);
    state.setTextState(new PDTextState());
  }

  /** The page draws an image or a form. */
  boolean pictured() {
    return pictured;
  }

  PageArea painted() {
    return painted;
  }

  static boolean isWhite(PDGraphicsState state) {
    return WHITE.equals(state.getNonStrokingColor());
  }

  /** The box on the page around a rectangle that is drawn under the matrix. */
  static Rectangle2D box(Matrix matrix, float x, float y, float width, float height) {
    Point2D corner = matrix.transformPoint(x, y);
    Rectangle2D box = new Rectangle2D.Double(corner.getX(), corner.getY(), 0, 0);
    box.add(matrix.transformPoint(x + width, y));
    box.add(matrix.transformPoint(x, y + height));
    box.add(matrix.transformPoint(x + width, y + height));
    return box;
  }

  private void extendPath(Point2D point) {
    path = path == null ? new Rectangle2D.Double(point.getX(), point.getY(), 0, 0) : path;
    path.add(point);
  }

  private void endPath(String operator, PDGraphicsState state) {
    if (path != null) {
      if ("fFBb".indexOf(operator.charAt(0)) >= 0) {
        paint(path, !isWhite(state) && state.getNonStrokeAlphaConstant() > FAINTEST_ALPHA);
      }
      if ("SsBb".indexOf(operator.charAt(0)) >= 0) {
        // A wide line is a band that text may stand on. A thin one is a frame around blank paper.
        float width = PathTracer.lineWidth(state);
        paint(
            new Rectangle2D.Double(
                path.getX() - width / 2,
                path.getY() - width / 2,
                path.getWidth() + width,
                path.getHeight() + width),
            width > PathTracer.THICKEST_LINE_POINTS && !WHITE.equals(state.getStrokingColor()));
      }
      clip.box = pathClips ? clip.box.createIntersection(path) : clip.box;
    }
    path = null;
    pathClips = false;
  }

  private void paint(Rectangle2D box, boolean coloured) {
    if (coloured) {
      painted.add(box.createIntersection(clip.box));
    }
  }

  private static PDColor colour(String operator, List<COSBase> operands) {
    boolean white =
        switch (operator) {
          case "g", "G", "rg", "RG" -> allNear(operands, 1);
          case "k", "K" -> allNear(operands, 0);
          // In a named colour space, one number may be a tint, whose 1 is full ink.
          default -> operands.size() == 3 && allNear(operands, 1);
        };
    return white ? WHITE : DARK;
  }

  private static boolean allNear(List<COSBase> operands, float value) {
    return operands.stream()
        .allMatch(
            part ->
                part instanceof COSNumber n && Math.abs(n.floatValue() - value) < WHITE_TOLERANCE);
  }

  private static float number(List<COSBase> operands, int index) {
    return index < operands.size() && operands.get(index) instanceof COSNumber number
        ? number.floatValue()
        : 0;
  }
}
