package dev.citegate.extract;

import dev.citegate.document.Metadata;
import dev.citegate.extract.office.OfficeFile;
import dev.citegate.extract.structure.Outline;
import java.util.List;
import java.util.Map;

/** DOCX, XLSX and PPTX. As for a PDF, the day that a file was made is not a publication date. */
final class OfficeReader {
  private OfficeReader() {}

  static Extraction read(byte[] body, ReadingContext context) {
    Outline outline = new Outline();
    OfficeFile file =
        OfficeFile.read(
                body,
                outline,
                (page, type) ->
                    HtmlReader.include(
                        page, ReadingContext.of(type, "", context.deadline()), outline),
                context.deadline())
            .orElseThrow(Format::unsupported);
    String title = file.title() == null ? outline.firstHeading() : file.title();
    return new Extraction.Read(
        outline.toDocument(
            new Metadata(
                title,
                file.description(),
                null,
                null,
                null,
                null,
                file.modified(),
                List.of(),
                Map.of())));
  }
}
