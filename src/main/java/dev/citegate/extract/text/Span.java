package dev.citegate.extract.text;

/** The characters of a text from {@code start} up to, but without, {@code end}. */
public record Span(int start, int end) {
  public Span movedBy(int offset) {
    return new Span(start + offset, end + offset);
  }
}
