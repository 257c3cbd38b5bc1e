package dev.citegate.language.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lists of English words that the judge knows, in lower case. */
public final class Lexicon {
  static final Set<String> DETERMINERS =
      words("a an the this these those its his her their our my your any");
  public static final Set<String> QUANTIFIERS =
      words("some all each every many most several few another");
  static final Set<String> PRONOUNS = words("it he she they we i you there");
  static final Set<String> FORMS_OF_BE = words("is are am was were be been being");
  public static final Set<String> FORMS_OF_DO = words("do does did");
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

  /** Verbs for what happens once, so that two different dates cannot both be right. */
  public static final Set<String> ONE_TIME_EVENTS =
      words(
          """
          born died die founded established formed incorporated created invented discovered built
          opened released published launched premiered debuted completed dissolved abolished killed
          began started ended""");

  /** Past forms that a stemmer cannot pair with their present. */
  static final Map<String, String> IRREGULAR_PASTS =
      pairs(
          """
          made:make won:win sold:sell bought:buy built:build wrote:write written:write led:lead
          held:hold took:take taken:take gave:give given:give went:go gone:go came:come
          became:become began:begin begun:begin ran:run grew:grow grown:grow rose:rise risen:rise
          fell:fall fallen:fall lost:lose paid:pay met:meet left:leave sent:send spent:spend
          taught:teach fought:fight sang:sing sung:sing flew:fly flown:fly drew:draw drawn:draw
          got:get kept:keep spoke:speak spoken:speak chose:choose chosen:choose broke:break
          broken:break brought:bring caught:catch sank:sink sunk:sink beaten:beat shot:shoot""");

  private static final Set<String> OTHER_PASTS = words("born was were did had");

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

  static boolean isPastForm(String word) {
    return (word.length() > 3 && word.endsWith("ed") && !word.endsWith("eed"))
        || IRREGULAR_PASTS.containsKey(word)
        || OTHER_PASTS.contains(word);
  }

  public static Set<String> words(String text) {
    return Set.copyOf(List.of(text.split("\\s+")));
  }

  /** Reads words of the form {@code key:value}. */
  static Map<String, String> pairs(String text) {
    var pairs = new HashMap<String, String>();
    for (String pair : words(text)) {
      int colon = pair.indexOf(':');
      pairs.put(pair.substring(0, colon), pair.substring(colon + 1));
    }
    return Map.copyOf(pairs);
  }
}
