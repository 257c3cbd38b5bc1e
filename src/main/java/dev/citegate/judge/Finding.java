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
 * @param support the chance that they support all of it; null unless the local model judged it
 * @param reason null unless the stance is neutral
 * @param veto what kept a likely verdict from being given
 * @param doubts the claim's words that they do not bear out, worst first
 * @param missing the claim's names and figures that they lack
 * @param differences the figures that a contradiction turns on
 * @param decidingPages the places of the pages that carry the stance, in the list that was judged
 * @param excerpts those that carry the stance come first
 * @param referral null unless the claim was passed on to the chat model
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
    List<PageExcerpt> excerpts,
    @Nullable Referral referral) {

  Finding after(Referral made) {
    return new Finding(
        stance,
        support,
        reason,
        veto,
        parts,
        doubts,
        missing,
        differences,
        decidingPages,
        excerpts,
        made);
  }

  /** Null if neither judged the claim. */
  public @Nullable Author author() {
    if (referral != null && referral.outcome() == Referral.Outcome.TAKEN) {
      return Author.CHAT;
    }
    return reason == Reason.NOT_JUDGED ? null : Author.LOCAL;
  }

  public @Nullable String correction() {
    return referral == null ? null : referral.correction();
  }

  /** Whether the chat model should have had a say and did not, so that it must not be kept. */
  public boolean awaitsTheChatModel() {
    return referral != null && !referral.outcome().isFinal();
  }

  /** Which judge gave a finding. */
  public enum Author {
    LOCAL,
    CHAT
  }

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

    boolean overlaps(Words other) {
      return sent.start() < other.sent.end() && other.sent.start() < sent.end();
    }
  }

  /** One clause of the claim. */
  public record Part(Words words, Stance stance) {}
}
