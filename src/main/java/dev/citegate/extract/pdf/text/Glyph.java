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

  /** Type under this share of its neighbour's size is small, as that of a mark or a note is. */
  public static final double SMALL_TYPE = 0.9;

  /** Holds the place of a glyph that is struck out, so that its line stays whole. */
  static final String ERASED = "";

  /** Chinese and Japanese, which have no spaces, with their punctuation and full-width forms. */
  public static boolean isUnspaced(char c) {
    return (c >= 0x3000 && c <= 0x9FFF) || (c >= 0xFF00 && c <= 0xFFEF);
  }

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
