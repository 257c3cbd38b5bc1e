package dev.citegate.language;

import org.jspecify.annotations.Nullable;

/**
 * One unit of meaning in a sentence, and where it stands there.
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
}
