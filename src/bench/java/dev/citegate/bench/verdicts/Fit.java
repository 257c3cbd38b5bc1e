package dev.citegate.bench.verdicts;

import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.infer.Calibration.Regression;
import dev.citegate.judge.infer.Examination;
import dev.citegate.judge.infer.Signal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Fits the two logistic regressions, and cross-validates them by page. */
public final class Fit {
  private static final int FOLDS = 5;
  private static final int STEPS = 2000;
  private static final double STEP_SIZE = 0.3;

  /** The penalty on the squares of the weights, each scaled to its signal's spread. */
  private static final double SHRINKAGE = 3;

  /** Sentences that somebody cited are what buyers send. The other sets hold short, made claims. */
  private static final double WEIGHT_OF_OTHER_SETS = 0.3;

  private record Example(Case of, Map<Signal, Double> signals, boolean holds) {
    boolean isCited() {
      return Scores.CITED.contains(of.family()) || of.file() != null;
    }

    double weight() {
      return isCited() ? 1 : WEIGHT_OF_OTHER_SETS;
    }
  }

  private record Scale(Signal signal, double mean, double spread) {
    static Scale of(Signal signal, List<Example> examples) {
      double[] values = examples.stream().mapToDouble(each -> each.signals().get(signal)).toArray();
      double mean = DoubleStream.of(values).average().orElseThrow();
      double variance =
          DoubleStream.of(values).map(value -> Math.pow(value - mean, 2)).average().orElseThrow();
      return new Scale(signal, mean, variance == 0 ? 1 : Math.sqrt(variance));
    }

    double standard(Example example) {
      return (example.signals().get(signal) - mean) / spread;
    }
  }

  private Fit() {}

  public static Calibration of(List<Result> results) {
    // "Unsupported" may or may not be a contradiction.
    List<Result> decided =
        results.stream().filter(result -> !Case.UNSUPPORTED.equals(result.of().label())).toList();
    return new Calibration(
        validated(Case.SUPPORTED, results), validated(Case.CONTRADICTED, decided));
  }

  private static Regression validated(String label, List<Result> results) {
    var examples = new ArrayList<Example>();
    for (Result result : results) {
      Examination examination = result.finding().examination();
      if (examination != null && result.of().label() != null) {
        examples.add(new Example(result.of(), Signal.of(examination), result.is(label)));
      }
    }
    var chances = new ArrayList<Chance>();
    for (int fold = 0; fold < FOLDS; fold++) {
      int left = fold;
      Predicate<Example> isLeftOut = example -> example.of().pageHash() % FOLDS == left;
      Regression rest = fit(examples.stream().filter(isLeftOut.negate()).toList());
      examples.stream()
          .filter(isLeftOut)
          .forEach(
              example -> chances.add(new Chance(rest.chance(example.signals()), example.holds())));
    }
    System.out.printf(
        Locale.ROOT,
        "%s, cross-validated by page on %d cases: auc %.3f, ece %.3f%n",
        label,
        chances.size(),
        Chance.auc(chances),
        Chance.calibrationError(chances));
    return fit(examples);
  }

  private static Regression fit(List<Example> examples) {
    List<Scale> scales =
        Stream.of(Signal.values()).map(signal -> Scale.of(signal, examples)).toList();
    double[][] rows =
        examples.stream()
            .map(
                each ->
                    DoubleStream.concat(
                            scales.stream().mapToDouble(scale -> scale.standard(each)),
                            DoubleStream.of(1))
                        .toArray())
            .toArray(double[][]::new);
    double[] scaled = descend(rows, examples);
    var weights = new EnumMap<Signal, Double>(Signal.class);
    double bias = scaled[scales.size()];
    for (int at = 0; at < scales.size(); at++) {
      Scale scale = scales.get(at);
      double weight = rounded(scaled[at] / scale.spread());
      weights.put(scale.signal(), weight);
      bias -= weight * scale.mean();
    }
    return new Regression(rounded(bias), weights);
  }

  /** Gradient descent. The last column is the constant, which is not shrunk. */
  private static double[] descend(double[][] rows, List<Example> examples) {
    double total = examples.stream().mapToDouble(Example::weight).sum();
    double[] importance = examples.stream().mapToDouble(each -> each.weight() / total).toArray();
    double[] weights = new double[rows[0].length];
    for (int step = 0; step < STEPS; step++) {
      double[] slope = new double[weights.length];
      for (int row = 0; row < rows.length; row++) {
        double logOdds = 0;
        for (int at = 0; at < weights.length; at++) {
          logOdds += weights[at] * rows[row][at];
        }
        double error = 1 / (1 + Math.exp(-logOdds)) - (examples.get(row).holds() ? 1 : 0);
        for (int at = 0; at < weights.length; at++) {
          slope[at] += importance[row] * error * rows[row][at];
        }
      }
      for (int at = 0; at < weights.length; at++) {
        double penalty = at + 1 < weights.length ? SHRINKAGE * weights[at] / total : 0;
        weights[at] -= STEP_SIZE * (slope[at] + penalty);
      }
    }
    return weights;
  }

  private static double rounded(double weight) {
    return Math.round(weight * 1000) / 1000.0;
  }
}
