package dev.citegate.judge.quote;

import dev.citegate.document.Passage;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.quote.Excerpt.Relevance;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.text.Sentences;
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
public final class Excerpts {
  /** A sentence is quoted with its neighbours as long as they fit in this many characters. */
  private static final int COMFORTABLE_LENGTH = 500;

  private static final int MAX_CONSIDERED = 64;
  private static final int SHORTEST_HEADLINE = 40;
  private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,.?]");

  private final Claim claim;
  private final List<Page> pages;
  private final List<Sentence> ranked;
  private final List<Ground> grounds;
  private final Quoting quoting;
  private final int maxLength;

  /** The sentences to be quoted in their own right, in order. */
  private final Map<Sentence, Relevance> wanted = new LinkedHashMap<>();

  private final Set<Sentence> quoted = new HashSet<>();

  /** {@code ranked} are the sentences worth quoting, best first. */
  public Excerpts(
      Claim claim, List<Page> pages, List<Ground> grounds, List<Sentence> ranked, Quoting quoting) {
    this.claim = claim;
    this.pages = pages;
    this.ranked = ranked.stream().limit(MAX_CONSIDERED).toList();
    this.grounds = grounds;
    this.quoting = quoting;
    this.maxLength = quoting.maxLength();
  }

  public List<PageExcerpt> choose() {
    for (Ground ground : bothSidesFirst(grounds)) {
      Relevance relevance =
          !ground.supports()
              ? Relevance.CONTRADICTORY
              : ground.sentences().size() == 1 ? Relevance.DIRECT : Relevance.SUPPORTING;
      ground.sentences().forEach(sentence -> wanted.putIfAbsent(sentence, relevance));
    }
    ranked.stream()
        .filter(Excerpts::saysSomething)
        .limit(contextWanted())
        .forEach(sentence -> wanted.putIfAbsent(sentence, Relevance.CONTEXT));
    var excerpts = new ArrayList<PageExcerpt>();
    var texts = new HashSet<String>();
    wanted.forEach(
        (sentence, relevance) -> {
          if (excerpts.size() < quoting.maxItems()
              && texts.add(sentence.text())
              && quoted.add(sentence)) {
            Excerpt excerpt =
                sentence.length() > maxLength
                    ? trimmed(sentence, relevance)
                    : widened(sentence, relevance);
            excerpts.add(new PageExcerpt(pages.indexOf(sentence.page()), excerpt));
          }
        });
    return excerpts;
  }

  private int contextWanted() {
    if (quoting.withContext()) {
      return MAX_CONSIDERED;
    }
    return grounds.isEmpty() ? 1 : 0;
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
      if (ordered.get(i).supports() != ordered.getFirst().supports()) {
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
      Sentence before = joinable(first.previous(), sentence, relevance);
      Sentence after = joinable(last.next(), sentence, relevance);
      before = before != null && last.end() - before.start() <= limit ? before : null;
      after = after != null && after.end() - first.start() <= limit ? after : null;
      if (before != null && (after == null || rank(before) <= rank(after))) {
        first = before;
        quoted.add(before);
      } else if (after != null) {
        last = after;
        quoted.add(after);
      } else {
        return new Excerpt(sentence.passage(), first.start(), last.end(), relevance);
      }
    }
  }

  private @Nullable Sentence joinable(
      @Nullable Sentence neighbour, Sentence centre, Relevance relevance) {
    if (neighbour == null
        || neighbour.passageIndex() != centre.passageIndex()
        || quoted.contains(neighbour)) {
      return null;
    }
    Relevance own = wanted.get(neighbour);
    boolean isContext = own == null || own == Relevance.CONTEXT;
    return own == relevance || (isContext && quoting.withContext()) ? neighbour : null;
  }

  private int rank(Sentence sentence) {
    for (int rank = 0; rank < ranked.size(); rank++) {
      if (ranked.get(rank).equals(sentence)) {
        return rank;
      }
    }
    return MAX_CONSIDERED;
  }

  /** The run of whole words, within the limit, that holds most of the claim's words. */
  private Excerpt trimmed(Sentence sentence, Relevance relevance) {
    String text = sentence.passage().text();
    List<String> words =
        List.of(BETWEEN_WORDS.split(claim.statement().text().toLowerCase(Locale.ROOT)));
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
