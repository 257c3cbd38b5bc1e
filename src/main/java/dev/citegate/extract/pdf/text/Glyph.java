package dev.citegate.extract.pdf.text;

/**
 * One drawn character, as seen with the page turned so that it reads from left to right. Distances
 * are in points, and grow rightwards and downwards.
 *
 * @param text a space for a blank
 * @param filledIn whether it is part of a form's value, which sits loosely on its line
 */
public record Glyph(
    String text,
    float left,
    float right,
    float baseline,
    float size,
    boolean bold,
    boolean filledIn) {
  /** Holds the place of a glyph that is struck out, so that its line stays whole. */
  static final String ERASED = "";

  Glyph spelt(String other) {
    return new Glyph(other, left, right, baseline, size, bold, filledIn);
  }

  float centre() {
    return (left + right) / 2;
  }

  boolean isSpace() {
    return text.equals(" ");
  }

  boolean isLetter() {
    return !text.isEmpty() && Character.isLetter(text.codePointAt(0));
  }
}
