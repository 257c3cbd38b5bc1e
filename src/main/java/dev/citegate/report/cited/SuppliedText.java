package dev.citegate.report.cited;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.document.Document;
import dev.citegate.document.Metadata;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a page that a caller sends in place of its URL. Agents hold pages as Markdown or text. */
final class SuppliedText {
  private SuppliedText() {}

  static Document read(String text, @Nullable String title, Deadline deadline) {
    Extraction extraction =
        Extractor.extract(text.getBytes(UTF_8), "text/markdown; charset=utf-8", "", deadline);
    if (!(extraction instanceof Extraction.Read(Document document))) {
      throw new Failure(ErrorCode.CONTENT_UNAVAILABLE, "The text only redirects to another page.");
    }
    if (title == null) {
      return document;
    }
    Metadata own = document.metadata();
    return new Document(
        new Metadata(
            title,
            own.description(),
            null,
            null,
            own.language(),
            own.publishedAt(),
            own.modifiedAt(),
            List.of(),
            Map.of()),
        document.passages(),
        document.wordCount(),
        document.contentHashSha256(),
        document.warnings());
  }
}
