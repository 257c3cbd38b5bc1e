package dev.citegate.extract.pdf;

import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceGray;
import org.apache.pdfbox.pdmodel.graphics.state.PDGraphicsState;
import org.apache.pdfbox.pdmodel.graphics.state.PDTextState;

/**
 * Follows one page's drawing far enough to tell white text on blank paper. Colours are kept as
 * white or not, which spares loading colour profiles.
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

  private boolean paperPainted;
  private boolean pictured;

  void follow(String operator, List<COSBase> operands, PDGraphicsState state) {
    switch (operator) {
      case "g", "rg" -> state.setNonStrokingColor(allNear(operands, 1) ? WHITE : DARK);
      case "k" -> state.setNonStrokingColor(allNear(operands, 0) ? WHITE : DARK);
      case "cs", "sc", "scn" ->
          state.setNonStrokingColor(operands.size() == 3 && allNear(operands, 1) ? WHITE : DARK);
      case "f", "F", "f*", "B", "B*", "b", "b*" -> paperPainted |= !isWhite(state);
      case "sh" -> paperPainted = true;
      case "Do", "BI" -> pictured = true;
      default -> {}
    }
  }

  boolean shows(PDGraphicsState state) {
    boolean filled =
        state.getNonStrokeAlphaConstant() > FAINTEST_ALPHA
            && (!isWhite(state) || paperPainted || pictured);
    var mode = state.getTextState().getRenderingMode();
    return mode.isStroke() || (mode.isFill() && filled);
  }

  /** An annotation is drawn afresh, whatever state the page's drawing was left in. */
  static void reset(PDGraphicsState state) {
    state.setNonStrokingColor(DARK);
    state.setNonStrokeAlphaConstant(1);
    state.setTextState(new PDTextState());
  }

  /** The page draws an image or a form. */
  boolean pictured() {
    return pictured;
  }

  static boolean isWhite(PDGraphicsState state) {
    return WHITE.equals(state.getNonStrokingColor());
  }

  private static boolean allNear(List<COSBase> operands, float value) {
    return operands.stream()
        .allMatch(
            part ->
                part instanceof COSNumber n && Math.abs(n.floatValue() - value) < WHITE_TOLERANCE);
  }
}
