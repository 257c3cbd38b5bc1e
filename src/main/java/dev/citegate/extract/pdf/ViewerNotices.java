package dev.citegate.extract.pdf;

import static java.util.stream.Collectors.joining;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.pdf.text.Fragment;
import java.util.Comparator;
import java.util.regex.Pattern;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;

/** Recognises a PDF whose pages only stand in for content that a particular viewer would show. */
final class ViewerNotices {
  /** A file with more text has something of its own to say. */
  private static final int MOST_CHARACTERS = 1500;

  private static final Pattern NOTICE =
      Pattern.compile(
          """
          (?i)if this message is not eventually replaced\
          |(?:document|form) you are trying to load requires\
          |open this pdf (?:portfolio|package) in\
          |to view the full contents of this document, you need a later version\
          |this pdf (?:file|document) (?:is|has been) protected\
          """);
  private static final Pattern VIEWER = Pattern.compile("(?i)adobe|acrobat|reader|viewer");

  private ViewerNotices() {}

  static void refuse(COSDictionary catalog, PdfPages pages) {
    if (pages.characters() > MOST_CHARACTERS) {
      return;
    }
    String text =
        pages.pageTexts().stream()
            .flatMap(
                pageText ->
                    pageText.fragments().stream()
                        .sorted(Comparator.comparingDouble(Fragment::baseline)))
            .map(Fragment::text)
            .collect(joining(" "));
    COSDictionary form = catalog.getCOSDictionary(COSName.ACRO_FORM);
    // The notice may be in any language, but names the viewer that the file needs.
    boolean wrapsContent =
        catalog.containsKey(COSName.COLLECTION)
            || (form != null && form.containsKey(COSName.XFA) && hasNoFields(form));
    if (catalog.getBoolean("NeedsRendering", false)
        || ((wrapsContent || NOTICE.matcher(text).find()) && VIEWER.matcher(text).find())) {
      throw new Failure(
          ErrorCode.CONTENT_UNAVAILABLE,
          "The PDF is a placeholder for a dynamic form, a portfolio or a protected file, which only"
              + " some viewers can open.");
    }
  }

  private static boolean hasNoFields(COSDictionary form) {
    var fields = form.getCOSArray(COSName.FIELDS);
    return fields == null || fields.size() == 0;
  }
}
