package dev.citegate.language.english;

import dev.citegate.document.TextRange;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a statement or a yes/no question from a question that only a text can answer. */
final class Questions {
  private static final Pattern PREAMBLE =
      Pattern.compile(
          "(?i)^(?:claim: |true or false[:?,] |is it (?:true|correct|the case) that "
              + "|(?:please |can you |could you )?(?:check|verify|confirm) (?:that|whether|if) )");
  private static final Pattern TAG =
      Pattern.compile("(?i)(?:, (?:right|correct)|[,.] true or false)\\?$");
  private static final Pattern REQUEST =
      Pattern.compile(
          "(?i)^(?:tell me|show me|give me|explain|describe|summari[sz]e|(?:name|list|find) (?:a|an|the|all|some|one|two|three))\\b");
  private static final Pattern ENDING_OR_SIGN = Pattern.compile("n't$|'s$|[^\\p{L}\\d]");

  private static final int LONGEST_UNMARKED = 5;

  private Questions() {}

  static @Nullable TextRange judgeable(String text) {
    Matcher preamble = PREAMBLE.matcher(text);
    int start = preamble.find() ? preamble.end() : 0;
    Matcher tag = TAG.matcher(text);
    int end = tag.find(start) ? tag.start() : text.length();
    return isOpen(text.substring(start, end)) ? null : new TextRange(start, end);
  }

  private static boolean isOpen(String asked) {
    List<String> words =
        Stream.of(asked.toLowerCase(Locale.ROOT).split(" "))
            .map(word -> ENDING_OR_SIGN.matcher(word).replaceAll(""))
            .filter(word -> !word.isEmpty())
            .toList();
    if (words.size() < 2 || REQUEST.matcher(asked).find()) {
      return true;
    }
    boolean offersChoice = words.contains("or") && !words.getLast().equals("not");
    if (Lexicon.isAuxiliary(words.getFirst())) {
      return offersChoice && !asked.endsWith(".");
    }
    boolean marked = asked.endsWith("?") || asked.endsWith("？");
    return marked
        ? offersChoice
            || words.stream().anyMatch(Lexicon.QUESTION_WORDS::contains)
            || Lexicon.PREPOSITIONS.contains(words.getLast())
            || Lexicon.isAuxiliary(words.getLast())
        : Lexicon.QUESTION_WORDS.contains(words.getFirst())
            && !asked.startsWith("WHO ")
            && !asked.contains(",")
            // "What makes it quiet is its seal." only opens like a question.
            && (!asked.endsWith(".")
                || words.size() <= LONGEST_UNMARKED
                || Lexicon.isAuxiliary(words.get(1)));
  }
}
