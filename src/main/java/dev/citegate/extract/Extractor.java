package dev.citegate.extract;

import dev.citegate.error.ErrorCode;
import dev.citegate.error.Failure;
import dev.citegate.work.Deadline;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Reads a body of any supported format. */
public final class Extractor {
  /**
   * Part of the cache key: raise it whenever the same bytes would give another document. A test
   * over sample files fails until it is raised.
   */
  public static final String VERSION = "10";

  private static final Logger LOG = Logger.getLogger(Extractor.class.getName());

  private Extractor() {}

  /** Reads {@code body}, which came from {@code url}, with nothing else fetched. */
  public static Extraction extract(
      byte[] body, @Nullable String contentType, String url, Deadline deadline) {
    return extract(body, ReadingContext.of(contentType, url, deadline));
  }

  /**
   * Tells the body's format, and reads it.
   *
   * @throws Failure {@code UNSUPPORTED_CONTENT}, {@code CONTENT_UNAVAILABLE}, {@code
   *     EXTRACTION_FAILURE} or {@code TIMEOUT}
   */
  public static Extraction extract(byte[] body, ReadingContext context) {
    context.deadline().check();
    try {
      return Format.of(body, context.contentType(), context.url()).reader().read(body, context);
    } catch (Failure failure) {
      throw failure;
    } catch (RuntimeException | StackOverflowError fault) {
      // A body that trips a parser costs its own source, never the whole request.
      LOG.log(Level.WARNING, "A body could not be parsed", fault);
      throw new Failure(ErrorCode.EXTRACTION_FAILURE, "The document could not be parsed.");
    }
  }
}
