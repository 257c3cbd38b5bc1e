package dev.citegate.judge;

import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the clauses of a sentence, as far as that can be done without parsing it. */
final class Clauses {
  private static final int LONGEST_OPENING = 6;
  private static final int LONGEST_SUBJECT = 8;
  private static final Set<String> OPENERS =
      Set.of(";", "but", "while", "whereas", "although", "however");

  private static final List<Term> WAS = Term.read("was");
  private static final List<Term> BY = Term.read("by");

  private Clauses() {}

  /** The sentence as written, without its asides, and as the simple clauses that it implies. */
  static List<List<Term>> readings(List<Term> sentence) {
    List<Term> plain = plain(sentence);
    List<Term> bare = withoutApposition(plain(withoutBrackets(sentence)));
    var readings = new ArrayList<>(bare.equals(plain) ? List.of(plain) : List.of(plain, bare));
    readings.addAll(Descriptions.unpack(plain, bare));
    readings.addAll(Descriptions.opening(withoutBrackets(plain)));
    return readings;
  }

  /** Moves an opening phrase such as "In 1950," to the end, where a claim would have it. */
  static List<Term> plain(List<Term> sentence) {
    int end = sentence.size();
    while (end > 0 && sentence.get(end - 1).is(Kind.BREAK)) {
      end--;
    }
    List<Term> terms = sentence.subList(0, end);
    int comma = indexOf(terms, ",", 0);
    if (comma < 0 || comma > LONGEST_OPENING || !terms.getFirst().is(Kind.PREPOSITION)) {
      return terms;
    }
    var moved = new ArrayList<>(terms.subList(comma + 1, end));
    moved.addAll(terms.subList(0, comma));
    return moved;
  }

  /** "Acme bought Borel" as "Borel was bought by Acme". Empty for any longer kind of sentence. */
  static List<Term> passive(List<Term> clause) {
    int verb = (int) clause.stream().takeWhile(term -> term.is(Kind.NAME)).count();
    if (verb == 0
        || verb + 1 >= clause.size()
        || !clause.get(verb).is(Kind.WORD)
        || !clause.get(verb).isPast()) {
      return List.of();
    }
    List<Term> object = clause.subList(verb + 1, clause.size());
    return leadingName(object).isEmpty() || !object.getLast().is(Kind.NAME)
        ? List.of()
        : Stream.of(object, WAS, List.of(clause.get(verb)), BY, clause.subList(0, verb))
            .flatMap(List::stream)
            .toList();
  }

  /** Whether a clause's subject can start here. */
  static boolean opensAt(List<Term> sentence, int start) {
    int before = start - 1;
    if (before >= 0 && sentence.get(before).is(Kind.DETERMINER)) {
      before--;
    }
    if (before < 0) {
      return true;
    }
    String word = sentence.get(before).word();
    boolean afterComma = before > 0 && sentence.get(before - 1).word().equals(",");
    boolean afterLabel =
        word.equals(":") && before == 1 && sentence.getFirst().key().equals("fact");
    return OPENERS.contains(word)
        || word.equals(",")
        || afterLabel
        || (word.equals("and") && afterComma);
  }

  /** Whether these terms, which follow a clause, leave it as it is. */
  static boolean endsAt(List<Term> rest) {
    if (rest.isEmpty()) {
      return true;
    }
    Term next = rest.getFirst();
    if (next.word().equals(",") && rest.size() > 1) {
      return !rest.get(1).is(Kind.PREPOSITION);
    }
    return next.is(Kind.JOINER) || OPENERS.contains(next.word()) || next.word().equals("because");
  }

  /** The first verb sets the tense: "is based" and "has made" are present. */
  static boolean isPast(List<Term> clause) {
    for (Term term : clause) {
      if (term.isPlainlyAVerb()) {
        return term.isPast();
      }
    }
    return false;
  }

  static boolean isNegated(List<Term> clause) {
    return clause.stream().anyMatch(term -> term.is(Kind.NEGATION));
  }

  /** The capitalised words that a sentence opens with, after any article. */
  static List<Term> leadingName(List<Term> sentence) {
    return sentence.stream()
        .dropWhile(term -> term.is(Kind.DETERMINER))
        .takeWhile(term -> term.is(Kind.NAME))
        .toList();
  }

  static List<Term> withoutBrackets(List<Term> sentence) {
    var kept = new ArrayList<Term>();
    int depth = 0;
    for (Term term : sentence) {
      if (term.is(Kind.BRACKET)) {
        depth = Math.max(0, depth + ("([".contains(term.word()) ? 1 : -1));
      } else if (depth == 0 || term.is(Kind.NEGATION)) {
        kept.add(term);
      }
    }
    return kept;
  }

  /** "Acme, a firm in Ohio, makes pumps" becomes "Acme makes pumps". */
  private static List<Term> withoutApposition(List<Term> sentence) {
    int name = leadingName(sentence).size();
    int or = indexOf(sentence, "or", name);
    if (name > 0 && or == name + 1 && sentence.get(name).word().equals(",")) {
      // "Mumbai, or Bombay, is" gives a second name, with or without a closing comma.
      List<Term> rest =
          sentence.subList(or + 1, sentence.size()).stream()
              .dropWhile(term -> term.is(Kind.NAME) || term.word().equals(","))
              .toList();
      return Stream.concat(sentence.stream().limit(name), rest.stream()).toList();
    }
    int open = indexOf(sentence, ",", 0);
    int close = open < 0 ? -1 : indexOf(sentence, ",", open + 1);
    if (close < 0
        || open > LONGEST_SUBJECT
        || sentence.subList(0, open).stream().anyMatch(Term::isPlainlyAVerb)) {
      return sentence;
    }
    var kept = new ArrayList<>(sentence.subList(0, open));
    // "Ana María Ruiz, known as Ana Ruiz, ..." is about whoever the aside names.
    if (close > open + 3
        && sentence.get(open + 1).word().equals("known")
        && sentence.get(open + 2).word().equals("as")) {
      kept = new ArrayList<>(sentence.subList(open + 3, close));
    }
    kept.addAll(sentence.subList(close + 1, sentence.size()));
    return kept;
  }

  private static int indexOf(List<Term> terms, String word, int from) {
    for (int i = from; i < terms.size(); i++) {
      if (terms.get(i).word().equals(word)) {
        return i;
      }
    }
    return -1;
  }
}
