package dev.citegate.draft.format;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.action.PDActionURI;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation;
import org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotationLink;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.apache.pdfbox.util.Matrix;
import org.jspecify.annotations.Nullable;

/** The links of a PDF, each with the words that are drawn inside its rectangles. */
final class PdfAnchors extends PDFTextStripper {
  /** A share of the type's size: how far above its baseline the middle of a letter is. */
  private static final float MIDDLE = 0.3f;

  private static final int MOST_LINKS_ON_A_PAGE = 1000;

  private record Area(PDRectangle box, String url) {}

  private record Placed(int start, int end, String url) {}

  private final Deadline deadline;
  private final List<Area> areas = new ArrayList<>();
  private final List<Placed> links = new ArrayList<>();
  private final StringBuilder text = new StringBuilder();
  private int firstOnPage;
  private @Nullable String open;

  private PdfAnchors(Deadline deadline) {
    this.deadline = deadline;
  }

  static List<Anchor> of(byte[] file, Deadline deadline) {
    var reader = new PdfAnchors(deadline);
    try (PDDocument document = Loader.loadPDF(file)) {
      reader.getText(document);
    } catch (IOException e) {
      throw new Failure(ErrorCode.EXTRACTION_FAILURE, "The PDF's links cannot be read.");
    }
    return reader.links.stream()
        .map(link -> Anchor.in(reader.text, link.start(), link.end(), link.url()))
        .toList();
  }

  @Override
  protected void startPage(PDPage page) throws IOException {
    deadline.check();
    areas.clear();
    firstOnPage = links.size();
    open = null;
    for (PDAnnotation annotation : page.getAnnotations()) {
      if (annotation instanceof PDAnnotationLink link
          && link.getAction() instanceof PDActionURI action
          && action.getURI() != null
          && link.getRectangle() != null
          && areas.size() < MOST_LINKS_ON_A_PAGE) {
        areas.add(new Area(link.getRectangle(), action.getURI()));
      }
    }
  }

  /** A link over a picture has no words, and is still a link. */
  @Override
  protected void endPage(PDPage page) {
    List<String> worded =
        links.subList(firstOnPage, links.size()).stream().map(Placed::url).toList();
    areas.stream()
        .map(Area::url)
        .filter(url -> !worded.contains(url))
        .forEach(url -> links.add(new Placed(text.length(), text.length(), url)));
  }

  /** A link that wraps has a rectangle on each line, and is one link all the same. */
  @Override
  protected void processTextPosition(TextPosition glyph) {
    if (glyph.getUnicode().isBlank()) {
      return;
    }
    Matrix place = glyph.getTextMatrix();
    PDRectangle paper = getCurrentPage().getCropBox();
    float x = paper.getLowerLeftX() + place.getTranslateX() + glyph.getWidthDirAdj() / 2;
    float y = paper.getLowerLeftY() + place.getTranslateY() + MIDDLE * place.getScalingFactorY();
    String url =
        areas.stream()
            .filter(area -> area.box().contains(x, y))
            .map(Area::url)
            .findFirst()
            .orElse(null);
    int start = url != null && url.equals(open) ? links.removeLast().start() : text.length();
    text.append(glyph.getUnicode());
    if (url != null) {
      links.add(new Placed(start, text.length(), url));
    }
    open = url;
  }
}
