package dev.citegate.extract;

import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction.Read;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Reads a body of any supported format. */
public final class Extractor {
  /** Part of the cache key: raise it whenever the same bytes would give another document. */
  public static final String VERSION = "2";

  private Extractor() {}

  /**
   * Reads {@code body}, which came from {@code url}.
   *
   * @throws Failure {@code UNSUPPORTED_CONTENT}, {@code CONTENT_UNAVAILABLE}, {@code
   *     EXTRACTION_FAILURE} or {@code TIMEOUT}
   */
  public static Extraction extract(
      byte[] body, @Nullable String contentType, String url, Deadline deadline) {
    deadline.check();
    Charset charset = Encodings.declared(body, contentType);
    return switch (Format.of(body, contentType, url)) {
      case HTML -> HtmlReader.read(body, charset, url, deadline);
      case XML -> XmlReader.read(body, charset, url, deadline);
      case PDF -> new Read(PdfReader.read(body, deadline));
      case JSON -> new Read(JsonReader.read(text(body, charset), deadline));
      case MARKDOWN -> new Read(MarkdownReader.read(text(body, charset), deadline));
      case DELIMITED -> new Read(DelimitedReader.read(text(body, charset), deadline));
      case TEXT -> new Read(PlainTextReader.read(text(body, charset), deadline));
    };
  }

  private static String text(byte[] body, @Nullable Charset charset) {
    return Encodings.decode(body, body.length, charset);
  }
}
