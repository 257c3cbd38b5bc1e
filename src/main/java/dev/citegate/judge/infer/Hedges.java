package dev.citegate.judge.infer;

import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.language.english.Term;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;

/** Wording with which a page says less than it seems to, and which the model reads past. */
final class Hedges {
  /** Stands right before the verb that it holds back. */
  private static final Pattern NOT_YET =
      Pattern.compile(
          "(?i)\\b(?:(?:plan|intend|aim|hop|want|expect|propos|promis|prepar|agree|tried|attempt|threaten"
              + "|offer|sought|set|due|scheduled)\\w{0,4} to|will|may|might|could|(?:report|alleg|suppos)edly)"
              + "(?: be| \\w+ly)? $");

  private static final Pattern CLAIMS_NO_DEED =
      Pattern.compile(
          "(?i)\\b(?:to|will|would|may|might|can|could|should|plan\\w*|expect\\w*|\\w+edly)\\b");

  private static final Pattern CONDITION =
      Pattern.compile("(?i)\\b(?:if|unless|whether|suppose|supposing|provided that|in case)\\b");
  private static final Pattern WHEN = Pattern.compile("(?i)\\bwhen(?:ever)?\\b|^(?:where|once)\\b");

  /** Not the stop in "2.5" or "Inc. closed", nor the comma in "1,200". */
  private static final Pattern CLAUSE_END =
      Pattern.compile("[,;:!?] |[()—]|\\.[\"”’]? (?!\\p{Ll})");

  private static final Pattern LIMIT = Pattern.compile("(?i)\\b(?:only|except|unless)\\b");
  private static final Pattern UNDONE =
      Pattern.compile(
          "(?i)\\b(?:revert|retract|repeal|rescind|overturn|withdr[ae]w|discontinu|stopped|ceased|roll\\w{0,3} back)");

  private static final int CUE_LENGTH = 40;

  /** With this share of a claim's words, a sentence is about the same thing. */
  private static final double SAME_TOPIC = 0.5;

  private Hedges() {}

  /** Whether a verb of the claim stands in the evidence only as what is planned or rumoured. */
  static boolean holdBack(Comparison words) {
    String claim = words.statement().text();
    return words.statement().content().stream()
        .filter(term -> !CLAIMS_NO_DEED.matcher(claim.substring(0, term.start())).find())
        .filter(words.statement()::isVerb)
        .anyMatch(
            verb ->
                standsOnly(
                    words,
                    verb,
                    (text, place) ->
                        NOT_YET
                            .matcher(
                                text.substring(
                                    Math.max(0, place.start() - CUE_LENGTH), place.start()))
                            .find()));
  }

  /** Whether the claim's first verb stands there only in a condition, as in "If Acme closes". */
  static boolean suppose(Comparison words) {
    Statement claim = words.statement();
    return !CONDITION.matcher(claim.text()).find()
        && !WHEN.matcher(claim.text()).find()
        && claim.content().stream()
            .filter(claim::isVerb)
            .limit(1)
            .filter(verb -> !CLAIMS_NO_DEED.matcher(claim.text().substring(0, verb.start())).find())
            .anyMatch(verb -> standsOnly(words, verb, Hedges::isInCondition));
  }

  /** As "safe only in mice" does for "safe". */
  static boolean limit(Comparison words) {
    List<Term> claim = words.statement().content();
    return !claim.isEmpty()
        && !LIMIT.matcher(words.statement().text()).find()
        && standsOnly(
            words,
            claim.getLast(),
            (text, place) -> LIMIT.matcher(text.substring(place.end()).stripLeading()).lookingAt());
  }

  /** Whether a word of the claim stands there only as the end of another, as in "semi-final". */
  static boolean compound(Comparison words) {
    String claim = words.statement().text();
    return words.statement().content().stream()
        .filter(term -> term.is(Term.Kind.WORD) && !claim.startsWith("-", term.start() - 1))
        .anyMatch(
            term ->
                standsOnly(words, term, (text, place) -> text.startsWith("-", place.start() - 1)));
  }

  /** Whether what the claim says is so now is said, there or in the next sentence, to be undone. */
  static boolean undo(Comparison words) {
    if (words.statement().terms().stream().anyMatch(Term::isPast)
        || UNDONE.matcher(words.statement().text()).find()) {
      return false;
    }
    for (Sentence sentence : words.premise().sentences()) {
      Sentence next = sentence.next();
      if (UNDONE.matcher(sentence.text() + " " + (next == null ? "" : next.text())).find()
          && new Comparison(words.statement(), new Premise(List.of(sentence))).bodyCoverage()
              >= SAME_TOPIC) {
        return true;
      }
    }
    return false;
  }

  private static boolean isInCondition(String text, Term place) {
    String[] clauses = CLAUSE_END.split(text.substring(0, place.end()), -1);
    return CONDITION.matcher(clauses[clauses.length - 1]).find();
  }

  /** Whether the evidence has the word, and has it each time in such a place. */
  private static boolean standsOnly(Comparison words, Term word, BiPredicate<String, Term> isSuch) {
    List<Term> places = words.placesOf(word);
    return !places.isEmpty() && places.stream().allMatch(place -> isSuch.test(words.text(), place));
  }
}
