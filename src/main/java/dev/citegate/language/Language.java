package dev.citegate.language;

import dev.citegate.document.TextRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the judge must know of a language beside what its models know. */
public interface Language {
  /** "According to {@code who}", and where in the sentence what they said stands. */
  record Attribution(String who, boolean isThePage, TextRange said) {}

  /** A pronoun, and the words that take its place. */
  record Pronoun(TextRange place, String antecedent, String replacement) {}

  /** Such as {@code de}. */
  String code();

  List<Term> terms(String text);

  /**
   * The statement or yes/no question, without a lead-in such as "Is it true that". Null for a
   * question that "yes" or "no" does not answer.
   */
  @Nullable TextRange judgeable(String asked);

  boolean shows(Cue cue, String text);

  /** Each way of reading the sentence as someone's say-so. */
  default List<Attribution> attributions(String sentence) {
    return List.of();
  }

  /** Null unless the sentence opens with a pronoun that stands for something {@code before} it. */
  default @Nullable Pronoun pronoun(String sentence, List<String> before) {
    return null;
  }
}
