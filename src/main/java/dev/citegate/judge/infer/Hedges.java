package dev.citegate.judge.infer;

import dev.citegate.judge.english.Mentions;
import dev.citegate.judge.english.Term;
import java.util.List;
import java.util.regex.Pattern;

/** Wording with which a page holds back from saying that something is so. */
final class Hedges {
  /** Stands right before the verb that it holds back. */
  private static final Pattern NOT_YET =
      Pattern.compile(
          "(?i)\\b(?:(?:plan|intend|aim|hop|want|expect|propos|promis|prepar|agree|tried|attempt|threaten"
              + "|offer|sought|set|due|scheduled)\\w{0,4} to|will|may|might|could)(?: be| \\w+ly)? $");

  private static final Pattern CLAIMS_NO_DEED =
      Pattern.compile("(?i)\\b(?:to|will|would|may|might|can|could|should|plan\\w*|expect\\w*)\\b");

  private static final int CUE_LENGTH = 40;

  private Hedges() {}

  /** Whether a word of the claim stands in the evidence only as what is planned or possible. */
  static boolean holdBack(Comparison words) {
    String claim = words.statement().text();
    String evidence = words.premise().text();
    List<Term> stated = Term.read(evidence);
    for (Term claimed : words.statement().content()) {
      List<Term> places = stated.stream().filter(term -> Mentions.sameWord(claimed, term)).toList();
      if (!places.isEmpty()
          && !CLAIMS_NO_DEED.matcher(claim.substring(0, claimed.start())).find()
          && places.stream().allMatch(place -> isNotYet(evidence, place.start()))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isNotYet(String text, int at) {
    return NOT_YET.matcher(text.substring(Math.max(0, at - CUE_LENGTH), at)).find();
  }
}
