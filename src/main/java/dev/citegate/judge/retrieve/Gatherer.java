package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.judge.retrieve.Shortlist.Candidate;
import dev.citegate.language.english.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers evidence for all of a claim: the best sentences, then those that hold the words still
 * missing, then their neighbours, then whatever else bears on it and fits.
 */
public final class Gatherer {
  /** The premise's length in words: this many, and more for each term of the claim. */
  private static final int BASE_WORDS = 100;

  private static final int WORDS_PER_TERM = 2;
  private static final int MAX_WORDS = 190;

  private static final int BEST = 3;
  private static final int MAX_FOR_MISSING_WORDS = 4;
  private static final int WITH_NEIGHBOURS = 2;

  /** How many keyword matches are looked through for words that are still missing. */
  private static final int SEARCHED = 400;

  /** Among those, how many may set a look-alike section or row aside. */
  private static final int RIVALS = 12;

  /** In the search for missing words, what a sentence's keyword score and its nearness add. */
  private static final double SCORE_WEIGHT = 0.3;

  private static final double NEARNESS_BONUS = 1.5;
  private static final int NEAR = 3;
  private static final int LONGEST_LIST = 30;

  private static final Pattern REFERS_BACK =
      Pattern.compile("(?:This|These|That|Those|It|Its|They|Their)\\b");

  private final List<Match> matches;
  private final LookAlikes lookAlikes;
  private final int room;
  private final Map<Sentence, Match> bySentence = new HashMap<>();
  private final List<Sentence> chosen = new ArrayList<>();
  private long found;

  private Gatherer(List<Term> claim, List<Match> matches) {
    this.matches = matches.subList(0, Math.min(SEARCHED, matches.size()));
    this.matches.forEach(match -> bySentence.put(match.sentence(), match));
    this.lookAlikes =
        new LookAlikes(claim, matches.stream().limit(RIVALS).map(Match::sentence).toList());
    this.room = Math.min(MAX_WORDS, BASE_WORDS + WORDS_PER_TERM * claim.size());
  }

  /** Empty if the pages say nothing in their own voice. */
  public static Premise gather(List<Term> claim, List<Match> matches, List<Candidate> shortlist) {
    var gatherer = new Gatherer(claim, matches);
    List<Sentence> ranked = shortlist.stream().map(Candidate::sentence).toList();
    for (int i = 0; i < ranked.size() && gatherer.chosen.size() < BEST; i++) {
      if (gatherer.take(ranked.get(i)) && i == 0) {
        gatherer.takeWhatItRefersTo(ranked.get(i));
      }
    }
    gatherer.takeMissingWords();
    for (Sentence sentence : gatherer.chosen.stream().limit(WITH_NEIGHBOURS).toList()) {
      gatherer.takeNeighbours(sentence);
    }
    for (Candidate candidate : shortlist) {
      if (candidate.relevance() >= Shortlist.LEAST_RELEVANCE) {
        gatherer.take(candidate.sentence());
      }
    }
    return new Premise(List.copyOf(gatherer.chosen));
  }

  /** The sentence that a list hangs on, such as "You must not:". */
  public static @Nullable Sentence leadIn(Sentence item) {
    Sentence earlier = item.passage().kind() == Passage.Kind.LIST_ITEM ? item.previous() : null;
    for (int steps = 0; earlier != null && steps < LONGEST_LIST; steps++) {
      if (earlier.passage().kind() != Passage.Kind.LIST_ITEM) {
        return earlier.text().endsWith(":") && earlier.isOwnWord() ? earlier : null;
      }
      earlier = earlier.previous();
    }
    return null;
  }

  /** Before weaker matches use up the room, since "This must be short" says nothing alone. */
  private void takeWhatItRefersTo(Sentence sentence) {
    Sentence before = sentence.previous();
    if (before != null
        && before.passageIndex() == sentence.passageIndex()
        && REFERS_BACK.matcher(sentence.text()).lookingAt()) {
      take(before);
    }
  }

  private void takeMissingWords() {
    var left = new ArrayList<>(matches);
    for (int taken = 0; taken < MAX_FOR_MISSING_WORDS; ) {
      left.removeIf(match -> match.gainOver(found) == 0);
      if (left.isEmpty()) {
        return;
      }
      Match best = left.stream().max(Comparator.comparingDouble(this::worth)).orElseThrow();
      left.remove(best);
      taken += take(best.sentence()) ? 1 : 0;
    }
  }

  private double worth(Match match) {
    Sentence sentence = match.sentence();
    boolean near =
        chosen.stream()
            .anyMatch(
                other ->
                    other.page().equals(sentence.page())
                        && Math.abs(other.index() - sentence.index()) <= NEAR);
    return match.gainOver(found) + SCORE_WEIGHT * match.score() + (near ? NEARNESS_BONUS : 0);
  }

  private void takeNeighbours(Sentence sentence) {
    if (!sentence.isRow()) {
      for (Sentence neighbour :
          Stream.concat(Stream.ofNullable(sentence.previous()), Stream.ofNullable(sentence.next()))
              .toList()) {
        if (neighbour.passage().headings().equals(sentence.passage().headings())) {
          take(neighbour);
        }
      }
    }
  }

  private boolean take(Sentence sentence) {
    if (chosen.contains(sentence) || !sentence.isOwnWord() || lookAlikes.isAboutAnother(sentence)) {
      return false;
    }
    var longer = new ArrayList<>(chosen);
    longer.add(sentence);
    Sentence leadIn = leadIn(sentence);
    if (leadIn != null && !longer.contains(leadIn)) {
      longer.add(leadIn);
    }
    if (!chosen.isEmpty() && new Premise(longer).wordCount() > room) {
      return false;
    }
    chosen.addAll(longer.subList(chosen.size(), longer.size()));
    found |= bySentence.getOrDefault(sentence, Match.none(sentence)).keywords();
    return true;
  }
}
