package dev.citegate.judge.english;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The lists of English words that the judge knows, in lower case. */
public final class Lexicon {
  static final Set<String> DETERMINERS =
      words("a an the this these those its his her their our my your any");
  public static final Set<String> QUANTIFIERS =
      words("all some most many few several such other only just exactly another");
  static final Set<String> PRONOUNS = words("it he she they we i you there");
  static final Set<String> FORMS_OF_BE = words("is are am was were be been being");
  static final Set<String> FORMS_OF_DO = words("do does did");
  private static final Set<String> FORMS_OF_HAVE = words("has have had");
  public static final Set<String> MODALS =
      words("can could will would shall should may might must");
  static final Set<String> QUESTION_WORDS = words("who whom whose what which when where why how");
  static final Set<String> PREPOSITIONS =
      words(
          """
          in on at of for to from by with without as into onto over under about after before
          between among during since until till through against across around near than per via
          within behind beyond above below despite except like towards toward upon outside""");

  static final Set<String> NEGATIONS = words("not no never neither nor none");
  static final Set<String> NEGATING_PAIRS =
      Set.of(
          "no longer",
          "yet to",
          "failed to",
          "fails to",
          "refused to",
          "refuses to",
          "declined to");
  static final Map<String, String> SYNONYMS =
      pairs("movie:film movies:film tv:television usa:us main:primary principal:primary");
  static final Set<String> JOINERS = words("and or & ,");
  static final Set<String> CLAUSE_BREAKS =
      words(
          """
          but while whereas although though because which who whom whose where when that however
          ; : — . ! ?""");

  /** Words whose presence or absence does not change what is asserted. */
  static final Set<String> FILLERS =
      words("also still now currently indeed really actually ever both co");

  /** A vice president is no president, and a semi final is no final. */
  public static final Set<String> DISQUALIFIERS =
      words(
          """
          vice deputy assistant former formerly ex semi quarter junior youth fake false fictional
          mock imitation toy non anti pseudo acting interim honorary future nearly almost hardly
          barely rarely seldom least less zero failed cancelled canceled abandoned aborted
          unsuccessful stopped ceased quit""");

  /** The disqualifiers that make another event of one, so that its outcome contradicts nothing. */
  public static final Set<String> OTHER_ROUNDS = words("semi quarter junior youth");

  /** A French teacher need not be French. */
  public static final Set<String> TAKES_A_LANGUAGE =
      words(
          "teacher tutor professor translator interpreter speaker speaking language student scholar");

  /** What will happen has not happened. */
  public static final Set<String> NOT_YET = words("will would shall");

  /** Verbs for what happens once, so that two different dates cannot both be right. */
  public static final Set<String> ONE_TIME_EVENTS =
      words(
          """
          born died die founded established formed incorporated created invented discovered built
          opened released published launched premiered debuted completed dissolved abolished killed
          began started ended""");

  /** Verbs whose "by" names the one maker, so that another name is a different claim. */
  public static final Set<String> AUTHORSHIP =
      words(
          "written directed produced composed painted designed invented discovered founded created");

  /** Adverbs that leave a statement true. Most others weaken it or put it in someone's mouth. */
  public static final Set<String> HARMLESS_ADVERBS =
      words(
          "typically usually generally commonly widely mainly primarily originally officially successfully subsequently eventually finally recently later then");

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

  private Lexicon() {}

  static boolean isAuxiliary(String word) {
    return FORMS_OF_BE.contains(word)
        || FORMS_OF_DO.contains(word)
        || FORMS_OF_HAVE.contains(word)
        || MODALS.contains(word);
  }

  public static boolean isPastForm(String word) {
    return (word.length() > 3 && word.endsWith("ed") && !word.endsWith("eed"))
        || IRREGULAR_PASTS.containsKey(word)
        || word.equals("born");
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
