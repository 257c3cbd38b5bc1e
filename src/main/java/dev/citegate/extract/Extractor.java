package dev.citegate.extract;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Reads a body of any supported format. */
public final class Extractor {
  /** Part of the cache key: raise it whenever the same bytes would give another document. */
  public static final String VERSION = "1";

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
      case PDF -> throw new Failure(ErrorCode.UNSUPPORTED_CONTENT, "PDF cannot be read.");
      default ->
          new Extraction.Read(
              PlainTextReader.read(Encodings.decode(body, body.length, charset), deadline));
    };
  }
}
