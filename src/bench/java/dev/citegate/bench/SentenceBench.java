package dev.citegate.bench;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import dev.citegate.testing.SharedData;
import dev.citegate.text.Sentences;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.util.Span;
import tools.jackson.databind.json.JsonMapper;

/**
 * Compares sentence splitters. Claims of public data sets are joined in fives, so that each joint
 * is a known end. A few claims hold two sentences, which counts against every splitter alike.
 */
public final class SentenceBench {
  private static final int JOINED = 5;

  private SentenceBench() {}

  public static void main(String[] args) throws IOException {
    List<String> claims =
        new ArrayList<>(
            claims("claims", "question", "wice", "wice-partial", "answers", "fm2", "check-covid"));
    claims.addAll(claims("training", "claim", "ragtruth", "wice-words", "factcg"));
    SentenceDetectorME openNlp;
    try (InputStream model =
        SentenceBench.class.getResourceAsStream("/opennlp-en-ud-ewt-sentence-1.3-2.5.4.bin")) {
      openNlp = new SentenceDetectorME(new SentenceModel(model));
    }
    BreakIterator icu = BreakIterator.getSentenceInstance(new ULocale("en@ss=standard"));
    System.out.printf("%d sentences%n", claims.size());
    measure("Citegate", claims, SentenceBench::ours);
    measure(
        "OpenNLP",
        claims,
        text -> Arrays.stream(openNlp.sentPosDetect(text)).map(Span::getEnd).toList());
    measure("ICU", claims, text -> ends(icu, text));
  }

  private static Set<String> claims(String folder, String field, String... sets)
      throws IOException {
    var claims = new LinkedHashSet<String>();
    for (String set : sets) {
      for (String line :
          Files.readAllLines(SharedData.require("corpora/" + folder + "/" + set + ".jsonl"))) {
        claims.add(
            JsonMapper.shared()
                .readTree(line)
                .get(field)
                .asString()
                .strip()
                .replaceAll("\\s+", " "));
      }
    }
    claims.removeIf(claim -> !claim.matches("[\\p{Lu}\\d\"].*[.!?][\"”)]?"));
    return claims;
  }

  private static void measure(
      String name, List<String> claims, Function<String, List<Integer>> splitter) {
    int cut = 0;
    int joined = 0;
    long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    for (int at = 0; at + JOINED <= claims.size(); at += JOINED) {
      List<String> five = claims.subList(at, at + JOINED);
      var found = new HashSet<>(splitter.apply(String.join(" ", five)));
      int end = -1;
      for (String claim : five) {
        end += claim.length() + 1;
        joined += found.remove(end) ? 0 : 1;
      }
      cut += found.size();
    }
    long millis =
        (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started) / 1_000_000;
    System.out.printf("%-9s %4d cut short %4d joined %5d ms%n", name, cut, joined, millis);
  }

  private static List<Integer> ours(String text) {
    var ends = new ArrayList<Integer>();
    for (int start = 0; start < text.length(); start = ends.getLast() + 1) {
      ends.add(Sentences.end(text, start, text.length()));
    }
    return ends;
  }

  private static List<Integer> ends(BreakIterator breaks, String text) {
    var ends = new ArrayList<Integer>();
    breaks.setText(text);
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      ends.add(text.charAt(end - 1) == ' ' ? end - 1 : end);
    }
    return ends;
  }
}
