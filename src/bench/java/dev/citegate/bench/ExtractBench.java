package dev.citegate.bench;

import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.json.Json;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * {@code ./run bench extract DIR}: warm pages per CPU-second for Citegate, trafilatura and
 * Readability, one after another. CPU time is the whole process's, so it includes the collector.
 */
public final class ExtractBench {
  private static final int WARM_SECONDS = 20;
  private static final int TIMED_SECONDS = 4;
  private static final int MOST_EXTRA_ROUNDS = 20;

  private ExtractBench() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    boolean folderGiven = arguments.length == 1 && Files.isDirectory(Path.of(arguments[0]));
    Map<String, List<SavedPage>> sets =
        folderGiven ? SavedPage.under(Path.of(arguments[0])) : Map.of();
    if (sets.isEmpty()) {
      System.err.println("Usage: ./run bench extract DIR, with .html or .html.gz files under DIR");
      System.exit(2);
    }
    Path folder = Files.createDirectories(Path.of("target/bench/extract").toAbsolutePath());
    ExtractPeers peers = new ExtractPeers(folder);
    Map<String, JsonNode> results = new LinkedHashMap<>();
    System.err.println("Timing Citegate");
    results.put("citegate", citegate(sets));
    Path job = writeJob(sets, folder.resolve("job.json"));
    System.err.println("Timing trafilatura");
    results.put("trafilatura", peers.trafilatura(job));
    System.err.println("Timing Readability");
    results.put("readability", peers.readability(job));
    printRates(sets, results);

    Path corpus = Path.of(arguments[0]).toAbsolutePath();
    Path scorer = corpus.resolve("score.py");
    for (Map.Entry<String, JsonNode> result : results.entrySet()) {
      Path predictions = folder.resolve(result.getKey() + ".json");
      Json.MAPPER.writeValue(predictions, result.getValue().path("predictions"));
      System.out.printf("%n%s: %s%n", result.getKey(), predictions);
      if (Files.exists(scorer)) {
        peers.run(
            List.of(
                "python3",
                scorer.toString(),
                "pages",
                corpus.toString(),
                "--pred",
                predictions.toString()));
      }
    }
  }

  private static JsonNode citegate(Map<String, List<SavedPage>> sets) {
    ObjectNode result = Json.object();
    ObjectNode predictions = result.putObject("predictions");
    ObjectNode rates = result.putObject("rates");
    warm(sets.values().stream().flatMap(List::stream).toList(), predictions);
    sets.forEach((name, pages) -> rates.put(name, rate(pages, TIMED_SECONDS, predictions)));
    return result;
  }

  /** The JIT compiler's time counts as the process's, so this goes on until it has gone quiet. */
  private static void warm(List<SavedPage> pages, ObjectNode predictions) {
    CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
    rate(pages, WARM_SECONDS, predictions);
    for (int round = 0; round < MOST_EXTRA_ROUNDS; round++) {
      long compiledMillis = compiler.getTotalCompilationTime();
      long start = System.nanoTime();
      rate(pages, TIMED_SECONDS, predictions);
      long roundMillis = Duration.ofNanos(System.nanoTime() - start).toMillis();
      if ((compiler.getTotalCompilationTime() - compiledMillis) * 10 < roundMillis) {
        return;
      }
    }
  }

  /** Pages per CPU-second, over whole passes that take at least {@code seconds}. */
  private static double rate(List<SavedPage> pages, int seconds, ObjectNode predictions) {
    double start = cpuSeconds();
    double done = 0;
    do {
      pages.forEach(page -> predictions.set(page.id, read(page)));
      done += pages.size();
    } while (cpuSeconds() - start < seconds);
    return done / (cpuSeconds() - start);
  }

  private static JsonNode read(SavedPage page) {
    try {
      Deadline deadline = Deadline.after(Duration.ofMinutes(1));
      // As in the service, a page that links to style sheets is parsed again. None were saved.
      Extraction extraction =
          Extractor.extract(
              page.body, ReadingContext.of(page.contentType, "", deadline).askingForSheets());
      if (extraction instanceof Extraction.NeedsSheets) {
        extraction = Extractor.extract(page.body, page.contentType, "", deadline);
      }
      if (extraction instanceof Extraction.Read read) {
        return Json.object()
            .put("text", read.document().bodyText())
            .put("title", read.document().metadata().title())
            .put("published_at", read.document().metadata().publishedAt());
      }
      return Json.object();
    } catch (Failure unreadable) {
      return Json.object().put("error", unreadable.getMessage());
    }
  }

  /** The peers get text that is already decoded, which spares them work that ours is timed on. */
  private static Path writeJob(Map<String, List<SavedPage>> sets, Path file) throws IOException {
    ObjectNode job =
        Json.object().put("warm_seconds", WARM_SECONDS).put("timed_seconds", TIMED_SECONDS);
    for (Map.Entry<String, List<SavedPage>> set : sets.entrySet()) {
      ArrayNode pages = job.withObjectProperty("sets").putArray(set.getKey());
      for (SavedPage page : set.getValue()) {
        pages.addObject().put("id", page.id).put("html", page.decoded());
      }
    }
    Json.MAPPER.writeValue(file, job);
    return file;
  }

  private static void printRates(Map<String, List<SavedPage>> sets, Map<String, JsonNode> results) {
    System.out.println("Warm pages per CPU-second");
    System.out.println("set           pages  citegate  trafilatura  readability  times the faster");
    sets.forEach(
        (name, pages) -> {
          double[] rates =
              results.values().stream()
                  .mapToDouble(result -> result.path("rates").path(name).asDouble())
                  .toArray();
          System.out.printf(
              Locale.ROOT,
              "%-12s %6d %9.1f %12.1f %12.1f %17.1f%n",
              name,
              pages.size(),
              rates[0],
              rates[1],
              rates[2],
              rates[0] / Math.max(rates[1], rates[2]));
        });
  }

  private static double cpuSeconds() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
  }
}
