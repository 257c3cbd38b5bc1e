package dev.citegate.language.english;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * One unit of meaning in an English sentence, and where it stands there.
 *
 * @param word as written, in lower case; for a figure, its first number
 * @param key equal for two forms of one word
 */
public record Term(
    Kind kind, String word, String key, @Nullable Figure figure, int start, int end) {
  /** The part that a term plays. */
  public enum Kind {
    WORD,
    /** A capitalised word, which at the start of a sentence may be no name at all. */
    NAME,
    FIGURE,
    NEGATION,
    /** An article, a preposition, an auxiliary and the like. */
    GRAMMAR,
    SIGN
  }

  public static List<Term> read(String text) {
    List<Word> words = Word.split(text);
    var stemmer = new EnglishStemmer();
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

  public boolean is(Kind other) {
    return kind == other;
  }

  /** A word, name or figure, as against the grammar between them. */
  public boolean isContent() {
    return kind == Kind.WORD || kind == Kind.NAME || kind == Kind.FIGURE;
  }

  public boolean isInDigits() {
    return Character.isDigit(word.charAt(word.length() - 1)) || Character.isDigit(word.charAt(0));
  }

  public boolean isPast() {
    return kind != Kind.NAME && Lexicon.isPastForm(word);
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

  private static Term of(Word word, List<Term> before, EnglishStemmer stemmer) {
    String lower = word.lower();
    Kind kind = kindOf(word, !before.isEmpty() && before.getLast().isContent());
    String key = lower;
    if (kind == Kind.WORD || kind == Kind.NAME) {
      stemmer.setCurrent(Lexicon.IRREGULAR_PASTS.getOrDefault(lower, lower));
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
