package dev.citegate.judge;

import dev.citegate.document.TextRange;
import dev.citegate.judge.Finding.Part;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Finding.Words;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Difference;
import dev.citegate.judge.figures.Veto;
import dev.citegate.judge.quote.Ground;
import dev.citegate.judge.read.Reading;
import dev.citegate.judge.retrieve.Gatherer;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.retrieve.Shortlist;
import dev.citegate.judge.retrieve.Shortlist.Candidate;
import dev.citegate.judge.score.Doubts;
import dev.citegate.judge.score.Doubts.Stretch;
import dev.citegate.judge.score.Score;
import dev.citegate.judge.score.Scorer;
import dev.citegate.language.Term;
import dev.citegate.model.Reader;
import dev.citegate.model.Reranker;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Retrieves the evidence, reads it in one pass, scores it, checks its figures and quotes it. */
record ModelReasoner(Reranker reranker, Reader reader, Scorer scorer) implements Reasoner {
  private static final int CLOSEST_QUOTED = 3;

  /**
   * With less of the claim's words than this, evidence that is wholly doubted is beside the point.
   */
  private static final double BEARING_COVERAGE = 0.35;

  @Override
  public Finding assess(Inquiry inquiry) {
    Claim claim = inquiry.claim();
    List<Candidate> shortlist =
        Shortlist.of(
            claim.statement().text(),
            inquiry.searched(),
            inquiry.matches(),
            reranker,
            inquiry.deadline());
    if (claim.obstacle() != null) {
      // No model says whether these answer the question, so the keyword matches fill the list.
      return inquiry.notJudged(
          Stream.concat(
                  quotable(shortlist, shortlist.size()).stream(), inquiry.byKeywords().stream())
              .toList());
    }
    List<Sentence> ranked = quotable(shortlist, CLOSEST_QUOTED);
    Premise premise = Gatherer.gather(claim, inquiry.matches(), shortlist, reader);
    if (premise.sentences().isEmpty()) {
      return inquiry.unscored(
          List.of(),
          ranked,
          mayHaveMissed(inquiry, ranked) ? Reason.UNCERTAIN : Reason.NOT_FOUND,
          List.of(),
          List.of());
    }
    Function<Comparison, Score> scoring =
        words -> scorer.score(Reading.of(reader, words, inquiry.deadline()));
    var evidence = new Comparison(claim, premise);
    Score score = scoring.apply(evidence);
    return finding(
        inquiry,
        ranked,
        evidence,
        score,
        Dispute.isPossible(score) ? Dispute.among(premise, claim, scoring) : List.of());
  }

  private Finding finding(
      Inquiry inquiry,
      List<Sentence> ranked,
      Comparison evidence,
      Score score,
      List<Ground> dispute) {
    Claim claim = inquiry.claim();
    Scorer.Thresholds needed = scorer.thresholds();
    var doubts = new Doubts(claim.statement(), score);
    TextRange worst = doubts.phrases(0).getFirst().range();
    Veto onSupport = Veto.onSupport(evidence);
    Veto veto = null;
    List<Ground> grounds = dispute;
    if (dispute.isEmpty() && score.support() >= needed.support()) {
      veto = onSupport;
      grounds = veto == null ? List.of(Ground.supporting(evidence)) : grounds;
    } else if (dispute.isEmpty() && score.contradiction() >= needed.contradiction()) {
      veto = claim.isGuessed(worst) ? Veto.ANOTHER_SUBJECT : Veto.onContradiction(evidence, worst);
      grounds = veto == null ? List.of(Ground.contradicting(evidence, worst)) : grounds;
    }
    Stance stance = Stance.of(grounds);
    List<TextRange> doubted =
        stance == Stance.SUPPORTS
            ? List.of()
            : doubts.phrases(stance == Stance.CONTRADICTS ? 0 : needed.doubt()).stream()
                .map(Stretch::range)
                .toList();
    List<Part> parts = parts(claim, doubts.clauses(), stance, worst, evidence);
    boolean lacksSomething =
        score.support() <= needed.lack()
            && !doubted.isEmpty()
            && veto == null
            && !mayHaveMissed(inquiry, ranked);
    Reason reason =
        stance != Stance.NEUTRAL
            ? null
            : lacksSomething ? whatItLacks(evidence, parts) : Reason.UNCERTAIN;
    return new Finding(
        stance,
        onSupport != null || stance == Stance.MIXED
            ? Math.min(Finding.MOST_SUPPORT_IN_DOUBT, score.support())
            : score.support(),
        reason,
        veto,
        parts,
        doubted.stream().map(range -> Words.of(claim, range)).toList(),
        stance == Stance.SUPPORTS ? List.of() : missing(evidence, doubted),
        stance == Stance.CONTRADICTS
            ? Difference.in(
                grounds.getFirst().sentences().getFirst(),
                claim.statement().termsIn(worst),
                claim.statement())
            : List.of(),
        inquiry.decidingPages(grounds),
        inquiry.excerpts(grounds, ranked, reason),
        null);
  }

