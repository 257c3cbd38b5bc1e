package dev.citegate.judge.infer;

import dev.citegate.judge.english.Term;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** One number that bears on a verdict. {@link Calibration} weighs them. */
public enum Signal {
  ENTAILMENT(exam -> exam.whole().entailment()),
  CONTRADICTION(exam -> exam.whole().contradiction()),
  LEAST_FACT_ENTAILMENT(exam -> facts(exam, Reading::entailment).min().orElseThrow()),
  MEAN_FACT_ENTAILMENT(exam -> facts(exam, Reading::entailment).average().orElseThrow()),
  MOST_FACT_CONTRADICTION(exam -> facts(exam, Reading::contradiction).max().orElseThrow()),
  FACTS(exam -> exam.factsOrWhole().size()),
  COVERAGE(exam -> words(exam).coverage()),
  LEAST_FACT_COVERAGE(exam -> facts(exam, r -> r.comparison().coverage()).min().orElseThrow()),
  LACKING_WORDS(exam -> Math.log1p(words(exam).lacking().size())),
  ABSENT_WORDS(exam -> Math.log1p(words(exam).absent().size())),
  LONGEST_GAP(exam -> Math.log1p(longestGap(words(exam)))),
  LACKING_FIGURES(exam -> Math.min(2, words(exam).lackingFigures().size())),
  LACKING_NAMES(exam -> Math.min(2, words(exam).lackingNames().size())),
  ABSENT_NAMES(exam -> Math.min(2, words(exam).absentNames().size())),
  DIFFERING_FIGURE(exam -> Difference.in(words(exam)).isEmpty() ? 0 : 1),
  LENGTH(exam -> Math.log1p(words(exam).statement().content().size())),
  NEGATED(
      exam ->
          words(exam).statement().terms().stream().anyMatch(t -> t.is(Term.Kind.NEGATION)) ? 1 : 0),
  SENTENCES(exam -> Math.log(exam.whole().premise().sentences().size())),
  RELEVANCE(Examination::relevance),
  WORDS_LACKING_FACT_BY_FACT(
      exam -> Math.log1p(facts(exam, fact -> fact.comparison().lacking().size()).sum())),
  EVIDENCE_LENGTH(
      exam ->
          Math.log(facts(exam, fact -> fact.premise().text().length()).average().orElseThrow())),
  SHARED_PAIRS(exam -> words(exam).sharedPairs()),
  QUESTION(exam -> exam.question() ? 1 : 0);

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final ToDoubleFunction<Examination> measure;

  Signal(ToDoubleFunction<Examination> measure) {
    this.measure = measure;
  }

  /** Every signal, in this order. */
  public static List<Double> of(Examination examination) {
    return Arrays.stream(values()).map(each -> each.measure.applyAsDouble(examination)).toList();
  }

  private static Comparison words(Examination examination) {
    return examination.whole().comparison();
  }

  private static DoubleStream facts(Examination examination, ToDoubleFunction<Reading> measure) {
    return examination.factsOrWhole().stream().mapToDouble(measure);
  }

  /** The longest run of the claim's words that the evidence lacks: often a fact of its own. */
  private static int longestGap(Comparison comparison) {
    int longest = 0;
    int run = 0;
    for (Term term : comparison.statement().content()) {
      run = comparison.lacking().contains(term) ? run + 1 : 0;
      longest = Math.max(longest, run);
    }
    return longest;
  }
}
