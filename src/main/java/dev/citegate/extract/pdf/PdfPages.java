package dev.citegate.extract.pdf;

import dev.citegate.error.Warning;
import dev.citegate.extract.pdf.text.Fragment;
import dev.citegate.extract.pdf.text.PageText;
import dev.citegate.extract.pdf.text.Segment;
import dev.citegate.extract.pdf.text.SidewaysHeaders;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.common.PDRectangle;

/** The visible text of every page, and what could not be read. */
final class PdfPages {
  private static final int MAX_PAGES = 1000;
  private static final int MAX_FRAGMENTS = 500_000;
  private static final int MAX_CHARACTERS = 24_000_000;

  /** Past this, tables are found by their alignment alone. */
  private static final int MOST_RULES_KEPT = 200_000;

  /** A scan may carry a stamp or a page number as real text. */
  private static final int MOST_GLYPHS_ON_A_SCAN = 80;

  /** A picture with less text than a caption is all that its page holds. */
  private static final int FEWEST_GLYPHS_BESIDE_A_PICTURE = 20;

  /** With more of its glyphs unnamed, what is left of a file is not worth quoting. */
  private static final double MOST_UNKNOWN_SHARE = 0.5;

  /** In the order of the pages; on each, the direction with most text comes first. */
  private final List<PageText> pageTexts = new ArrayList<>();

  private final PdfAllowance allowance;
  private int count;
  private int glyphs;
  private int unknownGlyphs;
  private int fragments;
  private int characters;
  private int rules;

  /** Pages that are a picture and no more. */
  private int scanned;

  /** Pages that are a picture with its text laid unpainted over it. */
  private int transcribed;

  private PdfPages(PdfAllowance allowance) {
    this.allowance = allowance;
  }

  static PdfPages read(PDDocument document, PdfAllowance allowance) throws IOException {
    PdfPages pages = new PdfPages(allowance);
    for (var page = document.getPages().iterator(); page.hasNext(); page.next()) {
      if (++pages.count > MAX_PAGES) {
        throw allowance.refuse("The PDF has more than " + MAX_PAGES + " pages.");
      }
    }
    if (pages.count == 0) {
      throw new IOException("No pages");
    }
    OptionalContent layers = new OptionalContent(document);
    int number = 0;
    for (PDPage page : document.getPages()) {
      pages.read(page, ++number, layers);
    }
    allowance.check();
    if (pages.unknownGlyphs > MOST_UNKNOWN_SHARE * pages.glyphs) {
      throw allowance.refuse("The PDF's fonts do not say which characters they draw.");
    }
    return pages;
  }

  List<PageText> pageTexts() {
    return pageTexts;
  }

  boolean hasText() {
    return !pageTexts.isEmpty() && scanned < count;
  }

  int characters() {
    return characters;
  }

  List<Warning> warnings() {
    List<Warning> warnings = new ArrayList<>();
    if (scanned > 0) {
      warnings.add(
          new Warning(
              "PAGES_WITHOUT_TEXT",
              "%d of %d pages are pictures, which were not read.".formatted(scanned, count)));
    }
    if (transcribed > 0) {
      warnings.add(
          new Warning(
              "OCR_TEXT",
              "%d of %d pages are scans. Their text is the file's own transcript, and may differ."
                  .formatted(transcribed, count)));
    }
    return warnings;
  }

  private void read(PDPage page, int number, OptionalContent layers) throws IOException {
    PageDrawing drawing = new PageDrawing(page, layers, allowance);
    drawing.drawContents();
    boolean pictured = drawing.isPictured();
    List<Segment> strikeOuts = Annotations.read(drawing, page, allowance);
    glyphs += drawing.drawn;
    unknownGlyphs += drawing.unknown;

    // Unpainted text is hidden, except on a scan, where it spells out what the picture shows.
    PlacedGlyphs visible = drawing.shown;
    if (pictured && visible.count() <= MOST_GLYPHS_ON_A_SCAN) {
      if (drawing.unpainted.count() > visible.count() && drawing.isUnpaintedTextOnPicture()) {
        transcribed++;
        visible.addAll(drawing.unpainted);
      } else if (visible.count() < FEWEST_GLYPHS_BESIDE_A_PICTURE) {
        scanned++;
      }
    }
    PDRectangle box = page.getCropBox();
    var diagonal =
        new Segment(
            box.getLowerLeftX(), box.getLowerLeftY(), box.getUpperRightX(), box.getUpperRightY());
    var paper = new PageText.Paper(number, diagonal, drawing.lines(), strikeOuts);
    var directions = visible.byDirection();
    List<PageText> own = new ArrayList<>();
    for (var text : directions) {
      PageText pageText = PageText.of(text.getValue(), text.getKey(), paper, allowance.deadline());
      int turn = text.getKey().degrees() - directions.getFirst().getKey().degrees();
      List<Fragment> headers =
          own.isEmpty() ? List.of() : SidewaysHeaders.of(pageText, turn, own.getFirst());
      if (headers.isEmpty()) {
        own.add(pageText);
      } else {
        own.set(0, own.getFirst().with(headers));
      }
    }
    own.forEach(this::keep);
  }

  private void keep(PageText pageText) {
    fragments += pageText.fragments().size();
    characters += pageText.fragments().stream().map(Fragment::text).mapToInt(String::length).sum();
    if (fragments > MAX_FRAGMENTS) {
      throw allowance.refuse("The PDF has more than " + MAX_FRAGMENTS + " lines and table cells.");
    }
    if (characters > MAX_CHARACTERS) {
      throw allowance.refuse("The PDF has more than " + MAX_CHARACTERS + " characters.");
    }
    if (!pageText.fragments().isEmpty()) {
      int more = pageText.horizontal().count() + pageText.vertical().count();
      boolean fits = rules + more <= MOST_RULES_KEPT;
      rules += fits ? more : 0;
      pageTexts.add(fits ? pageText : pageText.withoutRules());
    }
  }
}