  /** A clause is contradicted only as the reason that the whole claim is. */
  private List<Part> parts(
      Claim claim, List<Stretch> clauses, Stance stance, TextRange worst, Comparison evidence) {
    var parts = new ArrayList<Part>();
    for (Stretch clause : clauses) {
      boolean isWorst =
          clause.range().start() < worst.end() && worst.start() < clause.range().end();
      boolean holds =
          clause.doubt() <= scorer.thresholds().trust()
              && claim.statement().termsIn(clause.range()).stream()
                  .noneMatch(term -> term.isInDigits() && evidence.lacking().contains(term));
      Stance own =
          clauses.size() == 1 || stance == Stance.SUPPORTS || isWorst
              ? stance
              : holds ? Stance.SUPPORTS : Stance.NEUTRAL;
      parts.add(new Part(Words.of(claim, clause.range()), own));
    }
    return parts;
  }

  private static Reason whatItLacks(Comparison evidence, List<Part> parts) {
    if (parts.stream().anyMatch(part -> part.stance() == Stance.SUPPORTS)) {
      return Reason.PARTLY_SUPPORTED;
    }
    return evidence.bodyCoverage() < BEARING_COVERAGE ? Reason.NOT_FOUND : Reason.UNCERTAIN;
  }

  /**
   * Keywords do not carry across languages, and the best sentence may have been kept from the
   * model.
   */
  private static boolean mayHaveMissed(Inquiry inquiry, List<Sentence> ranked) {
    return inquiry.searched().stream()
            .anyMatch(page -> !page.languageCode().equals(inquiry.claim().language().code()))
        || ranked.stream()
            .limit(CLOSEST_QUOTED)
            .anyMatch(sentence -> sentence.passage().doubtful() || !sentence.whole());
  }

  /** A word that may owe its capital to its place counts as a name only if it is doubted. */
  private static List<String> missing(Comparison evidence, List<TextRange> doubted) {
    Statement claim = evidence.statement();
    List<Term> inDoubt = doubted.stream().flatMap(range -> claim.termsIn(range).stream()).toList();
    return evidence.missing().stream()
        .filter(run -> !claim.isCapitalByPlace(run) || !Collections.disjoint(run, inDoubt))
        .map(claim::written)
        .distinct()
        .toList();
  }

  /** The relevant sentences, and any that share a word with the claim among the {@code closest}. */
  private static List<Sentence> quotable(List<Candidate> shortlist, int closest) {
    return IntStream.range(0, shortlist.size())
        .filter(
            at ->
                shortlist.get(at).relevance() >= Shortlist.LEAST_RELEVANCE
                    || (at < closest && shortlist.get(at).match().score() > 0))
        .mapToObj(shortlist::get)
        // The reranker reads the page's title too, which makes even a menu seem relevant.
        .filter(each -> each.sentence().passage().main() || each.match().score() > 0)
        .map(Candidate::sentence)
        .toList();
  }
}
