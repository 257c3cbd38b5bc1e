package dev.citegate.bench;

import dev.citegate.document.Passage;
import dev.citegate.error.Failure;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.extract.ReadingContext;
import dev.citegate.extract.html.css.LinkedSheets;
import dev.citegate.extract.html.css.StyleSheet;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * {@code ./run bench doubts DIR...}: the share of main-text sentences that are marked as doubtful,
 * in up to 100 pages of each folder. That is the most that the mark can cost in verdicts. Style
 * sheets are read from where the pages link to, and those that are not there count as unread.
 */
public final class DoubtsBench {
  private static final int MOST_PAGES = 100;
  private static final Pattern SENTENCE_END = Pattern.compile("\\p{L}{2}[.!?](?: |$)");
  private static final Path MARKED = Path.of("target/bench/doubtful.txt");

  private final Map<Path, LinkedSheets.Sheet> sheets = new HashMap<>();
  private final List<String> marked = new ArrayList<>();
  private final Deadline deadline = Deadline.after(Duration.ofHours(1));
  private long sentences;
  private long doubtful;
  private int pagesLackingSheets;

  private DoubtsBench() {}

  public static void main(String[] folders) throws IOException {
    List<String> marked = new ArrayList<>();
    System.out.println("pages  lacking sheets  sentences  doubtful");
    for (String folder : folders) {
      DoubtsBench bench = new DoubtsBench();
      List<Path> pages = sample(Path.of(folder));
      for (Path page : pages) {
        bench.count(page);
      }
      System.out.printf(
          "%5d %15d %10d %5d %5.2f%%  %s%n",
          pages.size(),
          bench.pagesLackingSheets,
          bench.sentences,
          bench.doubtful,
          100.0 * bench.doubtful / bench.sentences,
          folder);
      marked.addAll(bench.marked);
    }
    Files.createDirectories(MARKED.getParent());
    Files.write(MARKED, marked);
    System.out.println("The marked passages are listed in " + MARKED);
  }

  private static List<Path> sample(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> pages =
          new ArrayList<>(
              files
                  .filter(
                      file ->
                          file.toString().matches(".*\\.html(\\.gz)?") && Files.isRegularFile(file))
                  .sorted()
                  .toList());
      Collections.shuffle(pages, new Random(1));
      return pages.subList(0, Math.min(MOST_PAGES, pages.size()));
    }
  }

  private void count(Path page) throws IOException {
    byte[] body;
    try (InputStream raw = Files.newInputStream(page)) {
      body = (page.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw).readAllBytes();
    }
    ReadingContext context = ReadingContext.of("text/html", "", deadline);
    try {
      Extraction extraction = Extractor.extract(body, context.askingForSheets());
      if (extraction instanceof Extraction.NeedsSheets needs) {
        extraction = Extractor.extract(body, context.withSheets(beside(page, needs.links())));
      }
      if (extraction instanceof Extraction.Read(var document)) {
        pagesLackingSheets +=
            document.warnings().stream().anyMatch(w -> w.code().equals("UNREAD_STYLE_SHEETS"))
                ? 1
                : 0;
        document.passages().stream().filter(Passage::main).forEach(passage -> count(page, passage));
      }
    } catch (Failure unreadable) {
      System.err.println(page + ": " + unreadable.getMessage());
    }
  }

  private void count(Path page, Passage passage) {
    long own = SENTENCE_END.matcher(passage.text()).results().count();
    sentences += own;
    if (passage.doubtful() && own > 0) {
      doubtful += own;
      marked.add(page + "\t" + passage.text());
    }
  }

  private LinkedSheets beside(Path file, List<String> links) throws IOException {
    Map<String, LinkedSheets.Sheet> byLink = new HashMap<>();
    for (String link : links) {
      Path path = file.resolveSibling(link.replaceFirst("[?#].*", "")).normalize();
      if (Files.isRegularFile(path)) {
        if (sheets.putIfAbsent(path, LinkedSheets.Sheet.EMPTY) == null) {
          StyleSheet rules = StyleSheet.parse(Files.readAllBytes(path), null, deadline);
          sheets.put(path, new LinkedSheets.Sheet(rules, beside(path, rules.importedLinks())));
        }
        byLink.put(link, sheets.get(path));
      }
    }
    return new LinkedSheets(byLink);
  }
}
