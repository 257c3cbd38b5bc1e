package dev.citegate.launcher;

/** The outcome of one of {@link Doctor}'s checks. Unless it is fine, the text says what to do. */
record Diagnosis(Level level, String text) {
  enum Level {
    OK,
    /** It may be as intended, or mend itself. */
    WARN,
    /** Buyers would be turned away. */
    FAIL
  }

  static Diagnosis ok(String text) {
    return new Diagnosis(Level.OK, text);
  }

  static Diagnosis warn(String text) {
    return new Diagnosis(Level.WARN, text);
  }

  static Diagnosis fail(String text) {
    return new Diagnosis(Level.FAIL, text);
  }
}
