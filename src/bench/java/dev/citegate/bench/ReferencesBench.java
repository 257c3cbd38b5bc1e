package dev.citegate.bench;

import dev.citegate.bench.references.CitedPaper;
import dev.citegate.config.Settings;
import dev.citegate.fetch.Site;
import dev.citegate.hash.Sha256;
import dev.citegate.ops.Metrics;
import dev.citegate.source.Consultation;
import dev.citegate.source.PageStore;
import dev.citegate.source.ReferenceCheck.Status;
import dev.citegate.source.WebSources;
import dev.citegate.source.lookup.Lookups;
import dev.citegate.source.lookup.ServiceStandIns;
import dev.citegate.source.lookup.service.LookupStore;
import dev.citegate.testing.TestSettings;
import dev.citegate.work.CpuPool;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Writes each of some real papers as a true reference and as a false one, and checks both against a
 * stand-in for Crossref that holds them all. A third of the papers, chosen by a hash of the DOI, is
 * kept out of tuning: it is run only with {@code --kept-out}, and its mistakes are never printed.
 *
 * <p>Arguments: {@code [--kept-out] [REFERENCES.json]}, the latter from Basis Set Exchange.
 */
public final class ReferencesBench {
  private static final Path RECORDINGS = Path.of("..", "shared", "conformance", "lookups");

  private enum Slip {
    NONE,
    LOWER_CASE,
    NO_ACCENTS_OR_HYPHENS,
    NO_SUBTITLE,
    YEAR_IN_PRINT,
    TYPO
  }

  private enum Falsehood {
    INVENTED,
    REAL_AUTHORS_INVENTED_TITLE,
    ONE_WORD_CHANGED,
    OTHER_AUTHORS,
    OTHER_YEAR,
    ANOTHER_PAPERS_DOI
  }

  private final List<CitedPaper> papers;
  private final Settings settings;
  private final CpuPool cpu;
  private final boolean keptOut;
  private final Map<String, Map<Status, Integer>> counts = new TreeMap<>();

  private ReferencesBench(
      List<CitedPaper> papers, Settings settings, CpuPool cpu, boolean keptOut) {
    this.papers = papers;
    this.settings = settings;
    this.cpu = cpu;
    this.keptOut = keptOut;
  }

  public static void main(String[] arguments) throws IOException {
    var papers = new ArrayList<>(CitedPaper.citedIn(RECORDINGS.resolve("crossref-work.yaml")));
    papers.addAll(CitedPaper.citedIn(RECORDINGS.resolve("doiorg-ra-and-crossref-updated-by.yaml")));
    for (String argument : arguments) {
      if (!argument.startsWith("--")) {
        papers.addAll(CitedPaper.listedIn(Path.of(argument)));
      }
    }
    try (var site = new Site();
        var cpu = new CpuPool(1, 16)) {
      var services = new ServiceStandIns(site, "http://127.0.0.1:" + site.address().getPort());
      papers.forEach(paper -> services.inCrossref(paper.asCrossrefRecord()));
      services.unregistered("10.5555/invented");
      Settings settings = TestSettings.of(services.settings("APP_ENV", "sandbox"));
      new ReferencesBench(papers, settings, cpu, List.of(arguments).contains("--kept-out")).run();
    }
  }

  private void run() {
    for (CitedPaper paper : papers) {
      long seed =
          Long.parseLong(Sha256.hex(paper.doi().toLowerCase(Locale.ROOT)).substring(0, 12), 16);
      if ((seed % 3 == 0) == keptOut) {
        var random = new Random(seed);
        Slip slip = any(List.of(Slip.values()), random);
        check("real", slip, slipped(paper, slip), random.nextBoolean(), random);
        Falsehood falsehood = any(List.of(Falsehood.values()), random);
        boolean withDoi = falsehood == Falsehood.ANOTHER_PAPERS_DOI || random.nextBoolean();
        check("false", falsehood, falsified(paper, falsehood, random), withDoi, random);
      }
    }
    counts.forEach((kind, statuses) -> System.out.printf("%-36s %s%n", kind, statuses));
  }

