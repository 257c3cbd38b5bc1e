package dev.citegate.draft;

import dev.citegate.text.Span;
import java.util.List;

/**
 * A sentence, list item or table row of an answer.
 *
 * @param claim what it says, without marks and markup. But for a row's, it is as long as the span's
 *     text, with an invisible character for each one that was dropped.
 * @param before the sentences that a pronoun in it may refer to, the nearest last
 * @param quotes the words that it has in quotation marks
 */
public record DraftSentence(
    Span span,
    String claim,
    boolean isRow,
    List<String> before,
    List<Integer> sourceIndexes,
    List<String> marksWithoutSource,
    List<String> quotes) {
  public boolean isCited() {
    return !sourceIndexes.isEmpty() || !marksWithoutSource.isEmpty();
  }

  /** From offsets in {@link #claim}, in code points, to that stretch of the answer. */
  public Span inAnswer(int start, int end) {
    Span own =
        Span.of(span.text(), claim.offsetByCodePoints(0, start), claim.offsetByCodePoints(0, end));
    return new Span(own.text(), span.start() + own.start(), span.start() + own.end());
  }
}
