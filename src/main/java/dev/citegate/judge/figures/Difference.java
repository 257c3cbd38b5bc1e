package dev.citegate.judge.figures;

import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Figure;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import java.util.ArrayList;
import java.util.List;

/** A figure of the claim, and the one that the page has in its place, each as written. */
public record Difference(String claimed, String stated) {
  /** Only where one figure alone can be meant. */
  public static List<Difference> in(Sentence sentence, List<Term> doubted, Statement claim) {
    List<Term> stated = sentence.terms();
    var differences = new ArrayList<Difference>();
    for (Term claimed : doubted) {
      List<Term> rivals = rivals(claimed, stated, claim);
      if (rivals.size() == 1 && !Mentions.has(stated, claimed)) {
        Term rival = rivals.getFirst();
        differences.add(
            new Difference(
                claim.written(List.of(claimed)),
                sentence.prose().substring(rival.start(), rival.end())));
      }
    }
    return differences;
  }

  /**
   * The stated figures that conflict with {@code claimed}, and that the claim has no other use for.
   */
  public static List<Term> rivals(Term claimed, List<Term> stated, Statement claim) {
    Figure figure = claimed.figure();
    return stated.stream()
        .filter(
            term ->
                figure != null
                    && term.figure() != null
                    && figure.comparedWith(term.figure()) == Figure.Agreement.CONFLICTS)
        .filter(term -> !Mentions.has(claim.terms(), term))
        .toList();
  }
}
