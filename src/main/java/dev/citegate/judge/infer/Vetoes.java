package dev.citegate.judge.infer;

import dev.citegate.document.Passage;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.english.Figure;
import dev.citegate.language.english.Lexicon;
import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Ranges;
import dev.citegate.language.english.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Takes a verdict away where the model is blind. It overlooks a changed digit or name, takes a plan
 * for a deed, and takes a text about someone else, or about another occasion, for a contradiction.
 * Nothing here can give a verdict.
 */
public final class Vetoes {
  /** Why a verdict was taken away. */
  public enum Veto {
    /** Only the title has the claim's words, so no quote could show the verdict. */
    NOTHING_TO_QUOTE,
    FIGURE_LACKING,
    NAME_LACKING,
    ONE_END_OF_A_RANGE,
    /** A plan, a condition, a possibility, a rumour or a denial. */
    NOT_ASSERTED,
    /** Said with a limit, such as "only in mice". */
    QUALIFIED,
    SINCE_UNDONE,
    ANOTHER_SUBJECT,
    ANOTHER_OCCASION
  }

  /** With this many of its words matched, a claim is about one event, whatever its date. */
  private static final int WORDS_THAT_PIN_AN_EVENT = 5;

  private Vetoes() {}

  public static Optional<Veto> onSupport(Comparison words) {
    if (words.bodyCoverage() == 0) {
      return Optional.of(Veto.NOTHING_TO_QUOTE);
    } else if (words.lackingFigures().stream().anyMatch(Term::isInDigits)) {
      return Optional.of(Veto.FIGURE_LACKING);
    } else if (!words.absentNames().isEmpty()) {
      return Optional.of(Veto.NAME_LACKING);
    } else if (Ranges.narrowsOne(words.statement().terms(), texts(words))) {
      return Optional.of(Veto.ONE_END_OF_A_RANGE);
    } else if (isSaidOfAnother(words)) {
      return Optional.of(Veto.ANOTHER_SUBJECT);
    } else if (Hedges.limit(words)) {
      return Optional.of(Veto.QUALIFIED);
    } else if (Hedges.undo(words)) {
      return Optional.of(Veto.SINCE_UNDONE);
    }
    return isNotAsserted(words) ? Optional.of(Veto.NOT_ASSERTED) : Optional.empty();
  }

  public static Optional<Veto> onContradiction(Comparison words) {
    if (words.bodyCoverage() == 0) {
      return Optional.of(Veto.NOTHING_TO_QUOTE);
    } else if (isAboutAnother(words)) {
      return Optional.of(Veto.ANOTHER_SUBJECT);
    } else if (isNotAsserted(words)) {
      return Optional.of(Veto.NOT_ASSERTED);
    }
    return isAnotherOccasion(words) || Hedges.compound(words)
        ? Optional.of(Veto.ANOTHER_OCCASION)
        : Optional.empty();
  }

  /** Whether the model's answer could not make a verdict, whatever it was. */
  static boolean ruleOutAnyVerdict(Comparison words) {
    return onSupport(words).isPresent() && onContradiction(words).isPresent();
  }

  private static boolean isNotAsserted(Comparison words) {
    return Hedges.holdBack(words) || Hedges.suppose(words);
  }

  /** On a page titled "Acme", the model takes "Borel makes pumps" to mean that Acme does. */
  private static boolean isSaidOfAnother(Comparison words) {
    List<Term> claim = words.statement().terms();
    List<List<Term>> names = words.statement().names();
    if (names.isEmpty()
        || names.getFirst().size() == claim.size()
        || names.getFirst().getFirst().start() > 0) {
      return false;
    }
    Term verb = claim.get(names.getFirst().size());
    List<Term> body = words.body();
    List<Term> subjects =
        IntStream.range(1, body.size())
            .filter(at -> Mentions.sameWord(verb, body.get(at)))
            .mapToObj(at -> body.get(at - 1))
            .toList();
    return verb.isContent()
        && !subjects.isEmpty()
        && subjects.stream().allMatch(subject -> subject.is(Term.Kind.NAME))
        && !Mentions.hasName(body, names.getFirst());
  }

  /**
   * The first name in a claim is nearly always what it is about. After the verb, and with no figure
   * that differs too, it is instead the very thing that is wrong.
   */
  private static boolean isAboutAnother(Comparison words) {
    Statement claim = words.statement();
    List<List<Term>> lacking = words.lackingNames();
    return !lacking.isEmpty()
        && lacking.getFirst().equals(claim.names().getFirst())
        && (!words.lackingFigures().isEmpty()
            || claim.isInSubject(lacking.getFirst().getFirst())
            || words.lacking().stream().anyMatch(claim::isInSubject));
  }

  /** A firm is founded once, but a team that won in 2010 may have won in 2014 too. */
  private static boolean isAnotherOccasion(Comparison words) {
    List<Term> claim = words.statement().content();
    boolean dateDiffers = words.lackingFigures().stream().anyMatch(Vetoes::tellsOccasion);
    boolean happensOnce = happensOnce(words.statement().terms());
    boolean pinned =
        claim.size() - words.lacking().size() >= WORDS_THAT_PIN_AN_EVENT
            && words.lackingFigures().size() == 1;
    return dateDiffers && !happensOnce && !pinned;
  }

  /** "The mill opened" does, but "Acme opened a mill" may be true of many years. */
  private static boolean happensOnce(List<Term> claim) {
    return IntStream.range(0, claim.size())
        .filter(at -> Lexicon.ONE_TIME_EVENTS.contains(claim.get(at).word()))
        .anyMatch(
            at -> at + 1 == claim.size() || !List.of("a", "an").contains(claim.get(at + 1).word()));
  }

  private static boolean tellsOccasion(Term term) {
    Figure figure = term.figure();
    return figure != null && (figure.isDate() || figure.isOrdinal());
  }

  /** A row is read cell by cell, since two figures side by side there are no range. */
  private static List<List<Term>> texts(Comparison words) {
    return words.premise().sentences().stream().flatMap(Vetoes::texts).map(Term::read).toList();
  }

  private static Stream<String> texts(Sentence sentence) {
    return sentence.isRow()
        ? sentence.passage().cells().stream().map(Passage.Cell::text)
        : Stream.of(sentence.text());
  }
}
