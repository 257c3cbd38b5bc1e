package dev.citegate.language.english;

import dev.citegate.document.TextRange;
import dev.citegate.language.Language;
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

  private static final int LONGEST_SENTENCE = 500;

  private Pronouns() {}

  static Language.@Nullable Pronoun opening(String sentence, List<String> before) {
    Matcher pronoun = OPENING.matcher(sentence);
    if (!pronoun.find()) {
      return null;
    }
    String subject =
        before.reversed().stream()
            .filter(earlier -> !OPENING.matcher(earlier).find())
            .findFirst()
            .filter(earlier -> earlier.length() <= LONGEST_SENTENCE)
            .map(Pronouns::subject)
            .orElse("");
    return subject.isEmpty()
        ? null
        : new Language.Pronoun(
            new TextRange(Math.max(0, pronoun.end("lead")), pronoun.end()),
            subject,
            subject + (pronoun.group("owner") == null ? "" : "'s"));
  }

  /**
   * The words before the first verb or comma, after any opening phrase. Empty if they have no noun.
   */
  private static String subject(String sentence) {
    List<Token> tokens = Token.tag(sentence);
    while (!tokens.isEmpty() && tokens.getFirst().is("ADP", "SCONJ", "ADV", "VERB")) {
      tokens = tokens.stream().dropWhile(token -> !token.lower().equals(",")).skip(1).toList();
    }
    List<Token> words =
        tokens.stream()
            .takeWhile(token -> !token.isVerb() && !",;—".contains(token.lower()))
            .toList()
            .reversed()
            .stream()
            .dropWhile(token -> token.is("ADV", "PUNCT"))
            .toList()
            .reversed();
    return words.stream().anyMatch(Token::isNoun)
        ? sentence.substring(words.getFirst().start(), words.getLast().end())
        : "";
  }
}
