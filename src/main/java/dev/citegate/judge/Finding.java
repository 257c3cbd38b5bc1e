package dev.citegate.judge;

import dev.citegate.judge.infer.Difference;
import dev.citegate.judge.infer.Examination;
import dev.citegate.judge.infer.Vetoes.Veto;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What some pages, read together, say of one claim.
 *
 * @param support the chance that they support all of it; null if no model judged it
 * @param reason null unless the stance is neutral
 * @param veto what kept a likely verdict from being given
 * @param missing the claim's names and figures that the pages lack
 * @param differences the figures that a contradiction turns on
 * @param decidingPages the places of the pages that carry the stance, in the list that was judged
 * @param excerpts those that carry the stance come first
 * @param examination what the model made of it, from which the calibration is fitted
 */
public record Finding(
    Stance stance,
    @Nullable Double support,
    @Nullable Reason reason,
    @Nullable Veto veto,
    List<Part> parts,
    List<String> missing,
    List<Difference> differences,
    List<Integer> decidingPages,
    List<PageExcerpt> excerpts,
    @Nullable Examination examination) {
  /**
   * The most that is given as the chance of support against the model's own reading, a veto or a
   * dispute.
   */
  public static final double MOST_SUPPORT_IN_DOUBT = 0.4;

  /** Why there is no verdict, from the nearest to one to the furthest. */
  public enum Reason {
    PARTLY_SUPPORTED,
    UNCERTAIN,
    NOT_FOUND,
    NOT_JUDGED
  }

  /**
   * One fact of the claim. The offsets count code points in the claim as it was sent.
   *
   * @param clause the same words without citation marks and markup
   */
  public record Part(String text, int start, int end, String clause, Stance stance) {}

  /** {@code page} is a place in the list of pages that were judged. */
  public record PageExcerpt(int page, Excerpt excerpt) {}
}
