package dev.citegate.extract.pdf;

import dev.citegate.extract.pdf.text.Direction;
import dev.citegate.extract.pdf.text.Glyph;
import dev.citegate.extract.pdf.text.Segment;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.contentstream.PDFStreamEngine;
import org.apache.pdfbox.contentstream.operator.DrawObject;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.markedcontent.BeginMarkedContentSequenceWithProperties;
import org.apache.pdfbox.contentstream.operator.markedcontent.EndMarkedContentSequence;
import org.apache.pdfbox.contentstream.operator.state.Concatenate;
import org.apache.pdfbox.contentstream.operator.state.Restore;
import org.apache.pdfbox.contentstream.operator.state.Save;
import org.apache.pdfbox.contentstream.operator.state.SetGraphicsStateParameters;
import org.apache.pdfbox.contentstream.operator.state.SetLineWidth;
import org.apache.pdfbox.contentstream.operator.state.SetMatrix;
import org.apache.pdfbox.contentstream.operator.text.BeginText;
import org.apache.pdfbox.contentstream.operator.text.EndText;
import org.apache.pdfbox.contentstream.operator.text.MoveText;
import org.apache.pdfbox.contentstream.operator.text.MoveTextSetLeading;
import org.apache.pdfbox.contentstream.operator.text.NextLine;
import org.apache.pdfbox.contentstream.operator.text.SetCharSpacing;
import org.apache.pdfbox.contentstream.operator.text.SetFontAndSize;
import org.apache.pdfbox.contentstream.operator.text.SetTextHorizontalScaling;
import org.apache.pdfbox.contentstream.operator.text.SetTextLeading;
import org.apache.pdfbox.contentstream.operator.text.SetTextRenderingMode;
import org.apache.pdfbox.contentstream.operator.text.SetTextRise;
import org.apache.pdfbox.contentstream.operator.text.SetWordSpacing;
import org.apache.pdfbox.contentstream.operator.text.ShowText;
import org.apache.pdfbox.contentstream.operator.text.ShowTextAdjusted;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLine;
import org.apache.pdfbox.contentstream.operator.text.ShowTextLineAndSpace;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.graphics.form.PDFormXObject;
import org.apache.pdfbox.pdmodel.graphics.form.PDTransparencyGroup;
import org.apache.pdfbox.pdmodel.graphics.state.RenderingMode;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;
import org.jspecify.annotations.Nullable;

/** Follows the drawing instructions of one page, and notes where each glyph and line falls. */
final class PageDrawing extends PDFStreamEngine {
  private static final int MAX_GLYPHS = 100_000;
  private static final int MAX_SAVED_STATES = 1000;
  private static final float SMALLEST_LEGIBLE_POINTS = 1.5f;

  /** A glyph that starts this far off the paper may still show on it. */
  private static final float BLEED_POINTS = 10;

  /** An em of type that is squeezed narrower than this is a mere stroke. */
  private static final float NARROWEST_LEGIBLE_POINTS = 0.5f;

  final PlacedGlyphs shown = new PlacedGlyphs();

  /** Glyphs that are drawn with no paint, as a scan's transcript is. */
  final PlacedGlyphs unpainted = new PlacedGlyphs();

  int drawn;

  /** Glyphs whose font does not say which characters they are. */
  int unknown;

  private final PDPage page;
  private final PDRectangle paper;
  private final PdfAllowance allowance;
  private final InkTracker ink;
  private final PageArea unpaintedArea;
  private final OptionalContent layers;
  private final PathTracer paths = new PathTracer();
  private final MarkedContent marked;
  private final Map<PDFont, Typeface> typefaces = new HashMap<>();
  private final GlyphRun run = new GlyphRun(shown);
  private boolean inAnnotation;

  PageDrawing(PDPage page, OptionalContent layers, PdfAllowance allowance) {
    this.page = page;
    this.paper = page.getCropBox();
    this.layers = layers;
    marked = new MarkedContent(layers);
    Rectangle2D whole = box(new Matrix(), paper);
    ink = new InkTracker(whole);
    unpaintedArea = new PageArea(whole);
    this.allowance = allowance;
    List.of(
            new BeginMarkedContentSequence(this),
            new BeginMarkedContentSequenceWithProperties(this),
            new BeginText(this),
            new Concatenate(this),
            new DrawObject(this),
            new EndMarkedContentSequence(this),
            new EndText(this),
            new MoveText(this),
            new MoveTextSetLeading(this),
            new NextLine(this),
            new Restore(this),
            new Save(this),
            new SetCharSpacing(this),
            new SetFontAndSize(this),
            new SetGraphicsStateParameters(this),
            new SetLineWidth(this),
            new SetMatrix(this),
            new SetTextHorizontalScaling(this),
            new SetTextLeading(this),
            new SetTextRenderingMode(this),
            new SetTextRise(this),
            new SetWordSpacing(this),
            new ShowText(this),
            new ShowTextAdjusted(this),
            new ShowTextLine(this),
            new ShowTextLineAndSpace(this))
        .forEach(this::addOperator);
  }

  void drawContents() throws IOException {
    processPage(
        new PDPage(page.getCOSObject()) {
          @Override
          public PDResources getResources() {
            return page.getResources();
          }

          // The default inflates as it parses, and not through a metered filter.
          @Override
          public RandomAccessRead getContentsForStreamParsing() throws IOException {
            RandomAccessRead contents = page.getContentsForRandomAccess();
            allowance.inflate(0, contents.length(), false);
            return contents;
          }
        });
    run.end();
  }

