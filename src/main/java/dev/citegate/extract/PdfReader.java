package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.extract.meta.DateText;
import dev.citegate.extract.meta.LanguageTag;
import dev.citegate.extract.pdf.Pdf;
import dev.citegate.extract.pdf.layout.PdfLayout;
import dev.citegate.extract.structure.Outline;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** PDF. It gives no publication date: a file's creation may be the scan of a much older paper. */
final class PdfReader {
  private static final Pattern PLACEHOLDER_TITLE =
      Pattern.compile(
          "(?i)\\(?(?:untitled|anonymous)\\b.*|microsoft \\w+ - .*|.*\\.(?:docx?|pdf|dvi|indd|tex)");
  private static final Pattern DAY = Pattern.compile("(?:D:)?(\\d{8})");

  private PdfReader() {}

  static Extraction read(byte[] body, ReadingContext context) {
    Pdf pdf = Pdf.read(body, context.deadline());
    Outline outline = new Outline();
    pdf.warnings().forEach(outline::warn);
    PdfLayout.write(pdf.pageTexts(), outline, context.deadline());
    String title = pdf.title();
    return new Extraction.Read(
        outline.toDocument(
            new Metadata(
                title == null || PLACEHOLDER_TITLE.matcher(title).matches()
                    ? outline.firstHeading()
                    : title,
                pdf.subject(),
                null,
                null,
                LanguageTag.of(pdf.language()),
                null,
                day(pdf.modified()),
                List.of(),
                Map.of())));
  }

  private static @Nullable String day(@Nullable String pdfDate) {
    Matcher day = DAY.matcher(pdfDate == null ? "" : pdfDate);
    return day.lookingAt() ? new DateText(null).parse(day.group(1)) : null;
  }
}
