package dev.citegate.language;

import dev.citegate.language.Figure.Agreement;
import dev.citegate.language.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Whether a text has a word, a name or a figure, allowing for the forms that it may take. */
public final class Mentions {
  /** Enough to pair "weighs" with "weight", and "Europe" with "European". */
  private static final int SHARED_PREFIX = 5;

  private static final int LONGEST_ABBREVIATION = 5;

  private static final Pattern CODE_SEAM = Pattern.compile("(?<=\\p{L}{2})(?=\\d+$)");

  private Mentions() {}

  public static boolean has(List<Term> text, Term claimed) {
    Figure figure = claimed.figure();
    return figure == null
        ? text.stream()
            .anyMatch(
                term ->
                    sameWord(claimed, term) || isInCode(claimed, term) || isInCode(term, claimed))
        : hasFigure(text, claimed, figure);
  }

  /** A surname will do for a full name, but "Acme Pumps" is not mentioned by any "pumps". */
  public static boolean hasName(List<Term> text, List<Term> name) {
    List<Term> capitalised = text.stream().filter(term -> term.is(Kind.NAME)).toList();
    if (name.stream().anyMatch(word -> word.isInDigits() && !has(text, word))) {
      return false;
    }
    return name.stream().allMatch(word -> has(text, word))
        || isAbbreviationIn(capitalised, name)
        || isSpeltOutIn(text, name)
        || (name.stream().anyMatch(word -> has(capitalised, word)) && !hasNamesake(text, name));
  }

  /** Each run of capitalised words. */
  public static List<List<Term>> names(List<Term> text) {
    var names = new ArrayList<List<Term>>();
    int start = 0;
    for (int end = 0; end <= text.size(); end++) {
      if (end == text.size() || !text.get(end).is(Kind.NAME)) {
        if (end > start) {
          names.add(text.subList(start, end));
        }
        start = end + 1;
      }
    }
    return names;
  }

  public static List<Figure> figures(List<Term> text) {
    return text.stream().map(Term::figure).filter(Objects::nonNull).toList();
  }

  public static boolean sameWord(Term one, Term other) {
    if (one.key().equals(other.key())) {
      return true;
    }
    String shorter = one.key().length() < other.key().length() ? one.key() : other.key();
    String longer = one.key().length() < other.key().length() ? other.key() : one.key();
    if (one.isInDigits() || other.isInDigits()) {
      return false;
    }
    // "gzip.open" is also called "open".
    boolean isIdentifier = longer.contains(".") || longer.contains("_");
    return isIdentifier
        ? longer.endsWith("." + shorter) || longer.startsWith(shorter + ".")
        : shorter.length() >= SHARED_PREFIX && longer.startsWith(shorter);
  }

  /** "RFC 8878" is also written "RFC8878". */
  private static boolean isInCode(Term part, Term code) {
    return part.is(Kind.NAME)
        && code.is(Kind.NAME)
        && part.word().length() > 1
        && CODE_SEAM.splitAsStream(code.word()).anyMatch(part.word()::equals);
  }

  private static boolean hasFigure(List<Term> text, Term claimed, Figure figure) {
    List<Figure> stated = figures(text);
    if (stated.stream().anyMatch(figure::mayStandFor)) {
      return true;
    }
    if (figure.isDate()) {
      List<Figure> pieces = figure.pieces();
      return pieces.size() > 1
          && stated.stream().anyMatch(pieces.getFirst()::mayStandFor)
          && stated.stream()
              .filter(date -> figure.comparedWith(date) != Agreement.CONFLICTS)
              .anyMatch(pieces.getLast()::mayStandFor);
    }
    // The same digits, with the unit left to a header or to the sentence before.
    return text.stream()
        .filter(term -> term.key().equals(claimed.key()))
        .map(Term::figure)
        .anyMatch(same -> same == null || figure.comparedWith(same) != Agreement.CONFLICTS);
  }

  /** "Borel Motors" shares a word with "Acme Motors", and "Acme K60" with "Acme K40". */
  private static boolean hasNamesake(List<Term> text, List<Term> name) {
    for (int at = 0; at + 1 < text.size(); at++) {
      Term left = text.get(at);
      Term right = text.get(at + 1);
      for (int i = 0; left.is(Kind.NAME) && right.is(Kind.NAME) && i + 1 < name.size(); i++) {
        boolean otherLeft = sameWord(right, name.get(i + 1)) && !has(text, name.get(i));
        boolean otherRight = sameWord(left, name.get(i)) && !has(text, name.get(i + 1));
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
        ? word.length() > 1
            && word.length() <= LONGEST_ABBREVIATION
            && initials(capitalised).contains(word)
        : capitalised.stream().anyMatch(term -> term.word().equals(initials(name)));
  }

  /** "IPO" for "initial public offering". Two initials would turn up by chance. */
  private static boolean isSpeltOutIn(List<Term> text, List<Term> name) {
    String word = name.getFirst().word();
    return name.size() == 1
        && word.length() > 2
        && word.length() <= LONGEST_ABBREVIATION
        && initials(text).contains(word);
  }

  private static String initials(List<Term> terms) {
    var initials = new StringBuilder();
    terms.forEach(term -> initials.append(term.word().charAt(0)));
    return initials.toString();
  }
}
