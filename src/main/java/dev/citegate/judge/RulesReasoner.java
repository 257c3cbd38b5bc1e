package dev.citegate.judge;

import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.figures.Comparison;
import dev.citegate.judge.figures.Difference;
import dev.citegate.judge.quote.Ground;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Figure;
import dev.citegate.language.Term;
import dev.citegate.language.english.English;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Judges without a model, for tests and trials. It commits only where a whole English sentence of
 * the page is the claim, its negation, or the claim with one figure changed.
 */
final class RulesReasoner implements Reasoner {
  private static final int MAX_COMPARED = 24;
  private static final Set<String> FORMS_OF_DO = Set.of("do", "does", "did");

  /** A firm is founded once, but a team that won in 2010 may have won in 2014 too. */
  private static final Set<String> ONE_TIME_EVENTS =
      Set.of("born", "died", "founded", "built", "released", "published");

  @Override
  public Finding assess(Inquiry inquiry) {
    Claim claim = inquiry.claim();
    List<Sentence> ranked = inquiry.byKeywords();
    if (claim.obstacle() != null
        || !claim.language().code().equals(English.CODE)
        || inquiry.searched().stream()
            .noneMatch(page -> page.languageCode().equals(English.CODE))) {
      return inquiry.notJudged(ranked);
    }
    List<Sentence> compared = ranked.subList(0, Math.min(MAX_COMPARED, ranked.size()));
    var grounds = new ArrayList<Ground>();
    for (Sentence sentence : compared) {
      Stance stance = compare(claim.statement().terms(), sentence.terms());
      if (stance != Stance.NEUTRAL
          && sentence.isOwnWord()
          && !sentence.isRow()
          && sentence.leadIn() == null) {
        grounds.add(new Ground(stance == Stance.SUPPORTS, List.of(sentence)));
      }
    }
    Statement statement = claim.statement();
    Stance stance = Stance.of(grounds);
    return inquiry.unscored(
        grounds,
        ranked,
        ranked.isEmpty() ? Reason.NOT_FOUND : Reason.UNCERTAIN,
        stance == Stance.SUPPORTS
            ? List.of()
            : new Comparison(claim, new Premise(compared))
                .missing().stream().map(statement::written).distinct().toList(),
        stance == Stance.CONTRADICTS
            ? Difference.in(grounds.getFirst().sentences().getFirst(), statement.terms(), statement)
            : List.of());
  }

  private static Stance compare(List<Term> asked, List<Term> sentence) {
    List<Term> claim = inOrderOf(sentence, asked);
    List<Term> claimed = claim.stream().filter(RulesReasoner::isCompared).toList();
    List<Term> stated = sentence.stream().filter(RulesReasoner::isCompared).toList();
    if (claimed.size() != stated.size() || isPast(claim) != isPast(sentence)) {
      return Stance.NEUTRAL;
    }
    List<Integer> claimNegations = placesOfNegation(claim);
    List<Integer> statedNegations = placesOfNegation(sentence);
    int changes = Math.abs(claimNegations.size() - statedNegations.size());
    boolean negated = !claimNegations.isEmpty() || !statedNegations.isEmpty();
    for (int at = 0; at < claimed.size(); at++) {
      Figure figure = claimed.get(at).figure();
      Figure other = stated.get(at).figure();
      if (figure == null || other == null) {
        if (!claimed.get(at).key().equals(stated.get(at).key())) {
          return Stance.NEUTRAL;
        }
      } else if (!figure.equals(other)) {
        Figure.Agreement agreement = figure.comparedWith(other);
        boolean anotherOccasion =
            agreement == Figure.Agreement.CONFLICTS
                && (figure.isDate() || figure.isOrdinal())
                && claim.stream().map(Term::word).noneMatch(ONE_TIME_EVENTS::contains);
        // "Not 300" says nothing of 500, nor of "more than 200".
        if (negated || anotherOccasion || agreement == Figure.Agreement.OPEN) {
          return Stance.NEUTRAL;
        }
        changes += agreement == Figure.Agreement.CONFLICTS ? 1 : 0;
      }
    }
    if (changes == 0) {
      return claimNegations.equals(statedNegations) ? Stance.SUPPORTS : Stance.NEUTRAL;
    }
    return changes == 1 ? Stance.CONTRADICTS : Stance.NEUTRAL;
  }

  /** Moves the verb that opens a question to where the sentence has it. */
  private static List<Term> inOrderOf(List<Term> sentence, List<Term> claim) {
    int place =
        claim.isEmpty()
                || !claim.getFirst().is(Term.Kind.GRAMMAR)
                || !claim.getLast().word().equals("?")
            ? -1
            : sentence.stream().map(Term::word).toList().indexOf(claim.getFirst().word());
    var moved = new ArrayList<>(claim);
    if (place > 0 && place < claim.size()) {
      moved.add(place, moved.removeFirst());
    }
    return moved;
  }

  /** Not punctuation, negations, or the "do" that a negation or a question brings in. */
  private static boolean isCompared(Term term) {
    return !term.is(Term.Kind.SIGN)
        && !term.is(Term.Kind.NEGATION)
        && !FORMS_OF_DO.contains(term.word());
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

  /** A stem is the same in either tense. */
  private static boolean isPast(List<Term> terms) {
    return terms.stream()
        .anyMatch(
            term ->
                !term.is(Term.Kind.NAME)
                    && (term.word().endsWith("ed") || term.word().equals("did")));
  }
}
