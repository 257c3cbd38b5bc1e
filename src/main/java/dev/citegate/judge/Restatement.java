package dev.citegate.judge;

import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Figure.Agreement;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Rivals;
import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.ArrayList;
import java.util.List;

/**
 * Lines a claim up with a clause that says the same thing in the same order. The clause may add
 * detail, and may differ by a negation, one figure or one rival word, which makes it a
 * contradiction.
 */
final class Restatement {
  private static final int MIN_TERMS = 3;
  private static final int MAX_GAP = 10;

  private final List<Term> claim;
  private final List<Term> sentence;

  /** The terms of the claim that the sentence must have, in this order. */
  private final List<Term> wanted;

  private int negations;
  private int conflicts;
  private boolean addsDetail;
  private boolean datesDiffer;
  private boolean rivalWord;

  private Restatement(List<Term> claim, List<Term> wanted, List<Term> sentence) {
    this.claim = claim;
    this.wanted = wanted;
    this.sentence = sentence;
  }

  static Stance compare(List<Term> claim, List<Term> sentence) {
    List<Term> plain = Clauses.plain(claim);
    List<List<Term>> readings = Clauses.readings(sentence);
    Stance stance = compareAsWorded(plain, readings);
    return stance == Stance.NEUTRAL ? compareAsWorded(Clauses.passive(plain), readings) : stance;
  }

  private static Stance compareAsWorded(List<Term> claim, List<List<Term>> readings) {
    List<Term> wanted = claim.stream().filter(Restatement::mustMatch).toList();
    if (wanted.size() < MIN_TERMS) {
      return Stance.NEUTRAL;
    }
    Stance stance = Stance.NEUTRAL;
    for (List<Term> reading : readings) {
      for (int start = 0; start < reading.size(); start++) {
        if (matches(wanted.getFirst(), reading.get(start)) && Clauses.opensAt(reading, start)) {
          stance = stance.and(new Restatement(claim, wanted, reading).from(start));
        }
      }
    }
    return stance.unlessMixed();
  }

  /** {@code start} is where the sentence has the first wanted term. */
  private Stance from(int start) {
    int at = start;
    for (int index = 1; index < wanted.size(); index++) {
      int previous = at;
      at = find(index, previous + 1);
      if (at < 0) {
        return namesAnotherMaker(index, previous + 1) ? Stance.CONTRADICTS : Stance.NEUTRAL;
      }
    }
    List<Term> clause = sentence.subList(start, at + 1);
    List<Term> rest = sentence.subList(at + 1, sentence.size());
    if (continuesPhrase(rest) || Ranges.end(sentence, at) >= 0 || !sameTime(clause)) {
      return Stance.NEUTRAL;
    }
    long claimNegations = claim.stream().filter(term -> term.is(Kind.NEGATION)).count();
    if (negations > 1 || claimNegations > 1) {
      return Stance.NEUTRAL;
    }
    // "Does not make pumps in Ohio" denies less than "does not make pumps".
    boolean narrowed = addsDetail || !Clauses.endsAt(rest);
    if (negations == 1 && narrowed) {
      return Stance.NEUTRAL;
    }
    if (conflicts == 0) {
      return negations == claimNegations ? Stance.SUPPORTS : Stance.CONTRADICTS;
    }
    boolean plainConflict = conflicts == 1 && negations == 0 && claimNegations == 0;
    return plainConflict && (datesDiffer ? Figures.datesOneEvent(claim) : rivalWord || !narrowed)
        ? Stance.CONTRADICTS
        : Stance.NEUTRAL;
  }

  /** Where the sentence goes on with the wanted term, or a negative number. */
  private int find(int index, int from) {
    Term term = wanted.get(index);
    int limit = Math.min(sentence.size(), from + MAX_GAP + 1);
    for (int at = from; at < limit; at++) {
      if (matches(term, sentence.get(at)) && acceptGap(index, sentence.subList(from, at))) {
        return at;
      }
    }
    for (int at = from; at < limit && isPredicate(index); at++) {
      if (Rivals.exclude(term, sentence.get(at))
          && sentence.stream().noneMatch(other -> matches(term, other))
          && acceptGap(index, sentence.subList(from, at))) {
        conflicts++;
        rivalWord = true;
        return at;
      }
    }
    Figure claimed = term.figure();
    for (int at = from; claimed != null && at < limit; at++) {
      Figure stated = sentence.get(at).figure();
      if (stated != null) {
        // The first final and the second final are two events, not two accounts of one.
        if ((claimed.isOrdinal() && !wanted.get(index - 1).key().equals("be"))
            || claimed.comparedWith(stated) != Agreement.CONFLICTS
            || !acceptGap(index, sentence.subList(from, at))) {
          return -1;
        }
        conflicts++;
        datesDiffer = claimed.isDate();
        return at;
      }
    }
    return -1;
  }

