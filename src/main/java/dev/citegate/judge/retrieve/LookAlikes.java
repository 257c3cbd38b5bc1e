package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.judge.claim.Claim;
import dev.citegate.language.Language;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import dev.citegate.text.Labels;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Two rows of a table, two versions in a changelog and two options in a manual read alike and are
 * about different things. Where a claim names one, the model must not see the other, or it takes
 * its value from there.
 */
final class LookAlikes {
  private final List<Term> claim;
  private final Language language;
  private final List<Sentence> rivals;
  private final Map<String, List<Term>> wordsOfLabel = new HashMap<>();

  /** {@code rivals} are the sentences that match the claim best. */
  LookAlikes(Claim claim, List<Sentence> rivals) {
    this.claim = claim.statement().terms();
    this.language = claim.language();
    this.rivals = rivals;
  }

  boolean isAboutAnother(Sentence sentence) {
    return rivals.stream()
        .filter(rival -> rival.page().equals(sentence.page()))
        .anyMatch(rival -> isOtherRow(sentence, rival) || isOtherSection(sentence, rival));
  }

  private boolean isOtherRow(Sentence sentence, Sentence rival) {
    if (!sentence.isRow() || !rival.isRow()) {
      return false;
    }
    Passage.Cell key = sentence.passage().cells().getFirst();
    Passage.Cell rivalKey = rival.passage().cells().getFirst();
    return !key.header().isEmpty()
        && key.header().equals(rivalKey.header())
        && namesOnly(words(rivalKey.text()), words(key.text()));
  }

  private boolean isOtherSection(Sentence sentence, Sentence rival) {
    List<String> headings = sentence.passage().headings();
    List<String> rivalHeadings = rival.passage().headings();
    for (int depth = 0; depth < Math.min(headings.size(), rivalHeadings.size()); depth++) {
      if (!Objects.equals(headings.get(depth), rivalHeadings.get(depth))) {
        List<Term> own = words(headings.get(depth));
        List<Term> other = words(rivalHeadings.get(depth));
        return areAlike(own, other) && namesOnly(other, own);
      }
    }
    return false;
  }

  /**
   * "Basic plan" and "Pro plan", or two headings that each open with a version or an identifier.
   */
  private static boolean areAlike(List<Term> one, List<Term> other) {
    if (one.isEmpty() || other.isEmpty()) {
      return false;
    }
    long shared = one.stream().filter(word -> Mentions.has(other, word)).count();
    return (isCode(one.getFirst()) && isCode(other.getFirst()))
        || 2 * shared >= Math.max(one.size(), other.size());
  }

  /** Whether the claim has the first word that sets one label apart, and not that of the other. */
  private boolean namesOnly(List<Term> named, List<Term> other) {
    return isClaimed(named, other) && !isClaimed(other, named);
  }

  private boolean isClaimed(List<Term> label, List<Term> beside) {
    return label.stream()
        .filter(word -> beside.stream().noneMatch(theirs -> theirs.key().equals(word.key())))
        .limit(1)
        .anyMatch(word -> claim.stream().anyMatch(term -> Mentions.sameWord(term, word)));
  }

  private static boolean isCode(Term term) {
    return term.isInDigits() || term.word().contains(".") || term.word().contains("_");
  }

  private List<Term> words(String label) {
    return wordsOfLabel.computeIfAbsent(
        label,
        text -> language.terms(Labels.label(text)).stream().filter(Term::isContent).toList());
  }
}
