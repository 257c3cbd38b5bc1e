package dev.citegate.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.citegate.bench.verdicts.Case;
import dev.citegate.bench.verdicts.Cases;
import dev.citegate.bench.verdicts.Examples;
import dev.citegate.bench.verdicts.SavedModels;
import dev.citegate.bench.verdicts.Scores;
import dev.citegate.bench.verdicts.Transcript;
import dev.citegate.bench.verdicts.Trial;
import dev.citegate.config.Settings;
import dev.citegate.hash.Sha256;
import dev.citegate.judge.Judge;
import dev.citegate.judge.score.Head;
import dev.citegate.testing.TestSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scores the judge on a folder of labelled claims, in process. docs/measurements.md has the method.
 */
public final class VerdictsBench {
  private static final String USAGE =
      """
      Usage: ./run bench verdicts DIR [OPTION...]
        --sets=A,B     score only these sets
        --sample=N     score only N cases, which a hash picks, so that they are the same each time
        --tuning       score the part that was tuned on, in place of the part that is kept out
        --rules        judge by rules, in place of the local models
        --record=FILE  call no chat model, and write the prompts that one would get
        --replay=FILE  call no chat model, and take its answers from a file
        --examples     score nothing, and write what ./run train learns from
      With CHAT_API_URL and CHAT_MODEL set, it also scores the judge with that chat model.\
      """;

  private static final String OPTION =
      "--((sets|record|replay)=.+|sample=[1-9]\\d{0,8}|tuning|rules|examples)";
  private static final Path SAVED = Path.of("target", "verdicts");

  private VerdictsBench() {}

  public static void main(String[] arguments) throws IOException {
    List<String> options = List.of(arguments);
    if (options.isEmpty()
        || !Files.isDirectory(Path.of(options.getFirst(), "claims"))
        || !options.stream().skip(1).allMatch(each -> each.matches(OPTION))) {
      System.err.println(USAGE);
      System.exit(2);
    }
    List<String> sets =
        values(options, "sets").flatMap(each -> Stream.of(each.split(","))).toList();
    List<Case> cases =
        Cases.under(Path.of(options.getFirst())).stream()
            .filter(each -> sets.isEmpty() || sets.contains(each.set()))
            .toList();
    if (options.contains("--examples")) {
      Examples.write(cases, new SavedModels(SAVED), SAVED.resolve("examples.jsonl"));
      return;
    }
    boolean keptOut = !options.contains("--tuning");
    List<Case> part = cases.stream().filter(each -> each.isHeldOut() == keptOut).toList();
    int size = values(options, "sample").findFirst().map(Integer::valueOf).orElse(part.size());
    score(keptOut ? "Kept out" : "Tuning part", sample(part, size), options);
  }

  private static void score(String title, List<Case> cases, List<String> options)
      throws IOException {
    Optional<Path> record = values(options, "record").findFirst().map(Path::of);
    Optional<Path> replay = values(options, "replay").findFirst().map(Path::of);
    boolean fromFiles = record.isPresent() || replay.isPresent();
    var transcript = new Transcript();
    if (replay.isPresent()) {
      transcript.readAnswers(replay.get());
    }
    try (Judge plain = judge(settings(fromFiles), options.contains("--rules"))) {
      Judge judge = fromFiles ? plain.consulting(transcript) : plain;
      // The chat model's faults are counted below.
      Logger.getLogger("").setLevel(Level.SEVERE);
      List<Trial.Outcome> outcomes = Trial.run(cases, unused -> judge);
      Scores.print(title, outcomes.stream().map(Trial.Outcome::local).toList());
      if (judge.hasChatModel() && (replay.isPresent() || !fromFiles)) {
        var results = outcomes.stream().map(Trial.Outcome::last).toList();
        Scores.print(fromFiles ? "With the replay" : "With chat model", results);
        Scores.printReferrals(results, /* estimated= */ fromFiles);
      }
    }
    if (record.isPresent()) {
      transcript.writePrompts(record.get());
    }
  }

  /** Of the environment, only the chat model's settings count. */
  private static Settings.Evidence settings(boolean fromFiles) {
    Map<String, String> values =
        fromFiles
            ? TestSettings.environment(
                "CHAT_API_URL", TestSettings.CLOSED_PORT, "CHAT_MODEL", "file")
            : TestSettings.environment();
    return Settings.from(
            name -> !fromFiles && name.startsWith("CHAT_") ? System.getenv(name) : values.get(name))
        .evidence();
  }

  private static Judge judge(Settings.Evidence settings, boolean byRules) throws IOException {
    if (byRules) {
      return Judge.open(settings);
    }
    var models = new SavedModels(SAVED);
    return Judge.using(settings, models, models, Head.shipped());
  }

  /** In their own order. A larger sample holds each smaller one. */
  private static List<Case> sample(List<Case> cases, int size) {
    record Drawn(int place, String hash) {}
    return IntStream.range(0, cases.size())
        .mapToObj(at -> new Drawn(at, hash(cases.get(at))))
        .sorted(Comparator.comparing(Drawn::hash))
        .limit(size)
        .map(Drawn::place)
        .sorted()
        .map(cases::get)
        .toList();
  }

  private static String hash(Case one) {
    return Sha256.hex(String.join("\n", one.set(), one.group(), one.question()).getBytes(UTF_8));
  }

  private static Stream<String> values(List<String> options, String name) {
    String prefix = "--" + name + "=";
    return options.stream()
        .filter(each -> each.startsWith(prefix))
        .map(each -> each.substring(prefix.length()));
  }
}
