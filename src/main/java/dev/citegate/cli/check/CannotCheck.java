package dev.citegate.cli.check;

/** Ends the command with its message, on one line, and exit status 2. */
final class CannotCheck extends Exception {
  private static final long serialVersionUID = 1;

  CannotCheck(String message) {
    super(message);
  }
}
