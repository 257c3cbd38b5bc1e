package dev.citegate.judge.figures;

import dev.citegate.document.TextRange;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.Term;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Why a verdict was taken away where the model is blind. Nothing here can give a verdict. */
public enum Veto {
  /** Only the title has the claim's words, so no quote could show the verdict. */
  NOTHING_TO_QUOTE,
  FIGURE_LACKING,
  NAME_LACKING,
  WORD_ADDED,
  ONE_END_OF_A_RANGE,
  ANOTHER_SUBJECT,
  ANOTHER_OCCASION;

  /** A subject stands within this many terms of a claim's start. */
  private static final int OPENING = 2;

  /** With this many content words, a claim is about one event, whatever its date. */
  private static final int WORDS_THAT_PIN_AN_EVENT = 6;

  public static @Nullable Veto onSupport(Comparison words) {
    if (words.bodyCoverage() == 0) {
      return NOTHING_TO_QUOTE;
    } else if (words.lacking().stream()
        .anyMatch(term -> term.is(Term.Kind.FIGURE) && term.isInDigits())) {
      return FIGURE_LACKING;
    } else if (words.missing().stream()
        .anyMatch(
            run -> run.getFirst().is(Term.Kind.NAME) && !words.statement().isCapitalByPlace(run))) {
      return NAME_LACKING;
    } else if (addsOneWord(words)) {
      return WORD_ADDED;
    }
    List<List<Term>> texts = words.premise().sentences().stream().map(Sentence::terms).toList();
    return Ranges.narrowsOne(words.statement().terms(), texts) ? ONE_END_OF_A_RANGE : null;
  }

  /** {@code doubted} are the claim's words that the contradiction turns on. */
  public static @Nullable Veto onContradiction(Comparison words, TextRange doubted) {
    List<Term> claim = words.statement().terms();
    List<Term> wrong = words.statement().termsIn(doubted);
    if (words.bodyCoverage() == 0) {
      return NOTHING_TO_QUOTE;
    } else if (claim.stream()
        .limit(OPENING)
        .anyMatch(term -> term.is(Term.Kind.NAME) && term.isInDigits() && words.isAbsent(term))) {
      // A table without the K80 says nothing of it.
      return ANOTHER_SUBJECT;
    }
    // "The mill opened" once, but "Acme opened a mill" may be true of many years.
    boolean mayRecur =
        words.statement().content().size() < WORDS_THAT_PIN_AN_EVENT
            && claim.stream().anyMatch(term -> term.word().equals("a") || term.word().equals("an"))
            && wrong.stream()
                .map(Term::figure)
                .anyMatch(figure -> figure != null && figure.isDate());
    return mayRecur || hasOnlyInACompound(words) ? ANOTHER_OCCASION : null;
  }

  /**
   * As "its world premiere" does to "its premiere", in a claim that is otherwise the page's words.
   */
  private static boolean addsOneWord(Comparison words) {
    List<Term> claim = words.statement().terms();
    int added =
        words.lacking().size() == 1 && words.isAbsent(words.lacking().getFirst())
            ? claim.indexOf(words.lacking().getFirst())
            : -1;
    if (added < 1 || added + 1 == claim.size() || !claim.get(added + 1).isContent()) {
      return false;
    }
    List<String> around = List.of(claim.get(added - 1).key(), claim.get(added + 1).key());
    return Collections.indexOfSubList(
            words.premise().quotedTerms().stream().map(Term::key).toList(), around)
        >= 0;
  }

  /** As a page on the "semi-final" has a short claim's "final". */
  private static boolean hasOnlyInACompound(Comparison words) {
    Statement claim = words.statement();
    String text = words.premise().text().toLowerCase(Locale.ROOT);
    return claim.content().size() < WORDS_THAT_PIN_AN_EVENT
        && claim.content().stream()
            .filter(term -> term.is(Term.Kind.WORD) && !claim.text().contains("-" + term.word()))
            .anyMatch(
                term -> text.contains("-" + term.word()) && !text.contains(" " + term.word()));
  }
}
