package dev.citegate.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A path that we serve, with its one method.
 *
 * @param product what it makes, if it is one product's
 */
public record Route(
    String method, String path, Access access, Effort effort, @Nullable Product product) {
  /** What a caller needs. */
  public enum Access {
    FREE,
    PAID,
    OPERATOR
  }

  /** What answering takes, which decides where it runs. */
  public enum Effort {
    /** Answered from memory, on the HTTP thread. */
    INSTANT,
    /** May wait, but is never turned away: an operator needs it most under load. */
    UPKEEP,
    /** Counts against the bound on requests in progress. */
    JOB
  }
}