  /** "Was directed by Ana Ruiz" against "was directed by Bo Lind". */
  private boolean namesAnotherMaker(int index, int from) {
    List<Term> claimedName = wanted.subList(index, wanted.size());
    List<Term> rest = sentence.subList(from, sentence.size());
    int length = Clauses.leadingName(rest).size();
    List<Term> credited = rest.stream().takeWhile(term -> !term.isPast()).toList();
    return index >= 2
        && wanted.get(index - 1).key().equals("by")
        && Lexicon.AUTHORSHIP.contains(wanted.get(index - 2).word())
        && negations + conflicts == 0
        && !Clauses.isNegated(claim)
        && claimedName.stream().allMatch(term -> term.is(Kind.NAME))
        && length > 0
        && credited.stream()
            .skip(length)
            .allMatch(term -> term.is(Kind.JOINER) || term.is(Kind.NAME))
        && credited.stream()
            .noneMatch(term -> claimedName.stream().anyMatch(name -> matches(name, term)));
  }

  /** Whether the sentence can skip these terms on its way to the wanted one and mean the same. */
  private boolean acceptGap(int index, List<Term> gap) {
    var added = new ArrayList<Term>();
    int negated = 0;
    boolean qualified = false;
    for (Term term : gap) {
      if (term.is(Kind.BREAK)
          || term.is(Kind.PRONOUN)
          || term.word().equals("or")
          || term.isPossessive()
          || Lexicon.DISQUALIFIERS.contains(term.word())) {
        return false;
      } else if (term.is(Kind.NEGATION)) {
        negated++;
      } else if (Lexicon.HARMLESS_ADVERBS.contains(term.word())) {
        qualified = true;
      } else if (!term.is(Kind.DETERMINER) && !term.is(Kind.AUXILIARY)) {
        added.add(term);
      }
    }
    if (!added.isEmpty() && (negated > 0 || !isDetail(index, added, gap))) {
      return false;
    }
    negations += negated;
    addsDetail |= qualified || !added.isEmpty();
    return true;
  }

