package dev.citegate.judge;

import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.english.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Puts the claim's name for its subject into a sentence that calls that subject something else. */
final class Subjects {
  private static final Set<String> THIRD_PERSON = Set.of("it", "he", "she", "they");

  private static final int SENTENCES_RECALLED = 8;

  private Subjects() {}

  static List<Term> named(Claim claim, Page page, Sentence sentence) {
    List<Term> terms = Clauses.plain(Term.read(sentence.text()));
    List<Term> name = Clauses.leadingName(claim.terms());
    if (terms.isEmpty() || name.isEmpty()) {
      return terms;
    }
    if (THIRD_PERSON.contains(terms.getFirst().word())) {
      return isAntecedent(name, page, sentence) ? replaced(terms, name) : terms;
    }
    List<Term> own = terms.stream().takeWhile(term -> term.is(Term.Kind.NAME)).toList();
    if (name.size() == 1 && own.size() > 1 && own.getLast().word().equals(name.getFirst().word())) {
      return isTitle(own, page) ? terms.subList(own.size() - 1, terms.size()) : terms;
    }
    boolean surname =
        own.size() == 1 && name.size() > 1 && own.getFirst().word().equals(name.getLast().word());
    return surname && isOnlyBearer(name, page, sentence) ? replaced(terms, name) : terms;
  }

  /** Only where no other name could be meant. */
  private static boolean isAntecedent(List<Term> name, Page page, Sentence sentence) {
    Sentence previous = page.before(sentence);
    if (previous == null) {
      return isTitle(name, page);
    }
    List<Term> earlier = Term.read(previous.text());
    return keys(Clauses.leadingName(earlier)).equals(keys(name))
        && earlier.stream().filter(term -> term.is(Term.Kind.NAME)).count() == name.size()
        && earlier.stream().noneMatch(Term::isPossessive);
  }

  /**
   * Whether neither the title nor the sentences leading up to this one give the surname to another.
   */
  private static boolean isOnlyBearer(List<Term> name, Page page, Sentence sentence) {
    var nearby = new ArrayList<>(Term.read(page.title()));
    Sentence earlier = page.before(sentence);
    for (int steps = 0; earlier != null && steps < SENTENCES_RECALLED; steps++) {
      nearby.addAll(Term.read(". " + earlier.text()));
      earlier = page.before(earlier);
    }
    for (int at = 1; at < nearby.size(); at++) {
      Term given = nearby.get(at - 1);
      if (nearby.get(at).word().equals(name.getLast().word())
          && given.is(Term.Kind.NAME)
          && !keys(name).contains(given.key())) {
        return false;
      }
    }
    return true;
  }

  private static boolean isTitle(List<Term> name, Page page) {
    return keys(Clauses.leadingName(Term.read(page.title()))).equals(keys(name));
  }

  private static List<String> keys(List<Term> terms) {
    return terms.stream().map(Term::key).toList();
  }

  private static List<Term> replaced(List<Term> terms, List<Term> name) {
    return Stream.concat(name.stream(), terms.stream().skip(1)).toList();
  }
}
