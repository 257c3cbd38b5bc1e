package dev.citegate.judge;

import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Figure.Agreement;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Rivals;
import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Overrules the inference model where it is blind. It overlooks a changed digit or name, and it
 * takes a text about someone else, or about another occasion, for a contradiction.
 */
final class Vetoes {
  /** The part of the claim's words that a contradiction must have in common with it. */
  private static final double LEAST_OVERLAP = 0.25;

  private final List<Term> claim;
  private final boolean opensWithCommonWord;

  private final List<Term> body;

  /** The body together with its title, heading and publisher. */
  private final List<Term> premise;

  /** {@code opensWithCommonWord} says that the claim's first word owes its capital to its place. */
  Vetoes(Claim claim, boolean opensWithCommonWord, Premise premise) {
    this.claim = claim.terms();
    this.opensWithCommonWord = opensWithCommonWord && !opensLikeAName(this.claim);
    this.body = premise.terms();
    this.premise = Stream.concat(premise.terms().stream(), premise.topicTerms().stream()).toList();
  }

  boolean allowSupport() {
    return isAboutSubject()
        && hasEveryName()
        && Figures.in(claim).stream().allMatch(figure -> has(figure, Agreement.AGREES))
        && !qualifiesAClaimedWord(Lexicon.DISQUALIFIERS)
        && (claim.stream().anyMatch(term -> Lexicon.MODALS.contains(term.word()))
            || !qualifiesAClaimedWord(Lexicon.NOT_YET));
  }

  boolean allowContradiction() {
    return isAboutSubject()
        && overlap() > LEAST_OVERLAP
        && !isAnotherOccasion()
        && !isTheOtherCompetition()
        && !qualifiesAClaimedWord(Lexicon.OTHER_ROUNDS);
  }

  boolean hasEveryName() {
    return names().stream().allMatch(name -> Mentions.hasName(premise, name));
  }

  /** The part of the claim's words that the premise has too. */
  double overlap() {
    List<Term> words = words(claim);
    return words.stream().filter(word -> Mentions.hasWord(premise, word)).count()
        / Math.max(1.0, words.size());
  }

  private boolean isAboutSubject() {
    // The title alone must not carry a verdict, since the excerpt would not show it.
    if (words(claim).stream().noneMatch(word -> Mentions.hasWord(body, word))) {
      return false;
    }
    List<Term> subject = Clauses.leadingName(claim);
    if (subject.isEmpty()) {
      // A claim typed in lower case shows no names, but its first word may still be one.
      Term first = words(claim).getFirst();
      return Mentions.hasWord(body, first) || !putsAnotherInPlaceOf(List.of(first));
    }
    if (Mentions.hasName(body, subject)) {
      return true;
    }
    return !putsAnotherInPlaceOf(subject)
        && (Mentions.hasName(premise, subject) || !isName(subject));
  }

  /** "Borel makes pumps" is not about Acme, even on a page that is. */
  private boolean putsAnotherInPlaceOf(List<Term> subject) {
    List<Term> other = Clauses.leadingName(body);
    if (other.isEmpty()) {
      return false;
    }
    List<Term> claimed = words(claim.subList(claim.indexOf(subject.getLast()) + 1, claim.size()));
    List<Term> stated = words(body.subList(body.indexOf(other.getLast()) + 1, body.size()));
    return !claimed.isEmpty()
        && !stated.isEmpty()
        && Mentions.sameWord(claimed.getFirst(), stated.getFirst());
  }

  private boolean isTheOtherCompetition() {
    List<String> claimed = competitions(claim);
    List<String> stated = competitions(premise);
    return !claimed.isEmpty() && !stated.isEmpty() && !stated.containsAll(claimed);
  }

  private static List<String> competitions(List<Term> terms) {
    return IntStream.range(1, terms.size())
        .filter(at -> terms.get(at).isPossessive())
        .mapToObj(at -> terms.get(at - 1).word())
        .filter(word -> word.equals("men") || word.equals("women"))
        .toList();
  }

  /** Another year of something that recurs, or the first launch where the claim has the second. */
  private boolean isAnotherOccasion() {
    boolean inSubject = true;
    for (Term term : claim) {
      inSubject &= !term.isPlainlyAVerb();
      Figure figure = term.figure();
      boolean tellsOccasion =
          figure != null
              && (figure.isDate()
                  ? !Figures.datesOneEvent(claim)
                  : figure.isOrdinal() && inSubject);
      if (figure != null
          && tellsOccasion
          && !has(figure, Agreement.AGREES)
          && has(figure, Agreement.CONFLICTS)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether some word of the claim only ever follows such a qualifier, as "final" follows "semi".
   */
  private boolean qualifiesAClaimedWord(Set<String> qualifiers) {
    if (claim.stream()
        .anyMatch(term -> term.is(Kind.NEGATION) || qualifiers.contains(term.word()))) {
      return false;
    }
    for (Term word : words(claim)) {
      int qualified = 0;
      int found = 0;
      for (int at = 0; at < body.size(); at++) {
        if (Mentions.sameWord(word, body.get(at))) {
          found++;
          qualified += at > 0 && qualifiers.contains(body.get(at - 1).word()) ? 1 : 0;
        }
      }
      if (found > 0 && qualified == found) {
        return true;
      }
    }
    return false;
  }

  /** Each run of capitalised words in the claim. */
  private List<List<Term>> names() {
    var names = new ArrayList<List<Term>>();
    int start = 0;
    for (int end = 0; end <= claim.size(); end++) {
      if (end == claim.size() || !claim.get(end).is(Kind.NAME)) {
        List<Term> run = claim.subList(start, end);
        if (!run.isEmpty() && isName(run)) {
          names.add(run);
        }
        start = end + 1;
      }
    }
    return names;
  }

  private boolean isName(List<Term> run) {
    Term first = run.getFirst();
    return run.size() > 1
        || !((opensWithCommonWord && first.equals(claim.getFirst()))
            || Rivals.isNationality(first));
  }

  /** "Shell makes pumps" names a firm, though "shell" is a common word. "Most pumps" does not. */
  private static boolean opensLikeAName(List<Term> claim) {
    String first = claim.getFirst().word();
    if (claim.size() < 2 || first.endsWith("s") || Lexicon.QUANTIFIERS.contains(first)) {
      return false;
    }
    Term next = claim.get(1);
    return next.isPlainlyAVerb() || (next.is(Kind.WORD) && next.word().endsWith("s"));
  }

  private boolean has(Figure claimed, Agreement agreement) {
    return Figures.in(premise).stream()
        .anyMatch(stated -> claimed.comparedWith(stated) == agreement);
  }

  private static List<Term> words(List<Term> terms) {
    return terms.stream()
        .filter(term -> (term.is(Kind.WORD) || term.is(Kind.NAME)) && !term.isPossessive())
        .toList();
  }
}