  private void check(String truth, Enum<?> kind, CitedPaper paper, boolean withDoi, Random random) {
    String entry =
        paper.written(any(List.of(CitedPaper.Style.values()), random))
            + (withDoi ? " doi:" + paper.doi() : "");
    // New for each, so that none waits for its turn.
    try (var web = new WebSources(() -> settings, PageStore.NONE, cpu, new Metrics())) {
      Consultation found =
          new Lookups(() -> settings, web, LookupStore.NONE, cpu)
              .consult(
                  null, entry, Duration.ZERO, Deadline.after(Duration.ofMinutes(1)), Supplier::get);
      Status status = Objects.requireNonNull(found.reference()).status();
      for (String row : List.of(truth, truth + " " + kind)) {
        counts
            .computeIfAbsent(row, unused -> new EnumMap<>(Status.class))
            .merge(status, 1, Integer::sum);
      }
      if (!keptOut
          && (status == Status.UNKNOWN || (status == Status.MATCHES) != truth.equals("real"))) {
        System.out.printf(
            "%s %s, called %s: %s%n    %s%n", truth, kind, status, entry, found.warnings());
      }
    }
  }

  /** What an honest writer does to a reference. */
  private static CitedPaper slipped(CitedPaper paper, Slip slip) {
    String title = paper.title();
    return switch (slip) {
      case NONE -> paper;
      case LOWER_CASE ->
          paper.titled(title.charAt(0) + title.substring(1).toLowerCase(Locale.ROOT));
      case NO_ACCENTS_OR_HYPHENS ->
          paper
              .titled(plain(title).replaceFirst("-", "").replace('-', ' '))
              .by(
                  paper.authors().stream()
                      .map(each -> new CitedPaper.Person(plain(each.given()), plain(each.family())))
                      .toList());
      case NO_SUBTITLE -> paper.titled(title.split(": ", 2)[0]);
      case YEAR_IN_PRINT -> paper.in(paper.year() + 1);
      case TYPO -> paper.titled(title.replaceFirst("([a-z]{4})[a-z]([a-z]{2})", "$1$2"));
    };
  }

  private CitedPaper falsified(CitedPaper paper, Falsehood falsehood, Random random) {
    List<CitedPaper> others =
        papers.stream()
            .filter(
                other ->
                    !other
                        .authors()
                        .getFirst()
                        .family()
                        .equals(paper.authors().getFirst().family()))
            .toList();
    CitedPaper other = any(others, random);
    List<String> ours = List.of(paper.title().split(" "));
    List<String> theirs = List.of(other.title().split(" "));
    String spliced =
        String.join(" ", ours.subList(0, ours.size() / 2))
            + " "
            + String.join(" ", theirs.subList(theirs.size() / 2, theirs.size()));
    return switch (falsehood) {
      case INVENTED ->
          paper.titled(spliced).by(any(others, random).authors()).withDoi("10.5555/invented");
      case REAL_AUTHORS_INVENTED_TITLE -> paper.titled(spliced);
      case ONE_WORD_CHANGED ->
          paper.titled(
              paper
                  .title()
                  .replace(
                      longest(ours),
                      longest(theirs.stream().filter(word -> !ours.contains(word)).toList())));
      case OTHER_AUTHORS -> paper.by(other.authors());
      case OTHER_YEAR ->
          paper.in(paper.year() + (random.nextBoolean() ? 1 : -1) * (2 + random.nextInt(6)));
      case ANOTHER_PAPERS_DOI -> paper.withDoi(other.doi());
    };
  }

  private static String longest(List<String> words) {
    return words.stream().max(Comparator.comparingInt(String::length)).orElse("");
  }

  private static String plain(String text) {
    return Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }
}
