package dev.citegate.catalog;

import org.jspecify.annotations.Nullable;

/**
 * A path that we serve, with its one method.
 *
 * @param product what it makes, if it is one product's
 */
public record Route(
    String method, String path, Access access, Effort effort, @Nullable Product product) {
  /** Whether its body is collected before its servlet runs. */
  public boolean takesBody() {
    return effort == Effort.JOB || (access == Access.SIGN_IN && method.equals("POST"));
  }

  /** Whether programs call it, and not just browsers. */
  public boolean isApi() {
    return access != Access.SIGN_IN && !path.startsWith(Routes.ASSETS);
  }

  /** What a caller needs. */
  public enum Access {
    FREE,
    PAID,
    OPERATOR,
    /** The operator's page, which asks a browser for the secret itself. */
    SIGN_IN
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
