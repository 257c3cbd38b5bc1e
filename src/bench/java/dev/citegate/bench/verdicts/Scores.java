package dev.citegate.bench.verdicts;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.citegate.judge.Referral;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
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

  /** How many claims went to the chat model, what came of them, and what they cost. */
  public static void printReferrals(List<Result> results, boolean estimated) {
    List<Referral> all =
        results.stream().flatMap(result -> Stream.ofNullable(result.finding().referral())).toList();
    System.out.printf(
        Locale.ROOT,
        "%nPassed on: %d of %d claims (%.1f%%)%n",
        all.size(),
        results.size(),
        100.0 * all.size() / Math.max(1, results.size()));
    all.stream()
        .collect(groupingBy(Scores::outcome, TreeMap::new, counting()))
        .forEach((outcome, count) -> System.out.printf("%6d %s%n", count, outcome));
    List<Referral> answered = all.stream().filter(each -> each.promptTokens() > 0).toList();
    System.out.printf(
        Locale.ROOT,
        "Tokens for each that was answered%s: %.0f in the prompt, %.0f in the reply%n",
        estimated ? ", estimated at three bytes a token" : "",
        answered.stream().mapToLong(Referral::promptTokens).average().orElse(0),
        answered.stream().mapToLong(Referral::completionTokens).average().orElse(0));
    System.out.printf(
        "Corrections kept: %d%n", all.stream().filter(each -> each.correction() != null).count());
  }

  private static String outcome(Referral referral) {
    return referral.outcome().name().toLowerCase(Locale.ROOT)
        + (referral.fault() == null ? "" : " (" + referral.fault() + ")");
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
