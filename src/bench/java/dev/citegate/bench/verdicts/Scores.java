package dev.citegate.bench.verdicts;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Prints a table with a row for each set, and for each pool of sets. */
public final class Scores {
  private static final List<String> ASSISTANT = List.of("edits", "written");
  private static final List<String> CITED = List.of("answers", "wice", "wice-partial");
  private static final List<String> LABELLED =
      List.of(
          "boolq", "check-covid", "fever-symmetric", "fm2", "fm2-offtopic", "wice", "wice-partial");
  private static final List<String> COLUMNS =
      List.of(
          "commitP",
          "coverage",
          "supP",
          "supR",
          "caught",
          "wrong",
          "lacks",
          "pointed",
          "auc",
          "ece",
          "hit@1",
          "hit@3",
          "verbatim");

  private Scores() {}

  public static void print(String title, List<Result> results) {
    System.out.printf(
        "%n%-16s%6s%s%n", title, "n", COLUMNS.stream().map("%9s"::formatted).collect(joining()));
    List<String> sets = results.stream().map(result -> result.of().set()).distinct().toList();
    sets.forEach(set -> row(set, List.of(set), results));
    if (sets.containsAll(LABELLED)) {
      row("ALL labelled", LABELLED, results);
    }
    if (sets.containsAll(ASSISTANT)) {
      row("ALL assistant", ASSISTANT, results);
    }
    if (sets.containsAll(CITED)) {
      row("ALL cited", CITED, results);
    }
  }

  private static void row(String name, List<String> sets, List<Result> results) {
    List<Result> all = results.stream().filter(result -> sets.contains(result.of().set())).toList();
    List<Result> labelled = all.stream().filter(result -> result.of().label() != null).toList();
    List<Chance> chances =
        labelled.stream()
            .flatMap(
                result ->
                    Stream.ofNullable(result.finding().support())
                        .map(support -> new Chance(support, result.is(Case.SUPPORTED))))
            .toList();
    Predicate<Result> hasGold = result -> !result.of().gold().isEmpty();
    DoubleStream figures =
        DoubleStream.of(
            share(labelled, Result::commits, Result::isRight),
            share(labelled, result -> !result.is(Case.INCONCLUSIVE), Result::isRight),
            share(labelled, result -> result.verdict().equals(Case.SUPPORTED), Result::isRight),
            share(labelled, result -> result.is(Case.SUPPORTED), Result::isRight),
            share(labelled, result -> result.is(Case.CONTRADICTED), Result::isRight),
            share(labelled, result -> true, result -> result.commits() && !result.isRight()),
            share(labelled, result -> result.is(Case.SUPPORTED), Result::saysThePageLacksSomething),
            share(
                labelled,
                result -> result.of().faults() != null && !result.of().faults().isEmpty(),
                Result::pointsAtTheFault),
            Chance.auc(chances),
            Chance.calibrationError(chances),
            share(all, hasGold, result -> result.hitsWithin(1)),
            share(all, hasGold, result -> result.hitsWithin(3)),
            share(all, result -> true, Result::isVerbatim));
    System.out.printf(
        "%-16s%6d%s%n",
        name,
        all.size(),
        figures
            .mapToObj(
                each ->
                    "%9s"
                        .formatted(
                            Double.isNaN(each) ? "-" : String.format(Locale.ROOT, "%.3f", each)))
            .collect(joining()));
  }

  private static double share(
      List<Result> results, Predicate<Result> among, Predicate<Result> holds) {
    return results.stream()
        .filter(among)
        .mapToInt(result -> holds.test(result) ? 1 : 0)
        .average()
        .orElse(Double.NaN);
  }
}
