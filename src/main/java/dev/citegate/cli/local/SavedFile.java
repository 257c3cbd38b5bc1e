package dev.citegate.cli.local;

import dev.citegate.document.Document;
import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Reads a file as the service would read it from a site. */
public final class SavedFile {
  private static final int MAX_BYTES = 20 << 20;
  private static final Duration TIME_LIMIT = Duration.ofSeconds(60);

  private SavedFile() {}

  /** Unpacked, if its name ends in .gz. */
  public static byte[] bytesOf(Path file) throws IOException {
    try (InputStream raw = Files.newInputStream(file);
        InputStream in = file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw) {
      byte[] body = in.readNBytes(MAX_BYTES + 1);
      if (body.length > MAX_BYTES) {
        throw new Failure(ErrorCode.RESPONSE_TOO_LARGE, "The file is larger than 20 MiB.");
      }
      return body;
    }
  }

  /** {@code mayRead} is asked of each style sheet that a page links. */
  public static Document read(
      Path file, byte[] body, @Nullable String contentType, Predicate<Path> mayRead)
      throws IOException {
    String type =
        contentType != null ? contentType : typeOf(file.toString().replaceFirst("\\.gz$", ""));
    Deadline deadline = Deadline.after(TIME_LIMIT);
    ReadingContext context = ReadingContext.of(type, "", deadline);
    Extraction extraction = Extractor.extract(body, context.askingForSheets());
    if (extraction instanceof Extraction.NeedsSheets needs) {
      var sheets = new SavedSheets(mayRead, deadline);
      extraction = Extractor.extract(body, context.withSheets(sheets.beside(file, needs.links())));
    }
    return switch (extraction) {
      case Extraction.Read read -> read.document();
      case Extraction.Refresh refresh ->
          throw new Failure(
              ErrorCode.CONTENT_UNAVAILABLE, "The page only redirects to " + refresh.target());
      case Extraction.Framed framed ->
          throw new Failure(
              ErrorCode.CONTENT_UNAVAILABLE, "The page is only a frame around " + framed.target());
      case Extraction.NeedsSheets unused -> throw Failure.internal();
    };
  }

  /** The label that a web server would give the file, where its first bytes would not tell. */
  private static @Nullable String typeOf(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "html", "htm" -> "text/html";
      case "md", "markdown", "mdx" -> "text/markdown";
      case "csv" -> "text/csv";
      case "tsv" -> "text/tab-separated-values";
      case "json" -> "application/json";
      case "xml" -> "application/xml";
      default -> null;
    };
  }
}
