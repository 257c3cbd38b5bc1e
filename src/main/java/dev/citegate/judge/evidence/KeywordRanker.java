package dev.citegate.judge.evidence;

import dev.citegate.extract.Passage;
import dev.citegate.work.Deadline;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArrayMap;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/**
 * BM25 over the sentences of one page. There is one query for each page, so the claim's terms are
 * counted in a single pass and no index is built.
 */
public final class KeywordRanker implements AutoCloseable {
  private static final double SATURATION = 1.2;
  private static final double LENGTH_PENALTY = 0.25;

  /** A sentence often leaves its subject to its heading or to the sentence before. */
  private static final double CONTEXT_WEIGHT = 0.2;

  /** The whole page is about what its title names, so those words say little about a sentence. */
  private static final double TITLE_WEIGHT = 0.6;

  /** A page states its main facts first. The bonus fades over the opening sentences. */
  private static final double OPENING_BONUS = 0.5;

  private static final double OPENING_LENGTH = 5;
  private static final double SIDE_CONTENT_WEIGHT = 0.6;
  private static final double HEADING_WEIGHT = 0.5;

  /** Terms are held as the bits of a long. */
  private static final int MAX_TERMS = Long.SIZE;

  /**
   * A sentence that shares a word with the claim.
   *
   * @param share the part of the claim's words that it or its context holds, from 0 to 1
   */
  public record Match(Sentence sentence, double score, double share) {}

  /** Which of the claim's terms a text holds, and how many terms it has in all. */
  private record Counted(long terms, int length) {}

  private final Analyzers analyzers = new Analyzers();

  /** Best first; equal scores keep the page's order. */
  public List<Match> rank(
      String claim, String title, List<Sentence> sentences, String language, Deadline deadline) {
    Analyzer analyzer = analyzers.of(language);
    var query = new CharArrayMap<Long>(16, false);
    analyse(
        analyzer,
        claim,
        term -> {
          if (query.size() < MAX_TERMS && !query.containsKey(term.buffer(), 0, term.length())) {
            query.put(term.toString(), 1L << query.size());
          }
        });
    var counts = new ArrayList<Counted>(sentences.size());
    for (Sentence sentence : sentences) {
      deadline.check();
      counts.add(count(analyzer, query, searchedText(sentence)));
    }
    return score(sentences, counts, query.size(), count(analyzer, query, title).terms());
  }

  @Override
  public void close() {
    analyzers.close();
  }

  private static List<Match> score(
      List<Sentence> sentences, List<Counted> counts, int termCount, long inTitle) {
    double[] rarity = rarity(counts, termCount);
    for (long rest = inTitle; rest != 0; rest &= rest - 1) {
      rarity[Long.numberOfTrailingZeros(rest)] *= TITLE_WEIGHT;
    }
    double meanLength = Math.max(1, counts.stream().mapToInt(Counted::length).average().orElse(1));
    var matches = new ArrayList<Match>();
    long heading = 0;
    long previous = 0;
    for (Sentence sentence : sentences) {
      Counted counted = counts.get(sentence.index());
      long own = counted.terms();
      boolean isHeading = sentence.passage().kind() == Passage.Kind.HEADING;
      if (own != 0) {
        long context = (heading | previous) & ~own;
        double norm = 1 - LENGTH_PENALTY + LENGTH_PENALTY * counted.length() / meanLength;
        double score =
            (sum(rarity, own) + CONTEXT_WEIGHT * sum(rarity, context))
                * (SATURATION + 1)
                / (1 + SATURATION * norm)
                * (sentence.passage().main() ? 1 : SIDE_CONTENT_WEIGHT)
                * (1 + OPENING_BONUS / (1 + sentence.index() / OPENING_LENGTH))
                * (isHeading ? HEADING_WEIGHT : 1);
        matches.add(new Match(sentence, score, Long.bitCount(own | context) / (double) termCount));
      }
      heading = isHeading ? own : heading;
      previous = own;
    }
    matches.sort(Comparator.comparingDouble(Match::score).reversed());
    return matches;
  }

  private static double[] rarity(List<Counted> counts, int termCount) {
    double[] rarity = new double[termCount];
    for (int term = 0; term < termCount; term++) {
      int holders = 0;
      for (Counted counted : counts) {
        holders += (int) ((counted.terms() >>> term) & 1);
      }
      rarity[term] = Math.log(1 + (counts.size() - holders + 0.5) / (holders + 0.5));
    }
    return rarity;
  }

  private static double sum(double[] weights, long terms) {
    double sum = 0;
    for (long rest = terms; rest != 0; rest &= rest - 1) {
      sum += weights[Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  private static String searchedText(Sentence sentence) {
    List<Passage.Cell> cells = sentence.passage().cells();
    if (cells.isEmpty() || !sentence.whole()) {
      return sentence.text();
    }
    var text = new StringBuilder(sentence.text());
    for (Passage.Cell cell : cells) {
      if (text.length() + cell.header().length() < 4 * sentence.length() + 100) {
        text.append(' ').append(cell.header());
      }
    }
    return text.toString();
  }

  private static Counted count(Analyzer analyzer, CharArrayMap<Long> query, String text) {
    long[] found = {0};
    int length =
        analyse(
            analyzer,
            text,
            term -> {
              Long bit = query.get(term.buffer(), 0, term.length());
              found[0] |= bit == null ? 0 : bit;
            });
    return new Counted(found[0], length);
  }

  private static int analyse(Analyzer analyzer, String text, Consumer<CharTermAttribute> action) {
    try (TokenStream tokens = analyzer.tokenStream("", text)) {
      CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
      tokens.reset();
      int length = 0;
      for (; tokens.incrementToken(); length++) {
        action.accept(term);
      }
      tokens.end();
      return length;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
