package dev.citegate.bench;

import static java.util.stream.Collectors.joining;

import dev.citegate.bench.verdicts.Case;
import dev.citegate.bench.verdicts.Fit;
import dev.citegate.bench.verdicts.RememberingModel;
import dev.citegate.bench.verdicts.Result;
import dev.citegate.bench.verdicts.Scores;
import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.error.Failure;
import dev.citegate.json.Json;
import dev.citegate.judge.Judge;
import dev.citegate.judge.Quoting;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.model.onnx.Models;
import dev.citegate.model.onnx.RealModels;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** Scores the judge on a folder of labelled claims, in process. docs/quality.md has the method. */
public final class VerdictsBench {
  private static final String USAGE =
      """
      Usage: ./run bench verdicts DIR [--sets=A,B] [--tuning] [--fit] [--rules]
        --tuning  leave out the third of each set that is kept out of tuning
        --fit     fit the calibration on the other two thirds first, and save it in the source
        --rules   judge by rules alone\
      """;

  /** Delete it after a change to the models or their arithmetic. */
  private static final Path SAVED_ANSWERS = Path.of("target", "verdicts");

  private static final Settings.Evidence SETTINGS = TestSettings.of("REASONER", "rules").evidence();

  private VerdictsBench() {}

  public static void main(String[] arguments) throws IOException {
    List<String> options = List.of(arguments);
    if (options.isEmpty()
        || !Files.isDirectory(Path.of(options.getFirst(), "claims"))
        || !options.stream()
            .skip(1)
            .allMatch(each -> each.matches("--(sets=.+|tuning|fit|rules)"))) {
      System.err.println(USAGE);
      System.exit(2);
    }
    List<String> sets =
        options.stream()
            .filter(each -> each.startsWith("--sets="))
            .flatMap(each -> Stream.of(each.substring("--sets=".length()).split(",")))
            .toList();
    List<Case> cases =
        Case.under(Path.of(options.getFirst())).stream()
            .filter(each -> sets.isEmpty() || sets.contains(each.family()))
            .toList();
    List<Case> tuning = cases.stream().filter(each -> !each.isHeldOut()).toList();

    Judge judge =
        options.contains("--rules") ? Judge.open(SETTINGS) : withModels(Calibration.fitted());
    if (options.contains("--fit")) {
      Calibration fitted = Fit.of(judge(judge, tuning));
      Files.writeString(
          Path.of("src/main/resources" + Calibration.RESOURCE),
          Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(fitted) + "\n");
      judge = withModels(fitted);
    }
    List<Result> tuned = judge(judge, tuning);
    Scores.print("Tuning part", tuned);
    if (!options.contains("--tuning")) {
      List<Result> heldOut = judge(judge, cases.stream().filter(Case::isHeldOut).toList());
      Scores.print("Kept out", heldOut);
      Scores.print("Both", Stream.concat(tuned.stream(), heldOut.stream()).toList());
    }
  }

  private static Judge withModels(Calibration calibration) throws IOException {
    Files.createDirectories(SAVED_ANSWERS);
    var models =
        new Models(
            new RememberingModel(
                () -> RealModels.models().reranker(), SAVED_ANSWERS.resolve("reranker.txt")),
            new RememberingModel(
                () -> RealModels.models().inference(), SAVED_ANSWERS.resolve("inference.txt")));
    return Judge.using(SETTINGS, models, calibration);
  }

  private static List<Result> judge(Judge judge, List<Case> cases) {
    System.err.println("Judging " + cases.size() + " claims...");
    return cases.parallelStream().flatMap(each -> judgeIfReadable(judge, each)).toList();
  }

  private static Stream<Result> judgeIfReadable(Judge judge, Case one) {
    try {
      return Stream.of(judge(judge, one));
    } catch (Failure unreadable) {
      System.err.println(one.id() + " is left out: " + unreadable.getMessage());
      return Stream.empty();
    }
  }

  private static Result judge(Judge judge, Case one) {
    Deadline ample = Deadline.after(Duration.ofHours(1));
    Document document = one.document();
    List<Page> pages = List.of(judge.index(document, "", ample));
    String text =
        one.file() == null
            ? one.title() + " " + String.join(" ", one.paragraphs())
            : document.passages().stream().map(Passage::text).collect(joining(" "));
    return new Result(
        one, judge.assess(Claim.of(one.question()), pages, Quoting.full(SETTINGS), ample), text);
  }
}
