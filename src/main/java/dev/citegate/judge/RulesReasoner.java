package dev.citegate.judge;

import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Ruling.Ground;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.infer.Comparison;
import dev.citegate.judge.infer.Vetoes;
import dev.citegate.judge.retrieve.Gatherer;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.english.Figure;
import dev.citegate.language.english.Lexicon;
import dev.citegate.language.english.Term;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;

/**
 * Judges without a model. It commits only where a whole sentence of the page is the claim, its
 * negation, or the claim with one figure changed.
 */
final class RulesReasoner implements Reasoner {
  private static final int MAX_COMPARED = 24;

  @Override
  public Ruling rule(Claim claim, List<Page> pages, List<Match> matches, Deadline deadline) {
    List<Sentence> ranked = matches.stream().map(Match::sentence).toList();
    if (claim.obstacle() != null) {
      return Ruling.of(claim, ranked, List.of(), Reason.NOT_JUDGED);
    }
    var grounds = new ArrayList<Ground>();
    for (Sentence sentence : ranked.subList(0, Math.min(MAX_COMPARED, ranked.size()))) {
      Stance stance = compare(claim.statement().terms(), Term.read(sentence.text()));
      if (stance != Stance.NEUTRAL && stands(claim, sentence, stance)) {
        grounds.add(new Ground(stance, List.of(sentence)));
      }
    }
    return Ruling.of(
        claim, ranked, grounds, ranked.isEmpty() ? Reason.NOT_FOUND : Reason.UNCERTAIN);
  }

  private static boolean stands(Claim claim, Sentence sentence, Stance stance) {
    return sentence.isOwnWord()
        && !sentence.isRow()
        && Gatherer.leadIn(sentence) == null
        && (stance == Stance.SUPPORTS
            || Vetoes.onContradiction(
                    new Comparison(claim.statement(), new Premise(List.of(sentence))))
                .isEmpty());
  }

  private static Stance compare(List<Term> claim, List<Term> sentence) {
    List<Term> claimed = compared(claim);
    List<Term> stated = compared(sentence);
    if (claimed.size() != stated.size() || isPast(claim) != isPast(sentence)) {
      return Stance.NEUTRAL;
    }
    long changes = Math.abs(negations(claim) - negations(sentence));
    boolean negated = negations(claim) + negations(sentence) > 0;
    for (int at = 0; at < claimed.size(); at++) {
      Figure figure = claimed.get(at).figure();
      Figure other = stated.get(at).figure();
      if (figure == null || other == null) {
        if (!claimed.get(at).key().equals(stated.get(at).key())) {
          return Stance.NEUTRAL;
        }
      } else if (!figure.equals(other)) {
        Figure.Agreement agreement = figure.comparedWith(other);
        // "Not 300" says nothing of 500, nor of "more than 200".
        if (negated || agreement == Figure.Agreement.OPEN) {
          return Stance.NEUTRAL;
        }
        changes += agreement == Figure.Agreement.CONFLICTS ? 1 : 0;
      }
    }
    if (changes == 0) {
      return placesOfNegation(claim).equals(placesOfNegation(sentence))
          ? Stance.SUPPORTS
          : Stance.NEUTRAL;
    }
    return changes == 1 ? Stance.CONTRADICTS : Stance.NEUTRAL;
  }

  /** Without punctuation, negations, and the "do" that a negation or a question brings in. */
  private static List<Term> compared(List<Term> terms) {
    return terms.stream().filter(RulesReasoner::isCompared).toList();
  }

  private static boolean isCompared(Term term) {
    return !term.is(Term.Kind.SIGN)
        && !term.is(Term.Kind.NEGATION)
        && !Lexicon.FORMS_OF_DO.contains(term.word());
  }

  private static long negations(List<Term> terms) {
    return terms.stream().filter(term -> term.is(Term.Kind.NEGATION)).count();
  }

  private static List<Integer> placesOfNegation(List<Term> terms) {
    var places = new ArrayList<Integer>();
    int place = 0;
    for (Term term : terms) {
      place += isCompared(term) ? 1 : 0;
      if (term.is(Term.Kind.NEGATION)) {
        places.add(place);
      }
    }
    return places;
  }

  private static boolean isPast(List<Term> terms) {
    return terms.stream().anyMatch(Term::isPast);
  }
}
