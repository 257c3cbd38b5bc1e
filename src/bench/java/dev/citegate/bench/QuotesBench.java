package dev.citegate.bench;

import dev.citegate.document.Passage;
import dev.citegate.extract.Extraction;
import dev.citegate.extract.Extractor;
import dev.citegate.report.quote.QuoteMatch;
import dev.citegate.report.quote.Quotes;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;

/**
 * {@code ./run bench quotes [DIR [NAME...]]}: where NAME.html and NAME.pdf hold the same manual, a
 * sentence of the one is a true quote of the other. Counts how many are found exact in the PDF, and
 * how many still are with one word changed. The sentences come from jsoup, and not from our reader.
 */
public final class QuotesBench {
  /** Where Debian's r-doc-pdf and r-doc-html put their manuals. */
  private static final Path R_MANUALS = Path.of("/usr/share/R/doc/manual");

  private static final String LINK = "Link\uFFFC";
  private static final int MOST_QUOTES = 1000;
  private static final int FEWEST_WORDS = 8;
  private static final int MOST_WORDS = 60;
  private static final Pattern BETWEEN_SENTENCES = Pattern.compile("(?<=[a-z)]{2}[.?!]) (?=[A-Z])");
  private static final Pattern WHOLE_SENTENCE = Pattern.compile("[A-Z].*[.?!]");
  private static final Pattern WORD = Pattern.compile("(?<= )[\\p{L}\\d]++(?= )");
  private static final List<String> OTHER_WORDS = List.of("never", "seventeen", "harbour", "4711");

  private record Score(int quotes, int exact, int changed, int changedButExact, double seconds) {
    Score plus(Score other) {
      return new Score(
          quotes + other.quotes,
          exact + other.exact,
          changed + other.changed,
          changedButExact + other.changedButExact,
          seconds + other.seconds);
    }

    void print(String name) {
      System.out.printf(
          "%-24s %7d %7.1f%% %10d of %-5d %8.1f%n",
          name, quotes, 100.0 * exact / quotes, changedButExact, changed, seconds);
    }
  }

  private QuotesBench() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = arguments.length == 0 ? R_MANUALS : Path.of(arguments[0]);
    List<String> names =
        arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : pairs(folder);
    if (names.isEmpty()) {
      System.err.println(
          "Usage: ./run bench quotes [DIR [NAME...]], with NAME.html and NAME.pdf in DIR."
              + " For the default, install r-doc-pdf and r-doc-html.");
      System.exit(2);
    }
    System.out.printf(
        "%-24s %7s %8s %19s %8s%n", "Manual", "Quotes", "Exact", "Changed but exact", "CPU s");
    List<String> missed = new ArrayList<>();
    Score total = new Score(0, 0, 0, 0, 0);
    for (String name : names) {
      Score score = measure(folder, name, missed);
      score.print(name);
      total = total.plus(score);
    }
    total.print("All");
    Path list = Files.createDirectories(Path.of("target/bench")).resolve("missed-quotes.txt");
    System.out.println("The quotes that were missed are in " + Files.write(list, missed));
  }

  private static List<String> pairs(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> file.getFileName().toString())
          .filter(name -> name.endsWith(".pdf"))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .filter(name -> Files.exists(folder.resolve(name + ".html")))
          .sorted()
          .toList();
    }
  }

  private static Score measure(Path folder, String name, List<String> missed) throws IOException {
    byte[] pdf = Files.readAllBytes(folder.resolve(name + ".pdf"));
    long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    var read = Extractor.extract(pdf, "application/pdf", "", Deadline.after(Duration.ofMinutes(5)));
    long spent = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started;
    List<Passage> passages = ((Extraction.Read) read).document().passages();

    Random random = new Random(1);
    List<String> sentences = sentences(folder.resolve(name + ".html"));
    Collections.shuffle(sentences, random);
    List<String> quotes = sentences.subList(0, Math.min(MOST_QUOTES, sentences.size()));
    int exact = 0;
    int changed = 0;
    int changedButExact = 0;
    for (String quote : quotes) {
      Quotes.Result found = Quotes.find(quote, passages);
      if (found.match() == QuoteMatch.EXACT) {
        exact++;
      } else {
        missed.add("%s%n  quote:   %s%n  nearest: %s".formatted(name, quote, found.nearest()));
      }
      String altered = withOneWordChanged(quote, random);
      if (!altered.equals(quote)) {
        changed++;
        changedButExact += Quotes.find(altered, passages).match() == QuoteMatch.EXACT ? 1 : 0;
      }
    }
    return new Score(quotes.size(), exact, changed, changedButExact, spent / 1e9);
  }

  /**
   * The whole sentences of the paragraphs, less footnote marks. One with a link is no true quote,
   * since print adds the link's address or page number, unless the address is the link's text.
   */
  private static List<String> sentences(Path html) throws IOException {
    var page = Jsoup.parse(html);
    page.select("div.header, a[href^=#FOOT]").remove();
    for (Element link : page.select("p a[href]")) {
      if (!link.text().equals(link.attr("href"))) {
        link.text(LINK);
      }
    }
    return new ArrayList<>(
        page.select("p").stream()
            .map(Element::text)
            .flatMap(BETWEEN_SENTENCES::splitAsStream)
            .filter(WHOLE_SENTENCE.asMatchPredicate())
            .filter(sentence -> !sentence.contains(LINK))
            .filter(sentence -> isQuotable(sentence.split(" ", -1).length))
            .distinct()
            .toList());
  }

  private static boolean isQuotable(int words) {
    return words >= FEWEST_WORDS && words <= MOST_WORDS;
  }

  /** Replaces a word with another, or changes its last character. */
  private static String withOneWordChanged(String quote, Random random) {
    List<MatchResult> words = WORD.matcher(quote).results().toList();
    if (words.isEmpty()) {
      return quote;
    }
    MatchResult word = words.get(random.nextInt(words.size()));
    String stem = word.group().substring(0, word.group().length() - 1);
    String other =
        random.nextBoolean()
            ? OTHER_WORDS.get(random.nextInt(OTHER_WORDS.size()))
            : stem + (Character.isDigit(word.group().charAt(0)) ? "7" : "q");
    return quote.substring(0, word.start()) + other + quote.substring(word.end());
  }
}
