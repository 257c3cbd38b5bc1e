package dev.citegate.extract.pdf;

import dev.citegate.extract.text.TextRun;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.contentstream.operator.Operator;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.io.RandomAccessRead;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDResources;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** Reads the visible lines of each page, in the order drawn, which keeps columns apart. */
final class LineReader extends PDFTextStripper {
  private static final int MAX_GLYPHS_PER_PAGE = 100_000;
  private static final int MAX_LINES = 200_000;
  private static final int MAX_SAVED_STATES = 1000;
  private static final float SMALLEST_LEGIBLE_POINTS = 1.5f;

  /** A scan may carry a stamp or a page number as real text. */
  private static final int MOST_GLYPHS_ON_A_SCAN = 80;

  final List<Line> lines = new ArrayList<>();
  int glyphs;

  /** Glyphs whose font does not say which characters they are. */
  int unknownGlyphs;

  /** Pages that are a picture and no more. */
  int scannedPages;

  /** Pages that are a picture with its text laid unpainted over it. */
  int transcribedPages;

  private final Allowance allowance;
  private final List<TextPosition> unpainted = new ArrayList<>();
  private final List<TextPosition> positions = new ArrayList<>();
  private final TextRun line = new TextRun();
  private Ink ink = new Ink();
  private ShiftedNumbers numbers = new ShiftedNumbers();
  private int drawnOnPage;
  private int shownOnPage;

  LineReader(Allowance allowance) {
    this.allowance = allowance;
    setShouldSeparateByBeads(false);
  }

  void read(PDDocument document) throws IOException {
    writeText(document, Writer.nullWriter());
  }

  @Override
  public void processPage(PDPage page) throws IOException {
    ink = new Ink();
    numbers = new ShiftedNumbers();
    unpainted.clear();
    drawnOnPage = 0;
    shownOnPage = 0;
    super.processPage(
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
  }

  @Override
  protected void processOperator(Operator operator, List<COSBase> operands) throws IOException {
    allowance.check();
    if (getGraphicsStackSize() > MAX_SAVED_STATES) {
      throw allowance.refuse("A page of the PDF nests its drawing too deeply.");
    }
    ink.follow(operator.getName(), operands, getGraphicsState());
    super.processOperator(operator, operands);
  }

  @Override
  protected void showGlyph(Matrix matrix, PDFont font, int code, Vector displacement)
      throws IOException {
    if (++drawnOnPage > MAX_GLYPHS_PER_PAGE) {
      throw allowance.refuse(
          "A page of the PDF has more than " + MAX_GLYPHS_PER_PAGE + " characters.");
    }
    allowance.check();
    glyphs++;
    unknownGlyphs += font.toUnicode(code) == null ? 1 : 0;
    super.showGlyph(matrix, font, code, displacement);
  }

  @Override
  protected void processTextPosition(TextPosition glyph) {
    PDRectangle paper = getCurrentPage().getCropBox();
    float x = glyph.getTextMatrix().getTranslateX();
    float y = glyph.getTextMatrix().getTranslateY();
    boolean onPaper = x > -10 && y > -10 && x <= paper.getWidth() && y <= paper.getHeight();
    if (!onPaper || Glyphs.size(glyph) < SMALLEST_LEGIBLE_POINTS) {
      return;
    }
    if (ink.shows(getGraphicsState())) {
      shownOnPage++;
      super.processTextPosition(numbers.follow(glyph));
    } else if (!getGraphicsState().getTextState().getRenderingMode().isFill()) {
      unpainted.add(glyph);
    }
  }

  /** Unpainted text is hidden, except on a scan, where it spells out what the picture shows. */
  @Override
  protected void writePage() throws IOException {
    if (ink.pictured() && shownOnPage <= MOST_GLYPHS_ON_A_SCAN) {
      if (unpainted.size() > shownOnPage) {
        transcribedPages++;
        unpainted.forEach(glyph -> super.processTextPosition(numbers.follow(glyph)));
      } else if (shownOnPage < MOST_GLYPHS_ON_A_SCAN / 4) {
        scannedPages++;
      }
    }
    super.writePage();
    writeLineSeparator();
  }

  @Override
  protected void writeString(String word, List<TextPosition> wordGlyphs) {
    positions.addAll(wordGlyphs);
    if (wordGlyphs.stream().allMatch(Glyphs::isKnown)) {
      line.append(word);
    } else {
      wordGlyphs.forEach(
          glyph -> line.append(Glyphs.isKnown(glyph) ? glyph.getUnicode() : "\uFFFD"));
    }
  }

  @Override
  protected void writeWordSeparator() {
    line.append(" ");
  }

  @Override
  protected void writeLineSeparator() {
    positions.removeIf(glyph -> glyph.getUnicode().isBlank());
    if (!line.isEmpty() && !positions.isEmpty()) {
      if (lines.size() == MAX_LINES) {
        throw allowance.refuse("The PDF has more than " + MAX_LINES + " lines.");
      }
      lines.add(measure());
    }
    line.clear();
    positions.clear();
  }

  private Line measure() {
    TextPosition middle = positions.get(positions.size() / 2);
    float size = Glyphs.size(middle);
    float left = Float.MAX_VALUE;
    float right = 0;
    boolean tabular = false;
    for (TextPosition glyph : positions) {
      tabular |= right > 0 && glyph.getXDirAdj() - right > 2.5f * size;
      left = Math.min(left, glyph.getXDirAdj());
      right = Math.max(right, glyph.getXDirAdj() + glyph.getWidthDirAdj());
    }
    boolean bold =
        Glyphs.isBold(positions.getFirst())
            && Glyphs.isBold(middle)
            && Glyphs.isBold(positions.getLast());
    return new Line(
        getCurrentPageNo(), line.text(), left, right, middle.getYDirAdj(), size, bold, tabular);
  }
}
