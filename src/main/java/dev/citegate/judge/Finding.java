package dev.citegate.judge;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.figures.Difference;
import dev.citegate.judge.figures.Veto;
import dev.citegate.judge.quote.PageExcerpt;
import dev.citegate.text.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some pages, read together, say of one claim.
 *
 * @param support the chance that they support all of it; null if no model judged it
 * @param reason null unless the stance is neutral
 * @param veto what kept a likely verdict from being given
 * @param doubts the claim's words that they do not bear out, worst first
 * @param missing the claim's names and figures that they lack
 * @param differences the figures that a contradiction turns on
 * @param decidingPages the places of the pages that carry the stance, in the list that was judged
 * @param excerpts those that carry the stance come first
 */
public record Finding(
    Stance stance,
    @Nullable Double support,
    @Nullable Reason reason,
    @Nullable Veto veto,
    List<Part> parts,
    List<Words> doubts,
    List<String> missing,
    List<Difference> differences,
    List<Integer> decidingPages,
    List<PageExcerpt> excerpts) {

  /** The most that is given as the chance of support against a veto or a dispute. */
  public static final double MOST_SUPPORT_IN_DOUBT = 0.4;

  /** Why there is no verdict, from the nearest to one to the furthest. */
  public enum Reason {
    PARTLY_SUPPORTED,
    UNCERTAIN,
    NOT_FOUND,
    NOT_JUDGED
  }

  /** Some words of the claim: as they were sent, and without citation marks and markup. */
  public record Words(Span sent, String clean) {
    static Words of(Claim claim, TextRange range) {
      return new Words(claim.asSent(range), claim.statement().written(range));
    }
  }

  /** One clause of the claim. */
  public record Part(Words words, Stance stance) {}
}
