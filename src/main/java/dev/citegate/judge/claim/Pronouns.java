package dev.citegate.judge.claim;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes a pronoun that opens a sentence to mean the subject of the sentence before. */
final class Pronouns {
  /** After an opening phrase too, as in "In 1998, it". The "it" of "it is likely that" is none. */
  private static final Pattern OPENING =
      Pattern.compile(
          "^(?<lead>(?:In|On|By|Since|After|Before|During|At|As of|Today|Later|Now)\\b[^,]{0,40}?,? )?"
              + "(?:(?<owner>(?i:its|his|her|their))|(?i:it|he|she|they))\\b"
              + "(?!['’]| (?:is|was) (?:\\w+ ){1,2}(?:that|to|whether) )");

  private Pronouns() {}

  /** Null if the sentence opens with no pronoun, or nothing before it has a subject. */
  static @Nullable String antecedent(String sentence, List<String> before) {
    if (!OPENING.matcher(sentence).find()) {
      return null;
    }
    for (String earlier : before.reversed()) {
      if (earlier.length() > Claim.MAX_JUDGED_LENGTH) {
        return null;
      }
      if (!OPENING.matcher(earlier).find()) {
        String subject = Clauses.subject(earlier);
        return subject.isEmpty() ? null : subject;
      }
    }
    return null;
  }

  static String replace(String sentence, String antecedent) {
    Matcher pronoun = OPENING.matcher(sentence);
    if (!pronoun.find()) {
      return sentence;
    }
    return sentence.substring(0, Math.max(0, pronoun.end("lead")))
        + antecedent
        + (pronoun.group("owner") == null ? "" : "'s")
        + sentence.substring(pronoun.end());
  }
}
