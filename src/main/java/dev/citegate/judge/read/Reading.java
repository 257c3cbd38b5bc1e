package dev.citegate.judge.read;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Working;
import dev.citegate.language.Term;
import dev.citegate.model.Reader;
import dev.citegate.model.States;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One pass of the model over a claim and its evidence. */
public record Reading(Comparison comparison, States states) {
  public static Reading of(Reader reader, Comparison comparison, Deadline deadline) {
    Statement claim = comparison.statement();
    return new Reading(
        comparison,
        reader.read(
            evidence(comparison), claim.words().stream().map(claim::written).toList(), deadline));
  }

  /** The text that the model reads the claim against. */
  public static String evidence(Comparison comparison) {
    Stream<String> workings = comparison.workings().stream().map(Working::text).distinct();
    return Stream.concat(Stream.of(comparison.premise().text()), workings)
        .collect(Collectors.joining(" "));
  }

  /** For each word of the claim, what was found by comparing and computing, as zeros and ones. */
  public float[][] marks() {
    Statement claim = comparison.statement();
    List<Predicate<Term>> tests =
        List.of(
            term -> term.is(Term.Kind.WORD),
            term -> term.is(Term.Kind.NAME),
            term -> term.is(Term.Kind.FIGURE),
            term -> term.is(Term.Kind.WORD) && comparison.lacking().contains(term),
            term -> term.is(Term.Kind.NAME) && comparison.lacking().contains(term),
            term -> term.is(Term.Kind.FIGURE) && comparison.lacking().contains(term),
            comparison::isAbsent,
            comparison::hasRival,
            term ->
                comparison.workings().stream().anyMatch(working -> working.term().equals(term)));
    List<TextRange> words = claim.words();
    float[][] marks = new float[words.size()][tests.size()];
    for (int word = 0; word < words.size(); word++) {
      List<Term> terms = claim.termsIn(words.get(word));
      for (int test = 0; test < tests.size(); test++) {
        marks[word][test] = terms.stream().anyMatch(tests.get(test)) ? 1 : 0;
      }
    }
    return marks;
  }
}
