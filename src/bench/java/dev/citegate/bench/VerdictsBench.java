package dev.citegate.bench;

import dev.citegate.bench.verdicts.Case;
import dev.citegate.bench.verdicts.Cases;
import dev.citegate.bench.verdicts.Examples;
import dev.citegate.bench.verdicts.SavedModels;
import dev.citegate.bench.verdicts.Scores;
import dev.citegate.bench.verdicts.Trial;
import dev.citegate.judge.Judge;
import dev.citegate.judge.score.Head;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Scores the judge on a folder of labelled claims, in process. docs/quality.md has the method. */
public final class VerdictsBench {
  private static final String USAGE =
      """
      Usage: ./run bench verdicts DIR [--sets=A,B] [--tuning] [--rules] [--examples]
        --tuning    score the part that was tuned on, in place of the part that is kept out
        --rules     judge by rules alone
        --examples  score nothing, and write what ./run train learns from\
      """;

  private static final Path SAVED = Path.of("target", "verdicts");

  private VerdictsBench() {}

  public static void main(String[] arguments) throws IOException {
    List<String> options = List.of(arguments);
    if (options.isEmpty()
        || !Files.isDirectory(Path.of(options.getFirst(), "claims"))
        || !options.stream()
            .skip(1)
            .allMatch(each -> each.matches("--(sets=.+|tuning|rules|examples)"))) {
      System.err.println(USAGE);
      System.exit(2);
    }
    List<String> sets =
        options.stream()
            .filter(each -> each.startsWith("--sets="))
            .flatMap(each -> Stream.of(each.substring("--sets=".length()).split(",")))
            .toList();
    List<Case> cases =
        Cases.under(Path.of(options.getFirst())).stream()
            .filter(each -> sets.isEmpty() || sets.contains(each.set()))
            .toList();
    if (options.contains("--examples")) {
      Examples.write(cases, new SavedModels(SAVED), SAVED.resolve("examples.jsonl"));
      return;
    }
    boolean keptOut = !options.contains("--tuning");
    Judge judge = options.contains("--rules") ? Judge.open(Trial.SETTINGS) : withModels();
    Scores.print(
        keptOut ? "Kept out" : "Tuning part",
        Trial.run(
            cases.stream().filter(each -> each.isHeldOut() == keptOut).toList(), unused -> judge));
  }

  private static Judge withModels() throws IOException {
    var models = new SavedModels(SAVED);
    return Judge.using(Trial.SETTINGS, models, models, Head.shipped());
  }
}
