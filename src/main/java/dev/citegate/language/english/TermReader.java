package dev.citegate.language.english;

import dev.citegate.language.Figure;
import dev.citegate.language.Term;
import dev.citegate.language.Term.Kind;
import java.util.ArrayList;
import java.util.List;
import org.tartarus.snowball.SnowballStemmer;

/** Joins words into figures, and tells names from the rest. */
public final class TermReader {
  private TermReader() {}

  public static List<Term> read(List<Word> words, SnowballStemmer stemmer) {

    var terms = new ArrayList<Term>();
    int next = 0;
    while (next < words.size()) {
      FigureReader.Found found = FigureReader.read(words, next);
      if (found == null) {
        terms.add(of(words.get(next++), terms, stemmer));
      } else {
        terms.add(of(found.figure(), words.subList(next, found.end()), terms));
        next = found.end();
      }
    }
    return terms;
  }

  private static Term of(Figure figure, List<Word> words, List<Term> before) {
    String written =
        words.stream()
            .map(Word::lower)
            .filter(word -> word.chars().anyMatch(Character::isDigit))
            .findFirst()
            .orElse(words.getFirst().lower());
    // The number in "Apollo 11" or "Python 3.10" counts nothing: it is part of the name.
    boolean label =
        words.size() == 1
            && figure.dimension().isEmpty()
            && Character.isDigit(written.charAt(0))
            && !before.isEmpty()
            && before.getLast().is(Kind.NAME);
    return new Term(
        label ? Kind.NAME : Kind.FIGURE,
        written,
        written.replace(",", ""),
        label ? null : figure,
        words.getFirst().start(),
        words.getLast().end());
  }

  private static Term of(Word word, List<Term> before, SnowballStemmer stemmer) {
    String lower = word.lower();
    Kind kind = kindOf(word, !before.isEmpty() && before.getLast().isContent());
    String key = lower;
    if (kind == Kind.WORD || kind == Kind.NAME) {
      stemmer.setCurrent(lower);
      stemmer.stem();
      key = stemmer.getCurrent();
    }
    return new Term(kind, lower, key, null, word.start(), word.end());
  }

  private static Kind kindOf(Word word, boolean followsContent) {
    String lower = word.lower();
    if (word.capital() && lower.length() == 1 && followsContent) {
      // The "A" of "vitamin A" is no article, and the "I" of "Charles I" no pronoun.
      return Kind.NAME;
    } else if (Lexicon.NEGATIONS.contains(lower)) {
      return Kind.NEGATION;
    } else if (Lexicon.isGrammar(lower)) {
      return Kind.GRAMMAR;
    } else if (lower.codePoints().noneMatch(Character::isLetterOrDigit)) {
      return Kind.SIGN;
    }
    return word.capital() ? Kind.NAME : Kind.WORD;
  }
}
