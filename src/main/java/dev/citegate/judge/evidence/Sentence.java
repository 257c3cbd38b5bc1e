package dev.citegate.judge.evidence;

import dev.citegate.extract.Passage;

/**
 * A span of one passage: the unit that is ranked and judged.
 *
 * @param index its place among the page's sentences
 * @param whole false for a piece of a sentence that was too long to keep in one
 */
public record Sentence(
    int index, Passage passage, int passageIndex, int start, int end, boolean whole) {
  public String text() {
    return passage.text().substring(start, end);
  }

  public int length() {
    return end - start;
  }
}
