package dev.citegate.extract.cellformat;

/** One piece of a format's code. */
record Token(Kind kind, String text) {
  enum Kind {
    LITERAL,
    /** {@code 0}, {@code #} or {@code ?}. */
    DIGIT,
    POINT,
    COMMA,
    PERCENT,
    EXPONENT,
    SLASH,
    GENERAL,
    /** {@code @}, which stands for a cell's text. */
    TEXT,
    /** A run of one letter, such as {@code mmm}, in lower case. */
    DATE,
    /** The same in square brackets, which counts on past a day or an hour. */
    ELAPSED,
    AM_PM
  }

  boolean is(Kind other) {
    return kind == other;
  }
}
