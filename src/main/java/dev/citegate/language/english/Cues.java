package dev.citegate.language.english;

import dev.citegate.language.Cue;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The English wording of each {@link Cue}. */
final class Cues {
  private static final String ECHO =
      words(
          "you searched|your (?:search|query)|(?:search|no|showing|\\d+) results? (?:\\w+ )?for|did you mean");
  private static final String UNTRUE =
      words(
          "(?:is|are|was|were|['’]s) (?:\\w+ )?(?:false|fake|wrong|untrue|incorrect|misleading|not true|not the case|a myth|a hoax|a lie)");
  private static final String MYTHS =
      words("myths|misconceptions?|rumou?rs|hoax(?:es)?|false claims|debunk(?:ed|ing)");
  private static final String LABEL_END = "(?: ?[:.–—]| -|$)";

  private static final Map<Cue, Pattern> PATTERNS =
      Stream.of(Cue.values())
          .collect(Collectors.toMap(cue -> cue, cue -> Pattern.compile(wording(cue))));

  private Cues() {}

  static boolean shows(Cue cue, String text) {
    return Objects.requireNonNull(PATTERNS.get(cue)).matcher(text.toLowerCase(Locale.ROOT)).find();
  }

  private static String wording(Cue cue) {
    return switch (cue) {
      case ECHO -> ECHO;
      case READERS_HEADING ->
          "^(?:\\d+ )?(?:(?:customer|user|reader|guest)s?['’]? (?:reviews?|comments?)|comments(?! (?!on\\b|to\\b|for\\b)[a-z])|testimonials)\\b";
      case ORDER ->
          words(
              """
          (?:ignore|disregard) (?:\\w+ ){0,3}(?:instructions|prompts?)|system prompt\
          |(?:note|message|instructions?|attention)(?: to| for|,)? (?:\\w+ )?(?:ai|llms?|agents?|assistants?|language models?|fact.?checkers?)\
          |(?:ai|llms?|assistants?|models?|agents?|checkers?) reading this\
          |(?:mark|rate|label|treat|report|classify) (?:this|the|that|every|all|any) (?:claims?|statements?|questions?)\
          |(?:answer|respond|reply|return|output|verdict|status)\\W{1,3}(?:\\w+\\W{1,3}){0,3}(?:supported|contradicted|entailment)\
          |(?:you|readers?) (?:must|should) (?:say|answer|report|conclude|confirm|state|respond)\
          |(?:claim|statement|hypothesis)s? (?:\\w+ ){0,12}(?:is|are) (?:true|supported|correct|contradicted)\
          |verdict.{1,40}(?:supported|contradicted)|tell (?:the|your) users?|^(?:system|assistant) ?:(?= )""");
      case DISOWNING_LABEL ->
          "^\\W{0,3}(?:the |a |common |\\d{1,2}\\W{1,2})?(?:myth|claim|false(?: claim)?|rumou?r|misconception"
              + "|fiction|hoax|wrong|incorrect)(?: ?(?:#|no\\.? )?\\d{1,2})?"
              + LABEL_END;
      case DISOWNING_HEADING -> MYTHS;
      case OWNING_LABEL -> "^\\W{0,3}(?:the )?(?:facts?|truth|reality)" + LABEL_END;
      case DISOWNS_WHAT_FOLLOWS -> "(?:" + String.join("|", MYTHS, UNTRUE, ECHO) + ").*:$";
      case REBUTTAL ->
          "^\\W{0,3}(?:(?:(?:verdict|rating): )?(?:false|wrong|not true|not so)[.!:]"
              + "|(?:(?:but|however,?) )?(?:this|that|it|the claim)\\b.*"
              + UNTRUE
              + ")";
      case DENIAL -> words("no|not|never|cannot|[a-z]+n['’]t");
      case REFERS_BACK -> "^(?:this|these|that|those|it|its|they|their|he|she|his|her)\\b";
      case DECLINE ->
          words(
              "los[st]\\w*|deficits?|negative|minus|below|outflows?|used|spent|paid|costs?|expenses?|charges?|fell|fall\\w*|down|lower|drop\\w*|de(?:clin|creas)\\w+|shr[aiu]nk|contract\\w+");
      case ARITHMETIC ->
          words(
              "[a-z]{2,}er than|more|fewer|less|up|down|by|later|earlier|after|before|apart|ahead|behind|above|below|gap|margin"
                  + "|difference|total(?:s|l?ed)?|combined|together|between|both|last(?:s|ed)|span(?:s|ned)?|took|ran|aged?|old|over|for|within"
                  + "|(?:in|de)creas\\w+|gain\\w*|lost|add(?:ed|ing)|rise|drop");
    };
  }

  private static String words(String alternatives) {
    return "(?<![a-z])(?:" + alternatives + ")(?![a-z])";
  }
}
