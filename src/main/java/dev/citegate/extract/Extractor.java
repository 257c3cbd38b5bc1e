package dev.citegate.extract;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction.Read;
import dev.citegate.extract.html.css.LinkedSheets;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads a body of any supported format. */
public final class Extractor {
  /** Part of the cache key: raise it whenever the same bytes would give another document. */
  public static final String VERSION = "4";

  private static final Logger LOG = Logger.getLogger(Extractor.class.getName());

  private Extractor() {}

  /**
   * Reads {@code body}, which came from {@code url}.
   *
   * @throws Failure {@code UNSUPPORTED_CONTENT}, {@code CONTENT_UNAVAILABLE}, {@code
   *     EXTRACTION_FAILURE} or {@code TIMEOUT}
   */
  public static Extraction extract(
      byte[] body, @Nullable String contentType, String url, Deadline deadline) {
    return extract(body, contentType, url, LinkedSheets.NONE, deadline);
  }

  /** With null for {@code linked}, a page that links to style sheets asks for them. */
  public static Extraction extract(
      byte[] body,
      @Nullable String contentType,
      String url,
      @Nullable LinkedSheets linked,
      Deadline deadline) {
    deadline.check();
    try {
      return read(body, contentType, url, linked, deadline);
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException | StackOverflowError fault) {
      // A body that trips a parser costs its own source, never the whole request.
      LOG.log(Level.WARNING, "A body could not be parsed", fault);
      throw new Failure(ErrorCode.EXTRACTION_FAILURE, "The document could not be parsed.");
    }
  }

  private static Extraction read(
      byte[] body,
      @Nullable String contentType,
      String url,
      @Nullable LinkedSheets linked,
      Deadline deadline) {
    Charset charset = Encodings.declared(body, contentType);
    return switch (Format.of(body, contentType, url)) {
      case HTML -> HtmlReader.read(body, charset, url, linked, deadline);
      case XHTML -> HtmlReader.readXhtml(body, charset, url, linked, deadline);
      case XML -> XmlReader.read(body, charset, url, linked, deadline);
      case PDF -> new Read(PdfReader.read(body, deadline));
      case OFFICE -> new Read(OfficeReader.read(body, deadline));
      case JSON -> new Read(JsonReader.read(Encodings.decode(body, charset), deadline));
      case MARKDOWN -> new Read(MarkdownReader.read(Encodings.decode(body, charset), deadline));
      case DELIMITED -> new Read(DelimitedReader.read(Encodings.decode(body, charset), deadline));
      case TEXT -> new Read(PlainTextReader.read(Encodings.decode(body, charset), deadline));
    };
  }
}