  private boolean isDetail(int index, List<Term> added, List<Term> gap) {
    if (gap.size() == 1
        && gap.getFirst().word().equals(",")
        && wanted.get(index).is(Kind.AUXILIARY)) {
      return true;
    }
    Term before = wanted.get(index - 1);
    Term next = wanted.get(index);
    if ((before.is(Kind.FIGURE) && gap.getFirst().is(Kind.FIGURE))
        || (next.is(Kind.FIGURE) && gap.getLast().is(Kind.FIGURE))) {
      // The other end of "5-10" is no detail.
      return false;
    }
    boolean hasVerb = gap.stream().anyMatch(term -> term.is(Kind.AUXILIARY));
    boolean hasPreposition = added.stream().anyMatch(term -> term.is(Kind.PREPOSITION));
    if (before.is(Kind.NAME) && next.is(Kind.NAME) && added.size() <= 2) {
      // A middle name, or one more item of a list.
      if (added.stream().allMatch(term -> term.is(Kind.NAME)) && added.size() == gap.size()) {
        return true;
      }
    }
    if (!passedVerb(index)) {
      return false;
    }
    if (before.key().equals("in")
        && added.getLast().key().equals("in")
        && (next.is(Kind.NAME) || next.is(Kind.FIGURE))) {
      // "Was born in Lima on 3 May 1950" gives a place and a date, and the claim may want either.
      return !hasVerb
          && added.stream()
              .allMatch(
                  term ->
                      term.is(Kind.NAME)
                          || term.key().equals("in")
                          || term.word().equals(",")
                          || (term.is(Kind.FIGURE) && next.is(Kind.NAME)));
    }
    if (before.key().equals("by") && next.is(Kind.NAME) && added.getLast().is(Kind.WORD)) {
      // "By the Peruvian chemist Ana Ruiz".
      return !hasVerb
          && added.stream()
              .allMatch(
                  term ->
                      Rivals.isNationality(term)
                          || (term.is(Kind.WORD)
                              && !term.isPast()
                              && !term.word().endsWith("ing")));
    }
    if (added.getLast().is(Kind.JOINER)) {
      // "Makes valves and pumps", or "was born in Ohio and died in Texas".
      return !next.is(Kind.NAME) || !hasPreposition;
    }
    if (hasVerb) {
      return false;
    }
    if (next.is(Kind.PREPOSITION)) {
      // "Was founded in Ohio in 1950", but not "was founded by a man born in 1950".
      return added.getFirst().is(Kind.PREPOSITION)
          && added.stream().noneMatch(term -> term.is(Kind.WORD) || term.is(Kind.JOINER));
    }
    // Modifiers, as in "is a 2009 American comedy film". One that stands before a name changes it.
    return !hasPreposition
        && (!next.is(Kind.NAME) || before.key().equals("be"))
        && (!next.is(Kind.FIGURE) || describes(index))
        && (before.is(Kind.AUXILIARY) || added.stream().noneMatch(term -> term.is(Kind.JOINER)))
        && gap.stream().skip(1).noneMatch(term -> term.is(Kind.DETERMINER))
        && (!gap.getFirst().word().equals("the") || before.is(Kind.AUXILIARY));
  }

  /** Whether the wanted term is an adjective, as "French" is in "is a French film". */
  private boolean describes(int index) {
    return wanted.get(index - 1).key().equals("be")
        && (Rivals.isNationality(wanted.get(index))
            || (index + 1 < wanted.size() && wanted.get(index + 1).is(Kind.WORD)));
  }

  /** Whether the wanted term is part of what the subject is said to be. */
  private boolean isPredicate(int index) {
    int before = index - 1;
    while (before > 0 && wanted.get(before).isContent()) {
      before--;
    }
    return wanted.get(before).key().equals("be");
  }

  /** Words added to a subject make it another subject. */
  private boolean passedVerb(int index) {
    return wanted.subList(1, index).stream()
        .anyMatch(term -> term.is(Kind.AUXILIARY) || term.is(Kind.WORD));
  }

  /** "Pump seals" are not pumps, and "Acme's rival" is not Acme. */
  private boolean continuesPhrase(List<Term> rest) {
    if (rest.isEmpty()) {
      return false;
    }
    Term next = rest.getFirst();
    boolean participle =
        next.is(Kind.WORD)
            && (next.isPast() || next.word().endsWith("ing") || next.word().endsWith("ly"));
    // "Is a French film" does say "is French".
    return (next.isContent()
            && !participle
            && !(next.is(Kind.WORD)
                && describes(wanted.size() - 1)
                && !Lexicon.TAKES_A_LANGUAGE.contains(next.word())))
        || next.is(Kind.NEGATION)
        || next.is(Kind.AUXILIARY)
        || next.word().equals("or");
  }

  /** What was so need not be so now, and what has ceased was so once. */
  private boolean sameTime(List<Term> clause) {
    boolean claimInPast = Clauses.isPast(claim);
    if (clause.stream().anyMatch(term -> term.word().equals("no longer"))) {
      return !claimInPast;
    }
    return claimInPast || !Clauses.isPast(clause);
  }

  private static boolean matches(Term claimed, Term stated) {
    Figure figure = claimed.figure();
    Figure statedFigure = stated.figure();
    return figure == null
        ? claimed.key().equals(stated.key())
        : statedFigure != null && figure.comparedWith(statedFigure) == Agreement.AGREES;
  }

  private static boolean mustMatch(Term term) {
    return switch (term.kind()) {
      case WORD, NAME, FIGURE, PREPOSITION, PRONOUN -> true;
      case AUXILIARY -> !term.key().equals("do");
      case BREAK, JOINER -> Character.isLetter(term.word().charAt(0));
      case DETERMINER, NEGATION, BRACKET -> false;
    };
  }
}
