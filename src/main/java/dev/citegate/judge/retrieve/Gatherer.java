package dev.citegate.judge.retrieve;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.retrieve.Shortlist.Candidate;
import dev.citegate.language.Cue;
import dev.citegate.model.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Gathers evidence for all of a claim, which may join facts from distant places: the best
 * sentences, the best for each stretch of its words, and their neighbours.
 */
public final class Gatherer {
  /**
   * The premise's length in the reader's tokens: this many, and more for each term of the claim.
   */
  private static final int BASE_TOKENS = 110;

  private static final int TOKENS_PER_TERM = 11;
  private static final int MAX_TOKENS = 400;

  /** How many of the reranker's best are taken before the stretches have their turn, and after. */
  private static final int BEST = 2;

  /**
   * How far below the best score a sentence may be to be taken after them, and to fill the room.
   */
  private static final double FAIR = 6;

  private static final double CLOSE = 3;

  /** In keywords. */
  private static final int STRETCH = 6;

  /** What a sentence must bring to a stretch: about one rare word, and some bearing on the rest. */
  private static final double LEAST_GAIN = 5.5;

  /** What its keyword score, its relevance and its nearness add to that. */
  private static final double SCORE_WEIGHT = 0.2;

  private static final double RELEVANCE_WEIGHT = 0.2;
  private static final double NEARNESS_BONUS = 1;

  /** How many keyword matches are looked through for each stretch. */
  private static final int SEARCHED = 400;

  /** Among those, how many may set a look-alike section or row aside. */
  private static final int RIVALS = 12;

  private static final int NEAR = 3;

  private final Reader reader;
  private final List<Match> matches;
  private final LookAlikes lookAlikes;
  private final Map<Sentence, Match> bySentence = new HashMap<>();
  private final Map<Sentence, Double> relevances = new HashMap<>();
  private final Set<Sentence> considered = new HashSet<>();
  private final Set<String> labels = new HashSet<>();
  private final List<Sentence> chosen = new ArrayList<>();
  private int room;
  private long found;

  private Gatherer(Claim claim, List<Match> matches, Reader reader) {
    this.reader = reader;
    this.matches = matches.subList(0, Math.min(SEARCHED, matches.size()));
    this.matches.forEach(match -> bySentence.put(match.sentence(), match));
    this.lookAlikes =
        new LookAlikes(claim, matches.stream().limit(RIVALS).map(Match::sentence).toList());
    this.room =
        Math.min(MAX_TOKENS, BASE_TOKENS + TOKENS_PER_TERM * claim.statement().content().size());
  }

  /** Empty if the pages say nothing in their own voice. */
  public static Premise gather(
      Claim claim, List<Match> matches, List<Candidate> shortlist, Reader reader) {
    var gatherer = new Gatherer(claim, matches, reader);
    shortlist.forEach(each -> gatherer.relevances.put(each.sentence(), each.relevance()));
    gatherer.takeBest(shortlist, 1);
    List.copyOf(gatherer.chosen).forEach(gatherer::takeWhatItRefersTo);
    gatherer.takeBest(shortlist, BEST - 1);
    gatherer.takeForEachStretch();
    for (Sentence best : gatherer.chosen.stream().limit(1).toList()) {
      // Either neighbour may take the best sentence back.
      gatherer.takeBeside(best, best.next());
      gatherer.takeBeside(best, best.previous());
    }
    gatherer.takeBest(within(FAIR, shortlist), BEST);
    List.copyOf(gatherer.chosen).forEach(gatherer::takeWhatItRefersTo);
    boolean shortPage = shortlist.size() < Shortlist.SIZE;
    gatherer.takeBest(shortPage ? shortlist : within(CLOSE, shortlist), Shortlist.SIZE);
    return new Premise(List.copyOf(gatherer.chosen));
  }

  private static List<Candidate> within(double margin, List<Candidate> shortlist) {
    return shortlist.stream()
        .filter(each -> each.score() >= shortlist.getFirst().score() - margin)
        .toList();
  }

  private void takeBest(List<Candidate> shortlist, int count) {
    for (int at = 0, taken = 0; at < shortlist.size() && taken < count; at++) {
      taken += take(shortlist.get(at).sentence()) ? 1 : 0;
    }
  }

  /** "This must be short" says nothing alone. */
  private void takeWhatItRefersTo(Sentence sentence) {
    if (sentence.page().language().shows(Cue.REFERS_BACK, sentence.text())) {
      takeBeside(sentence, sentence.previous());
    }
  }

  /**
   * Until each stretch of keywords has the sentence that matches it best, those that add most
   * first.
   */
  private void takeForEachStretch() {
    int keywords =
        matches.stream()
            .mapToInt(match -> Long.SIZE - Long.numberOfLeadingZeros(match.keywords()))
            .max()
            .orElse(0);
    var stretches = new ArrayList<Long>();
    for (int start = 0; start <= Math.max(0, keywords - STRETCH); start++) {
      stretches.add(((1L << STRETCH) - 1) << start);
    }
    while (!stretches.isEmpty()) {
      Match best = null;
      long itsStretch = 0;
      double most = LEAST_GAIN;
      for (long stretch : stretches) {
        for (Match match : matches) {
          double gain = match.weightOf(stretch & ~found);
          if (gain > 0 && !considered.contains(match.sentence()) && gain + prior(match) > most) {
            best = match;
            itsStretch = stretch;
            most = gain + prior(match);
          }
        }
      }
      if (best == null) {
        return;
      }
      take(best.sentence());
      stretches.remove(Long.valueOf(itsStretch));
    }
  }

  private double prior(Match match) {
    Sentence sentence = match.sentence();
    boolean near =
        chosen.stream()
            .anyMatch(
                other ->
                    other.page().equals(sentence.page())
                        && Math.abs(other.index() - sentence.index()) <= NEAR);
    double relevance =
        Math.max(
            0,
            relevances.getOrDefault(sentence, Shortlist.LEAST_RELEVANCE)
                - Shortlist.LEAST_RELEVANCE);
    return SCORE_WEIGHT * match.score()
        + RELEVANCE_WEIGHT * relevance
        + (near ? NEARNESS_BONUS : 0);
  }

  private void takeBeside(Sentence sentence, @Nullable Sentence neighbour) {
    if (neighbour != null
        && !neighbour.isRow()
        && !sentence.isRow()
        && neighbour.passage().headings().equals(sentence.passage().headings())) {
      take(neighbour);
    }
  }

  private boolean take(Sentence sentence) {
    if (!considered.add(sentence) || !sentence.isOwnWord() || lookAlikes.isAboutAnother(sentence)) {
      return false;
    }
    List<Sentence> added =
        Stream.concat(Stream.of(sentence), Stream.ofNullable(sentence.leadIn()))
            .filter(each -> !chosen.contains(each))
            .toList();
    List<String> newLabels =
        Stream.concat(
                Stream.of(sentence.page().title()), sentence.page().headingsOf(sentence).stream())
            .filter(label -> !labels.contains(label))
            .toList();
    int cost =
        Stream.concat(newLabels.stream(), added.stream().map(Sentence::prose))
            .mapToInt(reader::length)
            .sum();
    if (!chosen.isEmpty() && cost > room) {
      return false;
    }
    room -= cost;
    labels.addAll(newLabels);
    chosen.addAll(added);
    found |= bySentence.getOrDefault(sentence, Match.none(sentence)).keywords();
    return true;
  }
}
