package dev.citegate.judge.english;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/**
 * One unit of meaning in an English sentence.
 *
 * @param word as written, in lower case
 * @param key equal for two forms of one word
 */
public record Term(Kind kind, String word, String key, @Nullable Figure figure) {
  /** The part that a term plays. */
  public enum Kind {
    WORD,
    /** A capitalised word, which at the start of a sentence may be no name at all. */
    NAME,
    FIGURE,
    PREPOSITION,
    /** A form of "be", "have" or "do". */
    AUXILIARY,
    PRONOUN,
    DETERMINER,
    NEGATION,
    /** "And", "or" or a comma. */
    JOINER,
    /** The edge of a clause. */
    BREAK,
    BRACKET
  }

  public static List<Term> read(String text) {
    List<Word> words = Word.split(text);
    var stemmer = new EnglishStemmer();
    var terms = new ArrayList<Term>();
    int next = 0;
    while (next < words.size()) {
      FigureReader.Found found = FigureReader.read(words, next);
      if (found != null) {
        String written = words.get(next).lower();
        // The number in "Apollo 11" or "Python 3.10" counts nothing: it is part of the name.
        boolean label =
            found.end() == next + 1
                && found.figure().dimension().isEmpty()
                && Character.isDigit(written.charAt(0))
                && endsWithName(terms);
        terms.add(
            label
                ? new Term(Kind.NAME, written, written, null)
                : new Term(Kind.FIGURE, written, written, found.figure()));
        next = found.end();
        continue;
      }
      Word word = words.get(next++);
      String following = next < words.size() ? words.get(next).lower() : "";
      String pair = word.lower() + " " + following;
      if (pair.equals("not only") || pair.equals("not just")) {
        next++;
      } else if (Lexicon.NEGATING_PAIRS.contains(pair)) {
        terms.add(new Term(Kind.NEGATION, pair, "not", null));
        next++;
      } else if (word.capital()
          && word.lower().length() == 1
          && !terms.isEmpty()
          && terms.getLast().isContent()) {
        // The "A" of "vitamin A" is no article, and the "I" of "Charles I" no pronoun.
        terms.add(new Term(Kind.NAME, word.lower(), word.lower() + ".", null));
      } else if (!Lexicon.FILLERS.contains(word.lower())) {
        terms.add(of(word, stemmer));
      }
    }
    return terms;
  }

  private static boolean endsWithName(List<Term> terms) {
    return !terms.isEmpty()
        && terms.getLast().is(Kind.NAME)
        && !Lexicon.QUANTIFIERS.contains(terms.getLast().word());
  }

  private static Term of(Word word, EnglishStemmer stemmer) {
    String lower = word.lower();
    Kind kind = kindOf(word);
    String key =
        switch (kind) {
          case WORD, NAME -> {
            stemmer.setCurrent(
                Lexicon.IRREGULAR_PASTS.getOrDefault(
                    lower, Lexicon.SYNONYMS.getOrDefault(lower, lower)));
            stemmer.stem();
            yield stemmer.getCurrent();
          }
          case PREPOSITION -> lower.equals("on") || lower.equals("at") ? "in" : lower;
          case AUXILIARY ->
              Lexicon.FORMS_OF_BE.contains(lower)
                  ? "be"
                  : Lexicon.FORMS_OF_DO.contains(lower) ? "do" : "have";
          default -> lower;
        };
    return new Term(kind, lower, key, null);
  }

  private static Kind kindOf(Word word) {
    String lower = word.lower();
    if (Lexicon.DETERMINERS.contains(lower)) {
      return Kind.DETERMINER;
    } else if (Lexicon.PREPOSITIONS.contains(lower)) {
      return Kind.PREPOSITION;
    } else if (Lexicon.isAuxiliary(lower)) {
      return Lexicon.MODALS.contains(lower) ? Kind.WORD : Kind.AUXILIARY;
    } else if (Lexicon.PRONOUNS.contains(lower)) {
      return Kind.PRONOUN;
    } else if (Lexicon.NEGATIONS.contains(lower)) {
      return Kind.NEGATION;
    } else if (Lexicon.JOINERS.contains(lower)) {
      return Kind.JOINER;
    } else if (Lexicon.CLAUSE_BREAKS.contains(lower)) {
      return Kind.BREAK;
    } else if ("()[]".contains(lower)) {
      return Kind.BRACKET;
    }
    return word.capital() ? Kind.NAME : Kind.WORD;
  }

  public boolean is(Kind other) {
    return kind == other;
  }

  /** A word, name or figure, as against the grammar between them. */
  public boolean isContent() {
    return kind == Kind.WORD || kind == Kind.NAME || kind == Kind.FIGURE;
  }

  /** The "'s" of "Acme's". */
  public boolean isPossessive() {
    return word.equals("'s");
  }

  /** An auxiliary or a past form. A verb such as "makes" cannot be told from a noun. */
  public boolean isPlainlyAVerb() {
    return kind == Kind.AUXILIARY || isPast();
  }

  public boolean isPast() {
    return kind == Kind.AUXILIARY
        ? word.equals("was") || word.equals("were") || word.equals("did") || word.equals("had")
        : kind == Kind.WORD && Lexicon.isPastForm(word);
  }
}
