package dev.citegate.bench.verdicts;

import dev.citegate.document.TextRange;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One claim, its page and its label.
 *
 * @param kind what sort of claim or fault it is, or empty
 * @param group cases of one group are all tuned on, or all kept out
 * @param label null for an open question
 * @param gold the text that an excerpt should hold
 * @param faults the claim's words that are not borne out; null if they are not known
 */
public record Case(
    String set,
    String kind,
    String group,
    boolean isHeldOut,
    String question,
    @Nullable String label,
    List<String> gold,
    @Nullable List<TextRange> faults,
    Source source) {
  static final String SUPPORTED = "supported";
  static final String CONTRADICTED = "contradicted";
  static final String INCONCLUSIVE = "inconclusive";

  /** Does not say whether the page is silent or disagrees. */
  static final String UNSUPPORTED = "unsupported";
}
