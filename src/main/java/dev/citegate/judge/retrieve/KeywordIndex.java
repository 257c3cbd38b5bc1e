package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.text.Labels;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** BM25 over all the sentences of one page. */
final class KeywordIndex {
  private static final double SATURATION = 1.2;
  private static final double LENGTH_PENALTY = 0.25;

  /** A sentence often leaves its subject to the one before. */
  private static final double PREVIOUS_WEIGHT = 0.2;

  /** "Default: 5 seconds" is about whatever its heading names. */
  private static final double UNDER_HEADING_WEIGHT = 0.8;

  /** The whole page is about what its title names, so those words say little about a sentence. */
  private static final double TITLE_WEIGHT = 0.6;

  /** A page states its main facts first. The bonus fades over the opening sentences. */
  private static final double OPENING_BONUS = 0.5;

  private static final double OPENING_LENGTH = 5;
  private static final double SIDE_CONTENT_WEIGHT = 0.6;
  private static final double HEADING_WEIGHT = 0.5;

  /** A query's keywords are held as the bits of a long. */
  private static final int MAX_KEYWORDS = Long.SIZE;

  /** Heap taken with compressed pointers, less the keyword's characters and its holders. */
  private static final int BYTES_PER_KEYWORD = 136;

  private static final int BYTES_PER_SENTENCE = 52;

  /** The sentences that hold one keyword, in order. */
  private static final class Holders {
    int[] sentences = new int[1];
    int count;

    void add(int sentence) {
      if (count == 0 || sentences[count - 1] != sentence) {
        if (count == sentences.length) {
          sentences = Arrays.copyOf(sentences, 2 * count);
        }
        sentences[count++] = sentence;
      }
    }
  }

  private static final Holders NOBODY = new Holders();

  private final List<Sentence> sentences;
  private final Function<String, List<String>> analyser;
  private final Map<String, Holders> holders = new HashMap<>();
  private final int[] lengths;
  private final double meanLength;

  KeywordIndex(
      List<Sentence> sentences, Function<String, List<String>> analyser, Deadline deadline) {
    this.sentences = sentences;
    this.analyser = analyser;
    this.lengths = new int[sentences.size()];
    for (Sentence sentence : sentences) {
      deadline.check();
      List<String> keywords = analyser.apply(searchedText(sentence));
      lengths[sentence.index()] = keywords.size();
      for (String keyword : keywords) {
        holders.computeIfAbsent(keyword, absent -> new Holders()).add(sentence.index());
        // "gzip.open" is also called "open".
        int dot = keyword.lastIndexOf('.');
        if (dot > 0 && Character.isLetter(keyword.charAt(keyword.length() - 1))) {
          holders
              .computeIfAbsent(keyword.substring(dot + 1), absent -> new Holders())
              .add(sentence.index());
        }
      }
    }
    this.meanLength = Math.max(1, IntStream.of(lengths).average().orElse(1));
  }

  /** With the sentences themselves. */
  long heapBytes() {
    return (long) BYTES_PER_SENTENCE * sentences.size()
        + holders.entrySet().stream()
            .mapToLong(
                keyword ->
                    BYTES_PER_KEYWORD
                        + (long) Character.BYTES * keyword.getKey().length()
                        + (long) Integer.BYTES * keyword.getValue().sentences.length)
            .sum();
  }

  boolean holdsAll(String words) {
    return analyser.apply(words).stream().allMatch(holders::containsKey);
  }

  /** Best first; equal scores keep the page's order. */
  List<Match> search(String query, String title) {
    List<String> keywords = analyser.apply(query).stream().distinct().limit(MAX_KEYWORDS).toList();
    long inTitle = held(keywords, title);
    long[] own = new long[sentences.size()];
    var rarities = new ArrayList<Double>();
    for (String keyword : keywords) {
      long bit = 1L << rarities.size();
      Holders those = holders.getOrDefault(keyword, NOBODY);
      for (int i = 0; i < those.count; i++) {
        own[those.sentences[i]] |= bit;
      }
      double rarity = Math.log(1 + (own.length - those.count + 0.5) / (those.count + 0.5));
      rarities.add((inTitle & bit) == 0 ? rarity : TITLE_WEIGHT * rarity);
    }
    var inHeading = new HashMap<String, Long>();
    var matches = new ArrayList<Match>();
    for (Sentence sentence : sentences) {
      int at = sentence.index();
      boolean opensSection = at > 0 && isHeading(sentences.get(at - 1));
      if (own[at] == 0 && !(opensSection && (own[at - 1] & ~inTitle) != 0)) {
        continue;
      }
      long above = 0;
      for (String heading : sentence.passage().headings()) {
        above |= inHeading.computeIfAbsent(heading, text -> held(keywords, text)) & ~inTitle;
      }
      long before = at == 0 ? 0 : own[at - 1];
      double weight =
          Match.weigh(own[at], rarities)
              + UNDER_HEADING_WEIGHT * Match.weigh(above & ~own[at], rarities)
              + PREVIOUS_WEIGHT * Match.weigh(before & ~above & ~own[at], rarities);
      matches.add(new Match(sentence, weight * prior(sentence), own[at] | above, rarities));
    }
    matches.sort(Comparator.comparingDouble(Match::score).reversed());
    return matches;
  }

  /** What a sentence's length and place say for it, whatever its words. */
  private double prior(Sentence sentence) {
    double norm = 1 - LENGTH_PENALTY + LENGTH_PENALTY * lengths[sentence.index()] / meanLength;
    return (SATURATION + 1)
        / (1 + SATURATION * norm)
        * (sentence.passage().main() ? 1 : SIDE_CONTENT_WEIGHT)
        * (1 + OPENING_BONUS / (1 + sentence.index() / OPENING_LENGTH))
        * (isHeading(sentence) ? HEADING_WEIGHT : 1);
  }

  private long held(List<String> keywords, String label) {
    long bits = 0;
    for (String keyword : analyser.apply(Labels.label(label))) {
      int place =
          Math.max(
              keywords.indexOf(keyword),
              keywords.indexOf(keyword.substring(keyword.lastIndexOf('.') + 1)));
      bits |= place < 0 ? 0 : 1L << place;
    }
    return bits;
  }

  private static boolean isHeading(Sentence sentence) {
    return sentence.passage().kind() == Passage.Kind.HEADING;
  }

  /** A row is found by its headers too, as far as they keep its cost near its length. */
  private static String searchedText(Sentence sentence) {
    if (!sentence.isRow()) {
      return sentence.text();
    }
    var text = new StringBuilder(sentence.text());
    for (Passage.Cell cell : sentence.passage().cells()) {
      if (text.length() + cell.header().length() < 4 * sentence.length() + 100) {
        text.append(' ').append(cell.header());
      }
    }
    return text.toString();
  }
}
