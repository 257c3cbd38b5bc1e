package dev.citegate.judge;

import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Term.Kind;
import java.util.List;

/** Whether a text has a word or a name, allowing for the other forms that it may take. */
final class Mentions {
  /** Enough to pair "California" with "Californian". */
  private static final int SHARED_PREFIX = 6;

  private Mentions() {}

  /** A surname will do for a full name, but "Acme Pumps" is not mentioned by any "pumps". */
  static boolean hasName(List<Term> text, List<Term> name) {
    List<Term> capitalised = text.stream().filter(term -> term.is(Kind.NAME)).toList();
    return name.stream().allMatch(word -> hasWord(text, word))
        || isAbbreviationIn(capitalised, name)
        || (name.stream().anyMatch(word -> hasWord(capitalised, word)) && !hasNamesake(text, name));
  }

  static boolean hasWord(List<Term> text, Term word) {
    return text.stream().anyMatch(term -> sameWord(word, term));
  }

  static boolean sameWord(Term one, Term other) {
    String shorter = one.word().length() < other.word().length() ? one.word() : other.word();
    return one.key().equals(other.key())
        || (shorter.length() >= SHARED_PREFIX
            && Character.isLetter(shorter.charAt(shorter.length() - 1))
            && one.word().startsWith(shorter)
            && other.word().startsWith(shorter));
  }

  /** "Borel Motors" shares a word with "Acme Motors", and "Acme K60" with "Acme K40". */
  private static boolean hasNamesake(List<Term> text, List<Term> name) {
    for (int at = 0; at + 1 < text.size(); at++) {
      Term left = text.get(at);
      Term right = text.get(at + 1);
      for (int i = 0; left.is(Kind.NAME) && right.is(Kind.NAME) && i + 1 < name.size(); i++) {
        boolean otherLeft = sameWord(right, name.get(i + 1)) && !hasWord(text, name.get(i));
        boolean otherRight = sameWord(left, name.get(i)) && !hasWord(text, name.get(i + 1));
        if (otherLeft || otherRight) {
          return true;
        }
      }
    }
    return false;
  }

  /** "US" for "United States", either way round. */
  private static boolean isAbbreviationIn(List<Term> capitalised, List<Term> name) {
    String word = name.getFirst().word();
    return name.size() == 1
        ? word.length() > 1 && word.length() <= 4 && initials(capitalised).contains(word)
        : capitalised.stream().anyMatch(term -> term.word().equals(initials(name)));
  }

  private static String initials(List<Term> terms) {
    var initials = new StringBuilder();
    terms.forEach(term -> initials.append(term.word().charAt(0)));
    return initials.toString();
  }
}
