package dev.citegate.extract;

import dev.citegate.extract.html.css.LinkedSheets;
import dev.citegate.extract.text.Encodings;
import dev.citegate.work.Deadline;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What a reader knows besides the body.
 *
 * @param url where the body came from, or empty
 * @param sheets the linked style sheets that are at hand
 * @param asksForSheets whether a page that links to style sheets gives {@link
 *     Extraction.NeedsSheets} instead of being read without them
 */
public record ReadingContext(
    @Nullable String contentType,
    String url,
    LinkedSheets sheets,
    boolean asksForSheets,
    Deadline deadline) {

  /** For a body that is read as it is, with nothing else fetched. */
  public static ReadingContext of(@Nullable String contentType, String url, Deadline deadline) {
    return new ReadingContext(contentType, url, LinkedSheets.NONE, false, deadline);
  }

  public ReadingContext askingForSheets() {
    return new ReadingContext(contentType, url, LinkedSheets.NONE, true, deadline);
  }

  public ReadingContext withSheets(LinkedSheets fetched) {
    return new ReadingContext(contentType, url, fetched, false, deadline);
  }

  /** The charset that a byte-order mark or the content type names. */
  @Nullable Charset charsetOf(byte[] body) {
    return Encodings.declared(body, contentType);
  }

  String textOf(byte[] body) {
    return Encodings.decode(body, charsetOf(body));
  }
}
