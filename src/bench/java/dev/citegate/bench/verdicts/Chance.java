package dev.citegate.bench.verdicts;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingDouble;

import java.util.List;

/** The chance that was given to something, and whether it was so. */
record Chance(double given, boolean happened) {
  private static final int BINS = 5;

  /** How often what happened was given a higher chance than what did not. */
  static double auc(List<Chance> all) {
    List<Chance> others = all.stream().filter(each -> !each.happened).toList();
    return all.stream()
        .filter(Chance::happened)
        .flatMapToDouble(
            one ->
                others.stream()
                    .mapToDouble(other -> (Math.signum(one.given - other.given) + 1) / 2))
        .average()
        .orElse(Double.NaN);
  }

  /** How far the chances lie from the shares that happened, over five bins. */
  static double calibrationError(List<Chance> all) {
    return all.stream()
            .collect(
                groupingBy(
                    each -> Math.min(BINS - 1, (int) (each.given * BINS)),
                    summingDouble(each -> (each.happened ? 1 : 0) - each.given)))
            .values()
            .stream()
            .mapToDouble(Math::abs)
            .sum()
        / all.size();
  }
}
