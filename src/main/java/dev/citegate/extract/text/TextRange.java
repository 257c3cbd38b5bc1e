package dev.citegate.extract.text;

/** The characters of a text from {@code start} up to, but without, {@code end}. */
public record TextRange(int start, int end) {
  public TextRange movedBy(int offset) {
    return new TextRange(start + offset, end + offset);
  }
}
