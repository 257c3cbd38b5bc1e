package dev.citegate.launcher;

/** A reason not to start, worded for the operator. */
final class StartFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  StartFailure(String message) {
    super(message);
  }
}
