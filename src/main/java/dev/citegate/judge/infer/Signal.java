package dev.citegate.judge.infer;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** One number that bears on a verdict. {@link Calibration} weighs them. */
public enum Signal {
  ENTAILMENT(exam -> exam.whole().entailment()),
  CONTRADICTION(exam -> exam.whole().contradiction()),
  LEAST_FACT_ENTAILMENT(exam -> facts(exam, Reading::entailment).min().orElseThrow()),
  MOST_FACT_CONTRADICTION(exam -> facts(exam, Reading::contradiction).max().orElseThrow()),
  RELEVANCE(Examination::relevance),

  // How much of the claim's wording is there. The model passes a sentence of which most is true.
  WORDS_ABSENT_FROM_THE_PAGE(exam -> Math.log1p(words(exam).absent().size())),
  WORDS_LACKING_FACT_BY_FACT(
      exam -> Math.log1p(facts(exam, fact -> fact.comparison().lacking().size()).sum())),
  SHARED_PAIRS(exam -> words(exam).sharedPairs()),
  LACKING_FIGURES(exam -> Math.min(2, words(exam).lackingFigures().size())),
  DIFFERING_FIGURE(exam -> Difference.in(words(exam)).isEmpty() ? 0 : 1),

  // How hard the question was.
  CLAIM_LENGTH(exam -> Math.log1p(words(exam).statement().content().size())),
  FACTS(exam -> exam.factsOrWhole().size()),
  SENTENCES(exam -> Math.log(words(exam).premise().sentences().size())),
  EVIDENCE_LENGTH(
      exam ->
          Math.log(facts(exam, fact -> fact.comparison().text().length()).average().orElseThrow())),
  QUESTION(exam -> exam.question() ? 1 : 0);

  @SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
  private final ToDoubleFunction<Examination> measure;

  Signal(ToDoubleFunction<Examination> measure) {
    this.measure = measure;
  }

  /** Every signal, in this order. */
  public static Map<Signal, Double> of(Examination examination) {
    var signals = new EnumMap<Signal, Double>(Signal.class);
    for (Signal signal : values()) {
      signals.put(signal, signal.measure.applyAsDouble(examination));
    }
    return signals;
  }

  private static Comparison words(Examination examination) {
    return examination.evidence();
  }

  private static DoubleStream facts(Examination examination, ToDoubleFunction<Reading> measure) {
    return examination.factsOrWhole().stream().mapToDouble(measure);
  }
}
