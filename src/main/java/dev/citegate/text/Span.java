package dev.citegate.text;

/** A stretch of a caller's text. The offsets count code points, as most languages but Java do. */
public record Span(String text, int start, int end) {
  /** From offsets in {@code whole} as Java counts them. */
  public static Span of(String whole, int from, int to) {
    return new Span(
        whole.substring(from, to), whole.codePointCount(0, from), whole.codePointCount(0, to));
  }

  /** The same stretch, of a text in which this one's starts {@code offset} code points in. */
  public Span movedBy(int offset) {
    return new Span(text, start + offset, end + offset);
  }
}
