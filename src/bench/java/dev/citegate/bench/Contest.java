package dev.citegate.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/** Two measures that took turns, so that a change in the machine's speed fell on both. */
record Contest(List<Double> subject, List<Double> baseline) {
  static Contest run(int rounds, DoubleSupplier subject, DoubleSupplier baseline) {
    var contest = new Contest(new ArrayList<>(), new ArrayList<>());
    for (int round = 0; round < rounds; round++) {
      contest.baseline().add(baseline.getAsDouble());
      contest.subject().add(subject.getAsDouble());
    }
    return contest;
  }

  /** Each median with its range, and the ratio of the medians. */
  String summary() {
    return "%s / %s = %.2f"
        .formatted(
            spread(subject),
            spread(baseline),
            Load.quantile(subject, 0.5) / Load.quantile(baseline, 0.5));
  }

  private static String spread(List<Double> rounds) {
    return "%.0f (%.0f to %.0f)"
        .formatted(Load.quantile(rounds, 0.5), Load.quantile(rounds, 0), Load.quantile(rounds, 1));
  }
}
