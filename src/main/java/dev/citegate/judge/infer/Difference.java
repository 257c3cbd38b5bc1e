package dev.citegate.judge.infer;

import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.english.Figure;
import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Term;
import java.util.ArrayList;
import java.util.List;

/** A figure of the claim, and the one that the page has in its place, each as written. */
public record Difference(String claimed, String stated) {
  /** Only where one figure alone can be meant, in the first sentence that has any of that kind. */
  public static List<Difference> in(Comparison comparison) {
    var differences = new ArrayList<Difference>();
    List<Term> claim = comparison.statement().terms();
    for (Term claimed : comparison.lackingFigures()) {
      for (Sentence sentence : comparison.premise().sentences()) {
        String prose = sentence.prose();
        List<Term> rivals =
            Term.read(prose).stream()
                .filter(stated -> conflict(claimed, stated) && !Mentions.has(claim, stated))
                .toList();
        if (rivals.size() == 1) {
          Term stated = rivals.getFirst();
          differences.add(
              new Difference(
                  comparison.statement().written(List.of(claimed)),
                  prose.substring(stated.start(), stated.end())));
        }
        if (!rivals.isEmpty()) {
          break;
        }
      }
    }
    return differences;
  }

  static boolean conflict(Term claimed, Term stated) {
    Figure one = claimed.figure();
    Figure other = stated.figure();
    return one != null && other != null && one.comparedWith(other) == Figure.Agreement.CONFLICTS;
  }
}
