package dev.citegate.language.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lists of English words that the judge knows, in lower case. */
public final class Lexicon {
  static final Set<String> DETERMINERS =
      words("a an the this these those its his her their our my your any");
  static final Set<String> PRONOUNS = words("it he she they we i you there");
  static final Set<String> FORMS_OF_BE = words("is are am was were be been being");
  private static final Set<String> FORMS_OF_DO = words("do does did");
  private static final Set<String> FORMS_OF_HAVE = words("has have had");
  private static final Set<String> MODALS =
      words("can could will would shall should may might must");
  static final Set<String> QUESTION_WORDS = words("who whom whose what which when where why how");
  static final Set<String> PREPOSITIONS =
      words(
          """
          in on at of for to from by with without as into onto over under about after before
          between among during since until till through against across around near than per via
          within behind beyond above below despite except like towards toward upon outside""");

  static final Set<String> NEGATIONS = words("not no never neither nor none");
  private static final Set<String> OTHER_GRAMMAR =
      words(
          """
          's and or but that while although though because so if then also both him them us me
          however which very such""");

  private Lexicon() {}

  static boolean isAuxiliary(String word) {
    return FORMS_OF_BE.contains(word)
        || FORMS_OF_DO.contains(word)
        || FORMS_OF_HAVE.contains(word)
        || MODALS.contains(word);
  }

  public static boolean isGrammar(String word) {
    return DETERMINERS.contains(word)
        || PRONOUNS.contains(word)
        || PREPOSITIONS.contains(word)
        || QUESTION_WORDS.contains(word)
        || OTHER_GRAMMAR.contains(word)
        || isAuxiliary(word);
  }

  public static Set<String> words(String text) {
    return Set.copyOf(List.of(text.split("\\s+")));
  }

  /** Reads words of the form {@code key:value}. */
  public static Map<String, String> pairs(String text) {
    var pairs = new HashMap<String, String>();
    for (String pair : words(text)) {
      int colon = pair.indexOf(':');
      pairs.put(pair.substring(0, colon), pair.substring(colon + 1));
    }
    return Map.copyOf(pairs);
  }
}
