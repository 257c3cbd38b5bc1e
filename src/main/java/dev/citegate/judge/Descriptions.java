package dev.citegate.judge;

import dev.citegate.judge.english.Figure;
import dev.citegate.judge.english.Lexicon;
import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Unpacks a sentence that describes its subject. "Ana Ruiz (born 1950) is a chemist who lives in
 * Lima" also says "Ana Ruiz was born in 1950" and "Ana Ruiz lives in Lima".
 */
final class Descriptions {
  private static final int LONGEST_SUBJECT = 10;
  private static final int OLDEST_AGE = 120;
  private static final Set<String> RELATIVES = Set.of("who", "which", "that");
  private static final List<Term> IS = Term.read("is");
  private static final List<Term> BORN_IN = Term.read("was born in");
  private static final List<Term> DIED_IN = Term.read("died in");

  private Descriptions() {}

  /** {@code bare} is the same sentence without its asides. */
  static List<List<Term>> unpack(List<Term> sentence, List<Term> bare) {
    int copula = 0;
    while (copula < bare.size() && !bare.get(copula).is(Kind.AUXILIARY)) {
      copula++;
    }
    if (copula == 0
        || copula > LONGEST_SUBJECT
        || copula + 1 >= bare.size()
        || !bare.get(copula).key().equals("be")
        || !bare.get(copula + 1).is(Kind.DETERMINER)) {
      return List.of();
    }
    List<Term> subject = bare.subList(0, copula);
    if (subject.stream()
        .anyMatch(term -> term.is(Kind.BREAK) || term.isPast() || term.is(Kind.NEGATION))) {
      return List.of();
    }
    var clauses = new ArrayList<>(lifeDates(subject, sentence));
    for (int at = copula + 2; at + 1 < bare.size(); at++) {
      Term term = bare.get(at);
      if (RELATIVES.contains(term.word()) && !mentionsAnother(bare.subList(copula, at))) {
        clauses.add(joined(subject, List.of(), bare.subList(at + 1, bare.size())));
      }
      // After "about" or "of", what follows may describe something else.
      if (term.is(Kind.BREAK)
          || term.is(Kind.NEGATION)
          || (term.is(Kind.PREPOSITION)
              && !term.key().equals("by")
              && !bare.get(at - 1).isPast())) {
        break;
      }
      boolean attached =
          !mentionsAnother(bare.subList(copula, at))
              || (bare.get(at - 1).is(Kind.JOINER) && !term.word().equals("born"));
      if (term.is(Kind.WORD)
          && term.isPast()
          && bare.get(at + 1).is(Kind.PREPOSITION)
          && attached
          && !bare.get(at - 1).word().endsWith("ly")) {
        clauses.add(joined(subject, List.of(bare.get(copula)), bare.subList(at, bare.size())));
      }
    }
    return clauses;
  }

  /** "Born in Lima, Ana Ruiz is a chemist" and "A native of Lima, Ana Ruiz studied there". */
  static List<List<Term>> opening(List<Term> sentence) {
    if (sentence.size() < 2) {
      return List.of();
    }
    String first = sentence.getFirst().word();
    boolean participle = Lexicon.isPastForm(first) && sentence.get(1).is(Kind.PREPOSITION);
    if (!participle && !first.equals("a") && !first.equals("an")) {
      return List.of();
    }
    for (int at = 1; at < sentence.size(); at++) {
      Term term = sentence.get(at);
      if (term.isPlainlyAVerb() || term.is(Kind.BREAK)) {
        int start = at;
        while (start > 0 && sentence.get(start - 1).is(Kind.NAME)) {
          start--;
        }
        boolean named =
            start > 1
                && start < at
                && sentence.get(start - 1).word().equals(",")
                && !term.is(Kind.BREAK);
        return named
            ? List.of(joined(sentence.subList(start, at), IS, sentence.subList(0, start - 1)))
            : List.of();
      }
    }
    return List.of();
  }

  /** After "a friend of a chemist", the words that follow may be about either of them. */
  private static boolean mentionsAnother(List<Term> description) {
    return description.stream().anyMatch(term -> term.is(Kind.PREPOSITION));
  }

  /**
   * From brackets straight after the subject: "(born 3 May 1950)" or "(3 May 1950 – 1 June 2001)".
   */
  private static List<List<Term>> lifeDates(List<Term> subject, List<Term> sentence) {
    if (sentence.size() <= subject.size() || !sentence.get(subject.size()).is(Kind.BRACKET)) {
      return List.of();
    }
    List<Term> aside =
        sentence.subList(subject.size(), sentence.size()).stream()
            .takeWhile(term -> !term.word().equals(")"))
            .toList();
    List<Term> dates = aside.stream().filter(term -> term.figure() != null).toList();
    List<Figure> figures = Figures.in(dates);
    if (dates.size() == 1 && aside.get(aside.indexOf(dates.getFirst()) - 1).word().equals("born")) {
      return List.of(joined(subject, BORN_IN, dates));
    }
    // Bare years in brackets are as often a term of office as a life.
    boolean lifespan =
        dates.size() == 2
            && figures.stream().allMatch(figure -> figure.day() != 0)
            && figures.getLast().low() - figures.getFirst().low() < OLDEST_AGE;
    return lifespan
        ? List.of(
            joined(subject, BORN_IN, dates.subList(0, 1)),
            joined(subject, DIED_IN, dates.subList(1, 2)))
        : List.of();
  }

  private static List<Term> joined(List<Term> subject, List<Term> verb, List<Term> rest) {
    return Stream.of(subject, verb, rest).flatMap(List::stream).toList();
  }
}
