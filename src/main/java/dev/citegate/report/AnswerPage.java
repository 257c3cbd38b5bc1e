package dev.citegate.report;

import dev.citegate.draft.Draft;
import dev.citegate.draft.DraftSentence;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The share of a draft that one job checks.
 *
 * @param number from 1
 * @param sources the places of those that it reads, in order
 * @param firstPages for each source of the draft, the first page that reads it
 */
public record AnswerPage(
    Draft draft,
    int number,
    int pages,
    List<DraftSentence> sentences,
    List<Integer> sources,
    List<Integer> firstPages) {
  static final int MAX_CITED_SENTENCES = 40;
  static final int MAX_CITED_SOURCES = 20;

  private record Cut(int start, BitSet sources) {}

  /** A document of any length, as one page. */
  static AnswerPage whole(Draft draft) {
    var all = new BitSet();
    all.set(0, draft.sources().size());
    return page(draft, List.of(new Cut(0, all)), 1);
  }

  /** The same draft is always cut in the same places. Past the last page, it gives the last. */
  static AnswerPage of(Draft draft, int number) {
    List<Cut> cuts = cut(draft.sentences());
    List<Integer> listed = onlyListed(draft);
    for (int at = 0; at < listed.size(); at++) {
      cuts.get(at * cuts.size() / listed.size()).sources().set(listed.get(at));
    }
    return page(draft, cuts, Math.min(number, cuts.size()));
  }

  /** The sources against which no sentence is judged. Only their links are checked. */
  static List<Integer> onlyListed(Draft draft) {
    var cited = new BitSet();
    draft.cited().forEach(sentence -> sentence.sourceIndexes().forEach(cited::set));
    return IntStream.range(0, draft.sources().size()).filter(at -> !cited.get(at)).boxed().toList();
  }

  /** What it costs, counted in claims. */
  public int size() {
    int weight = sentences.stream().mapToInt(AnswerPage::weight).sum();
    return Math.max(weight, Math.min(sources.size(), MAX_CITED_SENTENCES));
  }

  private static List<Cut> cut(List<DraftSentence> sentences) {
    var cuts = new ArrayList<>(List.of(new Cut(0, new BitSet())));
    int weight = 0;
    for (int at = 0; at < sentences.size(); at++) {
      DraftSentence sentence = sentences.get(at);
      if (sentence.isCited()) {
        BitSet held = cuts.getLast().sources();
        long more = sentence.sourceIndexes().stream().filter(index -> !held.get(index)).count();
        boolean full =
            weight + weight(sentence) > MAX_CITED_SENTENCES
                || (more > 0 && !held.isEmpty() && held.cardinality() + more > MAX_CITED_SOURCES);
        if (full) {
          cuts.add(new Cut(at, new BitSet()));
          weight = 0;
        }
        weight += weight(sentence);
        sentence.sourceIndexes().forEach(cuts.getLast().sources()::set);
      }
    }
    return cuts;
  }

  /** A sentence cannot be cut, so one with more sources than a page's counts as several. */
  private static int weight(DraftSentence sentence) {
    int sources = Math.max(1, sentence.sourceIndexes().size());
    return sentence.isCited() ? Math.ceilDiv(sources, MAX_CITED_SOURCES) : 0;
  }

  private static AnswerPage page(Draft draft, List<Cut> cuts, int number) {
    int[] firstPages = new int[draft.sources().size()];
    for (int page = cuts.size(); page > 0; page--) {
      for (int source : cuts.get(page - 1).sources().stream().toArray()) {
        firstPages[source] = page;
      }
    }
    Cut cut = cuts.get(number - 1);
    int end = number < cuts.size() ? cuts.get(number).start() : draft.sentences().size();
    return new AnswerPage(
        draft,
        number,
        cuts.size(),
        draft.sentences().subList(cut.start(), end),
        cut.sources().stream().boxed().toList(),
        IntStream.of(firstPages).boxed().toList());
  }
}
