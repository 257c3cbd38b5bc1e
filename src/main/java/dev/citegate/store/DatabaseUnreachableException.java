package dev.citegate.store;

/** No connection could be opened at start. It may pass, unlike a schema that cannot be migrated. */
public final class DatabaseUnreachableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  DatabaseUnreachableException(Throwable cause) {
    super(cause);
  }
}
