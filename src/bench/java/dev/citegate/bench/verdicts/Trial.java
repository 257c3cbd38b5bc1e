package dev.citegate.bench.verdicts;

import dev.citegate.config.Settings;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.error.Failure;
import dev.citegate.judge.Finding;
import dev.citegate.judge.Judge;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Quoting;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import dev.citegate.work.Parallel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Puts cases to a judge in process, reading each page once. */
public final class Trial {
  public static final Settings.Evidence SETTINGS = TestSettings.of("REASONER", "rules").evidence();

  /** A case as the local judge left it, and after any chat model. */
  public record Outcome(Result local, Result last) {}

  private Trial() {}

  /** {@code judging} gives the judge for a case. A case whose page is unreadable is left out. */
  public static List<Outcome> run(List<Case> cases, Function<Case, Judge> judging) {
    System.err.println("Judging " + cases.size() + " claims...");
    Map<Source, List<Case>> byPage =
        cases.stream()
            .collect(Collectors.groupingBy(Case::source, LinkedHashMap::new, Collectors.toList()));
    try (var cpu = new CpuPool(Runtime.getRuntime().availableProcessors(), Integer.MAX_VALUE)) {
      List<Future<Outcome>> started =
          byPage.values().parallelStream()
              .flatMap(same -> start(same.getFirst().source(), same, judging, cpu).stream())
              .toList();
      return started.stream().map(Parallel::await).toList();
    }
  }

  /** Judges each case locally, and leaves any call to the chat model running. */
  private static List<Future<Outcome>> start(
      Source source, List<Case> cases, Function<Case, Judge> judging, CpuPool cpu) {
    Deadline ample = Deadline.after(Duration.ofDays(1));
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
    Quoting quoting = Quoting.full(SETTINGS);
    var started = new ArrayList<Future<Outcome>>();
    for (Case one : cases) {
      Judge judge = judging.apply(one);
      Claim claim = Claim.of(one.question());
      Finding local = judge.assess(claim, pages, quoting, ample);
      started.add(
          Parallel.start(
              () -> {
                Finding last =
                    judge.reconsider(claim, pages, local, quoting, judge.allowance(ample), cpu);
                return new Outcome(new Result(one, local, text), new Result(one, last, text));
              }));
    }
    return started;
  }
}
