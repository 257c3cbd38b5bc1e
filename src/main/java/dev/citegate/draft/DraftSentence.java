package dev.citegate.draft;

import dev.citegate.draft.cite.Cited;
import dev.citegate.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sentence, list item or table row of a draft.
 *
 * @param citedBy null if it cites nothing, or has links and makes no claim
 * @param citations its own, by their places in its claim
 * @param before the sentences that a pronoun in it may refer to, the nearest last
 * @param quotes the words that it has in quotation marks
 */
public record DraftSentence(
    Clause whole,
    boolean isRow,
    @Nullable CitedBy citedBy,
    List<Citation> citations,
    List<String> before,
    List<String> quotes) {

  /**
   * What a stretch of the claim cites. A mark has no length; in a row, each cell is one of these.
   */
  public record Citation(int start, int end, Cited cited) {}

  public Span span() {
    return whole.span();
  }

  public String claim() {
    return whole.claim();
  }

  public List<Integer> sourceIndexes() {
    return whole.cited().sources();
  }

  public List<String> marksWithoutSource() {
    return whole.cited().lacking();
  }

  public boolean isCited() {
    return citedBy != null;
  }

  /** What to judge, each against its own sources. Mostly that is the whole. */
  public List<Clause> clauses() {
    return Clauses.of(this);
  }
}
