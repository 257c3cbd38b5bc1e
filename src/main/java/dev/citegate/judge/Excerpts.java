package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.Excerpt.Relevance;
import dev.citegate.judge.Reasoner.Ground;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.evidence.Sentences;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses what to quote: first what carries the stance, then the best of the rest. */
final class Excerpts {
  /** A sentence is quoted with its neighbours as long as they fit in this many characters. */
  private static final int COMFORTABLE_LENGTH = 500;

  private static final int MAX_CONSIDERED = 64;
  private static final int SHORTEST_HEADLINE = 40;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,.?]");

  private final Claim claim;
  private final Page page;
  private final List<Sentence> ranked;
  private final int maxLength;

  /** The sentences to be quoted in their own right, by index, in order. */
  private final Map<Integer, Relevance> wanted = new LinkedHashMap<>();

  private final Set<Integer> quoted = new HashSet<>();

  Excerpts(Claim claim, Page page, List<Sentence> ranked, int maxLength) {
    this.claim = claim;
    this.page = page;
    this.ranked = ranked.subList(0, Math.min(MAX_CONSIDERED, ranked.size()));
    this.maxLength = maxLength;
  }

  List<Excerpt> choose(List<Ground> grounds, int maxItems) {
    for (Ground ground : bothSidesFirst(grounds)) {
      Relevance relevance =
          ground.stance() == Stance.CONTRADICTS
              ? Relevance.CONTRADICTORY
              : ground.sentences().size() == 1 ? Relevance.DIRECT : Relevance.SUPPORTING;
      ground.sentences().forEach(sentence -> wanted.putIfAbsent(sentence.index(), relevance));
    }
    ranked.stream()
        .filter(Excerpts::saysSomething)
        .forEach(sentence -> wanted.putIfAbsent(sentence.index(), Relevance.CONTEXT));
    var excerpts = new ArrayList<Excerpt>();
    var texts = new HashSet<String>();
    wanted.forEach(
        (index, relevance) -> {
          Sentence sentence = page.sentences().all().get(index);
          if (excerpts.size() < maxItems
              && texts.add(sentence.text())
              && quoted.add(sentence.index())) {
            excerpts.add(
                sentence.length() > maxLength
                    ? trimmed(sentence, relevance)
                    : widened(sentence, relevance));
          }
        });
    return excerpts;
  }

  /** A headline does, but a heading such as "Warranty" is already in the context of its text. */
  private static boolean saysSomething(Sentence sentence) {
    return sentence.passage().kind() != Passage.Kind.HEADING
        || sentence.length() >= SHORTEST_HEADLINE;
  }

  /** However few excerpts are allowed, a page that disagrees with itself shows both sides. */
  private static List<Ground> bothSidesFirst(List<Ground> grounds) {
    var ordered = new ArrayList<>(grounds);
    for (int i = 1; i < ordered.size(); i++) {
      if (ordered.get(i).stance() != ordered.getFirst().stance()) {
        ordered.add(1, ordered.remove(i));
        break;
      }
    }
    return ordered;
  }

  private Excerpt widened(Sentence sentence, Relevance relevance) {
    int limit = Math.min(maxLength, COMFORTABLE_LENGTH);
    Sentence first = sentence;
    Sentence last = sentence;
    while (true) {
      Sentence before = joinable(page.before(first), sentence, relevance);
      Sentence after = joinable(page.after(last), sentence, relevance);
      before = before != null && last.end() - before.start() <= limit ? before : null;
      after = after != null && after.end() - first.start() <= limit ? after : null;
      if (before != null && (after == null || rank(before) <= rank(after))) {
        first = before;
        quoted.add(before.index());
      } else if (after != null) {
        last = after;
        quoted.add(after.index());
      } else {
        return new Excerpt(sentence.passage(), first.start(), last.end(), relevance);
      }
    }
  }

  private @Nullable Sentence joinable(
      @Nullable Sentence neighbour, Sentence centre, Relevance relevance) {
    if (neighbour == null
        || neighbour.passageIndex() != centre.passageIndex()
        || quoted.contains(neighbour.index())) {
      return null;
    }
    Relevance own = wanted.getOrDefault(neighbour.index(), Relevance.CONTEXT);
    return own == Relevance.CONTEXT || own == relevance ? neighbour : null;
  }

  private int rank(Sentence sentence) {
    for (int rank = 0; rank < ranked.size(); rank++) {
      if (ranked.get(rank).index() == sentence.index()) {
        return rank;
      }
    }
    return MAX_CONSIDERED;
  }

  /** The run of whole words, within the limit, that holds most of the claim's words. */
  private Excerpt trimmed(Sentence sentence, Relevance relevance) {
    String text = sentence.passage().text();
    List<String> words = List.of(BETWEEN_WORDS.split(claim.text().toLowerCase(Locale.ROOT)));
    Excerpt best = null;
    int mostShared = -1;
    int start = sentence.start();
    while (true) {
      boolean reachesEnd = sentence.end() - start <= maxLength;
      int end = reachesEnd ? sentence.end() : Sentences.wordEnd(text, start, start + maxLength);
      String span = text.substring(start, end).toLowerCase(Locale.ROOT);
      int shared = words.stream().filter(span::contains).mapToInt(String::length).sum();
      if (best == null || shared > mostShared) {
        best = new Excerpt(sentence.passage(), start, end, relevance);
        mostShared = shared;
      }
      int space = text.indexOf(' ', start);
      if (reachesEnd || space < 0 || space >= end) {
        return best;
      }
      start = space + 1;
    }
  }
}
