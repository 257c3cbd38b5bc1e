package dev.citegate.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a cited paper exists. The other fields are the registry's, for the work that was found.
 */
public record ReferenceCheck(
    Status status,
    @Nullable String doi,
    @Nullable String title,
    List<String> authors,
    @Nullable Integer year,
    @Nullable Boolean retracted) {

  /** Whether the writer must mend or drop the reference. */
  public boolean needsMending() {
    return status == Status.MISMATCH
        || status == Status.NOT_FOUND
        || Boolean.TRUE.equals(retracted);
  }

  /** What the registries say of the reference. */
  public enum Status {
    MATCHES,
    /** The link or DOI is another work's or nobody's, or the authors or the year are wrong. */
    MISMATCH,
    NOT_FOUND,
    UNKNOWN
  }
}
