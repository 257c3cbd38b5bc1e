package dev.citegate.bench.verdicts;

import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.error.Failure;
import dev.citegate.judge.Judge;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.Deadline;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts cases to a judge in process, reading each page once. */
public final class Trial {
  public static final Settings.Evidence SETTINGS = TestSettings.of("REASONER", "rules").evidence();

  private Trial() {}

  /** {@code judging} gives the judge for a case. A case whose page is unreadable is left out. */
  public static List<Result> run(List<Case> cases, Function<Case, Judge> judging) {
    System.err.println("Judging " + cases.size() + " claims...");
    Map<Source, List<Case>> byPage =
        cases.stream()
            .collect(Collectors.groupingBy(Case::source, LinkedHashMap::new, Collectors.toList()));
    return byPage.values().parallelStream()
        .flatMap(same -> run(same.getFirst().source(), same, judging).stream())
        .toList();
  }

  private static List<Result> run(Source source, List<Case> cases, Function<Case, Judge> judging) {
    Deadline ample = Deadline.after(Duration.ofHours(1));
    Document document;
    try {
      document = source.document();
    } catch (Failure unreadable) {
      System.err.println(
          "A page of " + cases.getFirst().set() + " is left out: " + unreadable.getMessage());
      return List.of();
    }
    List<Page> pages = List.of(judging.apply(cases.getFirst()).index(document, "", ample));
    String text = document.passages().stream().map(Passage::text).collect(Collectors.joining(" "));
    return cases.stream()
        .map(
            one ->
                new Result(
                    one,
                    judging
                        .apply(one)
                        .assess(Claim.of(one.question()), pages, Quoting.full(SETTINGS), ample),
                    text))
        .toList();
  }
}
