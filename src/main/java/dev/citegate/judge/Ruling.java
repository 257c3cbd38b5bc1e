package dev.citegate.judge;

import dev.citegate.judge.Finding.Part;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.infer.Examination;
import dev.citegate.judge.infer.Vetoes.Veto;
import dev.citegate.judge.retrieve.Sentence;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Reasoner}'s decision, before anything is quoted.
 *
 * @param ranked the sentences worth quoting, best first
 * @param grounds those that carry the stance, or that of a part, strongest first
 * @param reason why there is no verdict, if there is none
 */
record Ruling(
    List<Sentence> ranked,
    Stance stance,
    List<Ground> grounds,
    List<Part> parts,
    Reason reason,
    @Nullable Veto veto,
    @Nullable Double support,
    @Nullable Examination examination) {
  /** Sentences that, read together, support or contradict. */
  record Ground(Stance stance, List<Sentence> sentences) {}

  /** A ruling that no inference model had a part in. */
  static Ruling of(Claim claim, List<Sentence> ranked, List<Ground> grounds, Reason reason) {
    Stance stance = grounds.stream().map(Ground::stance).reduce(Stance.NEUTRAL, Stance::and);
    List<Part> parts =
        reason == Reason.NOT_JUDGED ? List.of() : List.of(part(claim.whole(), stance));
    return new Ruling(ranked, stance, grounds, parts, reason, null, null, null);
  }

  static Part part(Claim.Fact fact, Stance stance) {
    return new Part(
        fact.span().text(), fact.span().start(), fact.span().end(), fact.clause(), stance);
  }
}
