package dev.citegate.language.english;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what a caller asks into the statement that a "yes" would affirm. */
public final class Questions {
  private static final Pattern PREAMBLE =
      Pattern.compile(
          "(?i)^(?:claim: |true or false[:?,] |is it (?:true|correct|the case) that "
              + "|(?:please |can you |could you )?(?:check|verify|confirm) (?:that|whether|if) )");
  private static final Pattern TAG =
      Pattern.compile("(?i)(?:, (?:right|correct)|[,.] true or false)\\?$");
  private static final Pattern REQUEST =
      Pattern.compile(
          "(?i)^(?:tell me|show me|give me|explain|describe|summari[sz]e|(?:name|list|find) (?:a|an|the|all|some|one|two|three))\\b");
  private static final Pattern QUESTION_MARKS = Pattern.compile("[ ?？؟]{1,9}$");
  private static final Pattern POSSESSIVE = Pattern.compile(".*['’]s?");
  private static final Pattern ENDING_OR_SIGN = Pattern.compile("n't$|'s$|[^\\p{L}\\d]");
  private static final Set<String> PREDICATE_OPENERS =
      Lexicon.words(
          """
          still ever always also really actually only just not now currently going part able legal
          illegal safe free available open true real possible necessary good bad better worse more
          less bigger larger smaller older higher lower different similar equal known same be been
          have get go come make take use play""");

  private Questions() {}

  /** Null for a question that "yes" or "no" does not answer. A statement comes back as it is. */
  public static @Nullable String toStatement(String text) {
    String asked = TAG.matcher(PREAMBLE.matcher(text).replaceFirst("")).replaceFirst(".");
    boolean questionMark = asked.endsWith("?") || asked.endsWith("？") || asked.endsWith("؟");
    List<String> words = List.of(QUESTION_MARKS.matcher(asked).replaceFirst("").split(" "));
    List<String> lower = words.stream().map(Questions::plain).toList();
    if (words.size() < 2 || REQUEST.matcher(asked).find()) {
      return null;
    }
    boolean fullStop = asked.endsWith(".");
    String auxiliary = lower.getFirst();
    // Without a question mark, "Will Smith is an actor" and "May was wet" open with names.
    boolean couldBeName = auxiliary.equals("will") || auxiliary.equals("may");
    if (Lexicon.isAuxiliary(auxiliary) && (questionMark || !couldBeName)) {
      boolean offersChoice = lower.contains("or") && !lower.getLast().equals("not");
      return offersChoice ? null : uninverted(words, lower);
    }
    boolean open =
        questionMark
            ? lower.stream().anyMatch(Lexicon.QUESTION_WORDS::contains)
                || Lexicon.PREPOSITIONS.contains(lower.getLast())
                || Lexicon.isAuxiliary(lower.getLast())
                || lower.contains("or")
            : Lexicon.QUESTION_WORDS.contains(lower.getFirst())
                && !words.getFirst().equals("WHO")
                && (!fullStop || !asked.contains(","));
    return open ? null : questionMark ? String.join(" ", words) + "." : asked;
  }

  private static String uninverted(List<String> question, List<String> lowerQuestion) {
    boolean orNot = String.join(" ", lowerQuestion).endsWith(" or not") && question.size() > 4;
    int end = question.size() - (orNot ? 2 : 0);
    var words = new ArrayList<>(question.subList(1, end));
    List<String> lower = lowerQuestion.subList(1, end);
    String auxiliary = lowerQuestion.getFirst();
    int subjectEnd = namedSubjectEnd(words, lower);
    if (subjectEnd == 0 && !Lexicon.FORMS_OF_DO.contains(auxiliary)) {
      subjectEnd = guessedSubjectEnd(lower, Lexicon.FORMS_OF_BE.contains(auxiliary));
    }
    // "Do" adds no meaning, so it is dropped rather than put in the wrong place.
    if (subjectEnd > 0) {
      words.add(subjectEnd, auxiliary);
    }
    String statement = String.join(" ", words);
    return statement.endsWith(".") ? statement : statement + ".";
  }

  /** The length of a subject that is a pronoun or a capitalised name, or else 0. */
  private static int namedSubjectEnd(List<String> words, List<String> lower) {
    if (Lexicon.PRONOUNS.contains(lower.getFirst())) {
      return 1;
    }
    int start = lower.getFirst().equals("the") ? 1 : 0;
    int end = start;
    while (end < words.size() - 1 && isCapitalised(words.get(end))) {
      end++;
    }
    if (end == start || POSSESSIVE.matcher(words.get(end - 1)).matches()) {
      return 0;
    }
    // In "Are Acme pumps cheap?" the name only describes the subject.
    String after = lower.get(end);
    boolean plural = after.endsWith("s") && !after.endsWith("ss") && !opensPredicate(after);
    boolean goesOn =
        after.equals("of") || after.equals("and") || (start == 1 && !opensPredicate(after));
    return (plural || goesOn) && end < words.size() - 1 ? 0 : end;
  }

  private static int guessedSubjectEnd(List<String> words, boolean copula) {
    for (int i = 1; i < words.size(); i++) {
      String before = words.get(i - 1);
      boolean midPhrase =
          Lexicon.DETERMINERS.contains(before)
              || Lexicon.PREPOSITIONS.contains(before)
              || before.equals("and")
              || before.equals("all");
      if (!midPhrase && opensPredicate(words.get(i))) {
        // After "can" or "will", a verb stands between the subject and its object.
        return !copula && i > 1 && Lexicon.DETERMINERS.contains(words.get(i)) ? i - 1 : i;
      }
    }
    if (!copula) {
      return Math.min(words.size(), Lexicon.DETERMINERS.contains(words.getFirst()) ? 2 : 1);
    }
    for (int i = 1; i < words.size(); i++) {
      if (Lexicon.PREPOSITIONS.contains(words.get(i)) && !words.get(i).equals("of")) {
        return i;
      }
    }
    return Math.max(1, words.size() - 1);
  }

  private static boolean opensPredicate(String word) {
    return Lexicon.DETERMINERS.contains(word)
        || PREDICATE_OPENERS.contains(word)
        || (Lexicon.isPastForm(word) && !word.equals("united"));
  }

  private static boolean isCapitalised(String word) {
    return !word.isEmpty() && Character.isUpperCase(word.charAt(0));
  }

  /** "Isn't it so?" asks the same as "Is it so?". */
  private static String plain(String word) {
    String lower = word.toLowerCase(Locale.ROOT).replace('’', '\'');
    return switch (lower) {
      case "can't" -> "can";
      case "won't" -> "will";
      default -> ENDING_OR_SIGN.matcher(lower).replaceAll("");
    };
  }
}
