package dev.citegate.draft;

import dev.citegate.draft.cite.Cited;
import dev.citegate.text.Span;
import dev.citegate.text.Wording;

/**
 * What is judged at one time: a sentence, or a part of one that cites sources of its own.
 *
 * @param span where it stands in the draft
 * @param words what it says, without marks and markup
 * @param sentenceStart where the sentence starts that {@code words} were taken from
 */
public record Clause(Span span, Wording words, int sentenceStart, Cited cited) {
  public String claim() {
    return words.text();
  }

  /** From offsets in {@link #claim}, in code points, to that stretch of the draft. */
  public Span inDraft(int start, int end) {
    return words
        .asSent(claim().offsetByCodePoints(0, start), claim().offsetByCodePoints(0, end))
        .movedBy(sentenceStart);
  }
}
