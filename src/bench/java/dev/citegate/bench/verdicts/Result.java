package dev.citegate.bench.verdicts;

import dev.citegate.document.TextRange;
import dev.citegate.judge.Finding;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the judge made of one case. The measures are those of the corpora's own scorer. */
public record Result(Case of, Finding finding, String pageText) {
  private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");

  /** An excerpt needs half of a gold text, and at least this many characters of it. */
  private static final int SHORTEST_HIT = 40;

  /** Where the label does not say whether the page is silent or disagrees, either is right. */
  String verdict() {
    return switch (finding.stance()) {
      case SUPPORTS -> Case.SUPPORTED;
      case CONTRADICTS ->
          Case.UNSUPPORTED.equals(of.label()) ? Case.INCONCLUSIVE : Case.CONTRADICTED;
      case MIXED, NEUTRAL -> Case.INCONCLUSIVE;
    };
  }

  boolean is(String label) {
    return label.equals(Case.UNSUPPORTED.equals(of.label()) ? Case.INCONCLUSIVE : of.label());
  }

  boolean commits() {
    return !verdict().equals(Case.INCONCLUSIVE);
  }

  boolean isRight() {
    return is(verdict());
  }

  boolean hitsWithin(int excerpts) {
    return excerpts().stream()
        .limit(excerpts)
        .anyMatch(text -> of.gold().stream().anyMatch(gold -> isHit(text, fold(gold))));
  }

  boolean isVerbatim() {
    return excerpts().stream().allMatch(fold(pageText)::contains);
  }

  private List<String> excerpts() {
    return finding.excerpts().stream().map(each -> fold(each.excerpt().text())).toList();
  }

  private boolean isHit(String excerpt, String gold) {
    if (gold.length() <= SHORTEST_HIT) {
      String spaced = " " + gold + " ";
      boolean wholeWords = (" " + fold(pageText) + " ").contains(spaced);
      return !gold.isEmpty()
          && (wholeWords ? (" " + excerpt + " ").contains(spaced) : excerpt.contains(gold));
    }
    int size = Math.max(SHORTEST_HIT, (gold.length() + 1) / 2);
    return IntStream.rangeClosed(0, gold.length() - size)
        .anyMatch(at -> excerpt.contains(gold.substring(at, at + size)));
  }

  /** Whatever the case and punctuation. */
  static boolean holds(String text, String words) {
    return fold(text).contains(fold(words));
  }

  /** Whether its worst doubt touches the words that are wrong. */
  boolean pointsAtTheFault() {
    List<TextRange> faults = Objects.requireNonNullElse(of.faults(), List.of());
    return finding.doubts().stream()
        .limit(1)
        .map(Finding.Words::sent)
        .anyMatch(
            doubt ->
                faults.stream()
                    .anyMatch(fault -> doubt.start() < fault.end() && fault.start() < doubt.end()));
  }

  boolean saysThePageLacksSomething() {
    return finding.reason() == Finding.Reason.PARTLY_SUPPORTED
        || finding.reason() == Finding.Reason.NOT_FOUND;
  }

  private static String fold(String text) {
    String lower = Normalizer.normalize(text, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    return NOT_A_WORD.matcher(lower).replaceAll(" ").strip();
  }
}