  /** Returns whether the annotation draws any text. Call after {@link #drawContents}. */
  boolean drawAppearance(PDAnnotation annotation) throws IOException {
    int before = drawn;
    inAnnotation = true;
    ink.reset(getGraphicsState());
    showAnnotation(annotation);
    run.end();
    return drawn > before;
  }

  /** Adds text that a viewer would draw itself. */
  void write(Direction direction, Glyph glyph) {
    count(glyph.text());
    if (glyph.size() >= SMALLEST_LEGIBLE_POINTS) {
      shown.add(direction, glyph);
    }
  }

  boolean isPictured() {
    return ink.pictured();
  }

  /** As a scan's transcript is, and text that hides beside a logo is not. */
  boolean isUnpaintedTextOnPicture() {
    return ink.painted().coversMostOf(unpaintedArea);
  }

  boolean isOnHiddenLayer(PDAnnotation annotation) {
    return layers.hide(annotation.getCOSObject());
  }

  List<Segment> lines() {
    return paths.lines();
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    allowance.check();
    if (getGraphicsStackSize() > MAX_SAVED_STATES) {
      throw allowance.refuse("A page of the PDF nests its drawing too deeply.");
    }
    if (!inAnnotation && !marked.isHidden()) {
      paths.follow(operator.getName(), operands, getGraphicsState(), ink);
    }
    ink.follow(operator.getName(), operands, getGraphicsState(), marked.isHidden());
    super.processOperator(operator, operands);
    run.endInstruction();
  }

  @Override
  public void showForm(PDFormXObject form) throws IOException {
    if (layers.hide(form.getCOSObject())) {
      return;
    }
    PDRectangle box = form.getBBox();
    InkTracker.Clip outer =
        ink.enterForm(
            box == null
                ? null
                : box(
                    form.getMatrix().multiply(getGraphicsState().getCurrentTransformationMatrix()),
                    box));
    try {
      if (form instanceof PDTransparencyGroup group) {
        super.showTransparencyGroup(group);
      } else {
        super.showForm(form);
      }
    } finally {
      ink.leaveForm(outer);
    }
  }

  @Override
  public void showTransparencyGroup(PDTransparencyGroup form) throws IOException {
    showForm(form);
  }

  @Override
  public void beginMarkedContentSequence(COSName tag, @Nullable COSDictionary properties) {
    marked.begin(properties);
  }

  @Override
  public void endMarkedContentSequence() {
    marked.end();
  }

  @Override
  protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement) {
    Typeface typeface = typefaces.computeIfAbsent(font, Typeface::new);
    String text = marked.respell(typeface.text(code));
    count(text);
    unknown += text.equals(Typeface.UNKNOWN) ? 1 : 0;

    float x = matrix.getTranslateX();
    float y = matrix.getTranslateY();
    boolean vertical = font.isVertical();
    float dx = vertical ? -matrix.getShearX() : matrix.getScaleX();
    float dy = vertical ? -matrix.getScaleY() : matrix.getShearY();
    float stretch = (float) Math.sqrt(dx * dx + dy * dy);
    // The area of an em over its width is its height, however the type is slanted.
    float area = matrix.getScaleX() * matrix.getScaleY() - matrix.getShearX() * matrix.getShearY();
    float size = typeface.scale() * Math.abs(area) / stretch;
    float width = stretch * Math.abs(vertical ? displacement.getY() : displacement.getX());
    boolean legible =
        size >= SMALLEST_LEGIBLE_POINTS
            && typeface.scale() * stretch >= NARROWEST_LEGIBLE_POINTS
            && Float.isFinite(size + width);
    if (!legible || !isOnPaper(x, y) || marked.isHidden()) {
      return;
    }
    RenderingMode mode = getGraphicsState().getTextState().getRenderingMode();
    Direction direction = Direction.of(dx, dy);
    float left = direction.along(x, y);
    boolean bold = typeface.isBold() || mode == RenderingMode.FILL_STROKE;
    float rise = typeface.rise(code);
    float baseline = direction.down(x, y) - rise * size;
    float shownSize = rise == 0 ? size : Typeface.SMALL_FIGURE_SIZE * size;
    Glyph glyph = new Glyph(text, left, left + width, baseline, shownSize, bold, inAnnotation);
    // Half an em around its origin, which holds whichever way it is turned.
    Rectangle2D around = new Rectangle2D.Float(x - size / 2, y - size / 2, size, size);
    if (mode.isFill() || mode.isStroke()) {
      InkTracker.Pen pen = ink.pen(getGraphicsState());
      run.add(direction, glyph, pen, ink.shows(around, pen));
    } else {
      unpainted.add(direction, glyph);
      unpaintedArea.add(around);
    }
  }

  private static Rectangle2D box(Matrix matrix, PDRectangle box) {
    return InkTracker.box(
        matrix, box.getLowerLeftX(), box.getLowerLeftY(), box.getWidth(), box.getHeight());
  }

  private void count(String text) {
    drawn += Math.max(1, text.length());
    if (drawn > MAX_GLYPHS) {
      throw allowance.refuse("A page of the PDF has more than " + MAX_GLYPHS + " characters.");
    }
    allowance.check();
  }

  private boolean isOnPaper(float x, float y) {
    return x > paper.getLowerLeftX() - BLEED_POINTS
        && y > paper.getLowerLeftY() - BLEED_POINTS
        && x <= paper.getUpperRightX()
        && y <= paper.getUpperRightY();
  }
}
