package dev.citegate.extract.pdf.text;

/**
 * Words that stand together on one line, up to a gap that is wider than a space. Distances are as
 * for a {@link Glyph}, except that a page written from right to left is mirrored.
 *
 * @param text normalised, in reading order, and never empty
 */
public record Fragment(
    String text, float left, float right, float baseline, float size, boolean bold) {

  /** The middle of a small letter is this far above its baseline, in ems. */
  public static final float MIDDLE_HEIGHT = 0.3f;

  public float width() {
    return right - left;
  }

  public float centre() {
    return (left + right) / 2;
  }

  /** The height of the middle of a small letter. */
  public float middle() {
    return baseline - MIDDLE_HEIGHT * size;
  }

  public boolean overlaps(Fragment other) {
    return left < other.right && other.left < right;
  }

  /** This and the fragment that follows it on its line, in the type of the longer. */
  public Fragment and(Fragment next) {
    Fragment longer = text.length() >= next.text.length() ? this : next;
    return new Fragment(
        text + " " + next.text,
        left,
        Math.max(right, next.right),
        longer.baseline,
        longer.size,
        longer.bold);
  }

  Fragment mirrored() {
    return new Fragment(text, -right, -left, baseline, size, bold);
  }
}
