package dev.citegate.source;

import dev.citegate.document.Document;
import dev.citegate.error.Warning;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was learnt of one source.
 *
 * @param link null if there is none, or if a registry vouched for it and gave its text
 * @param copy the text to judge, if the link gave none
 * @param reference null unless the source is taken for a paper
 */
public record Consultation(
    @Nullable Source link,
    @Nullable Copy copy,
    @Nullable ReferenceCheck reference,
    List<Warning> warnings) {

  /** Where a text came from, if not from the link. */
  public enum Origin {
    OPEN_COPY,
    ABSTRACT,
    ARCHIVE
  }

  /**
   * {@code url} is where a person can read it. An archive's copy was retrieved when it was
   * captured.
   */
  public record Copy(Origin origin, String url, Document document, Instant retrievedAt) {}
}
