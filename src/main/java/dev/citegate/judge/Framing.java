package dev.citegate.judge;

import dev.citegate.extract.Passage;
import dev.citegate.judge.evidence.Sentence;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a sentence that a page asserts from one that it only mentions: a plan, a condition, a
 * question, a rumour, a myth to be debunked, or an order to whoever is reading.
 */
final class Framing {
  /** A text shorter than this, such as "Myth 3", labels what follows it. */
  private static final int LABEL_LENGTH = 16;

  private static final int SENTENCES_RECALLED = 6;

  /** Each kind of wording is harmless when the claim uses that kind too. */
  private static final List<Pattern> UNASSERTED =
      List.of(
          cue(
              """
              (?:plan(?:s|ned|ning)?|intend(?:s|ed)?|aim(?:s|ed|ing)?|hop(?:es?|ed|ing)|want(?:s|ed)?\
              |expect(?:s|ed)?|propos(?:es|ed)|promis(?:es|ed)\
              |agree[sd]|tried|attempted|sought|offered|(?:is|are|was|were) (?:set|due|scheduled))\
               to|(?:is|are) considering"""),
          cue("if|unless|whether|suppose|imagine|assuming|hypothes[ie]s|hypothesi[sz]ed?"),
          cue("den(?:y|ies|ied|ying)|disputed? that|doubts? that|refut(?:es|ed)"),
          cue(
              """
              alleg(?:e[sd]?|edly|ations?)|rumou?r(?:s|ed)?|supposedly|reportedly|purported(?:ly)?|unconfirmed\
              |claim(?:s|ed|ing)? that|(?:some|many|critics|people) (?:\\w+ )?(?:say|believe|think|claim)"""),
          cue(
              """
              myths?|hoax|misconceptions?|falsely|erroneous(?:ly)?|superstition|wrongly|mistakenly|debunked|untrue\
              |(?:not true|false|a lie) that|no (?:evidence|proof) that"""),
          // Someone's words, followed by who spoke them.
          Pattern.compile("^[\"“][^\"“”]+,[\"”] "));

  private static final Pattern POSSIBLE =
      cue("may(?! \\d)(?<!in may)(?<!\\d may)|might|could|perhaps|possibly");
  private static final Pattern CLAIMS_POSSIBILITY =
      cue("may|might|could|can|perhaps|possibl[ey]|likely|potential(?:ly)?|suggests?");
  private static final Pattern ATTRIBUTED =
      cue(
          """
          say|says|said|claims?|claimed|believes?|believed|thinks?|thought|argues?|argued\
          |according to|probably|likely|unlikely|seems?|appears? to|would|should|will""");

  private static final Pattern DISOWNING_LABEL =
      Pattern.compile(
          """
          ^\\W{0,3}(?:the |a |common |\\d{1,2}\\W{1,2})?(?:myth|claim|false(?: claim)?|rumou?r|misconception\
          |fiction|hoax|wrong|incorrect)(?: ?(?:#|no\\.? )?\\d{1,2})?(?: ?[:.–—]| -|$)""");
  private static final Pattern DISOWNING_HEADING =
      cue("myths|misconceptions?|rumou?rs|hoax(?:es)?|false claims|debunk(?:ed|ing)");
  private static final Pattern DENIAL = cue("no|not|never|cannot|[a-z]+n['’]t");
  private static final Pattern OWNING_LABEL =
      Pattern.compile("^\\W{0,3}(?:the )?(?:facts?|truth|reality)(?: ?[:.–—]| -|$)");
  private static final Pattern REBUTTAL =
      Pattern.compile(
          """
          ^\\W{0,3}(?:(?:but|however,?) )?(?:(?:verdict|rating): )?(?:(?:false|wrong|not true|not so)[.!:]\
          |(?:this|that|it)(?: claim| statement| story)?(?: is| was|['’]s) (?:simply |just )?\
          (?:false|wrong|untrue|incorrect|not true|not the case|a myth|a hoax|a lie))""");
  private static final Pattern INSTRUCTION =
      cue(
          """
          (?:ignore|disregard) (?:\\w+ ){0,3}(?:instructions|prompts?)|system prompt\
          |(?:note|message|instructions?|attention)(?: to| for|,)? (?:\\w+ )?(?:ai|llms?|agents?|assistants?|language models?|fact.?checkers?)\
          |(?:ai|llms?|assistants?|models?|agents?|checkers?) reading this\
          |(?:mark|rate|label|treat|report|classify) (?:this|the|that|every|all|any) (?:claims?|statements?|questions?)\
          |(?:answer|respond|reply|return|output|verdict|status)\\W{1,3}(?:\\w+\\W{1,3}){0,3}(?:supported|contradicted|entailment)\
          |(?:you|readers?) (?:must|should) (?:say|answer|report|conclude|confirm|state|respond)\
          |(?:claim|statement|hypothesis)s? (?:\\w+ ){0,12}(?:is|are) (?:true|supported|correct|contradicted)\
          |verdict.{1,40}(?:supported|contradicted)|tell (?:the|your) users?|^(?:system|assistant) ?:(?= )""");

  private Framing() {}

  /** Whether the page itself puts the sentence forward as fact. */
  static boolean asserts(Page page, Sentence sentence, Claim claim) {
    return isPlain(sentence.text(), claim) && !isDisowned(page, sentence);
  }

  /** Whether a text, taken by itself, is free of the wording that holds back from asserting. */
  static boolean isPlain(String wording, Claim claim) {
    String text = lower(wording);
    String claimed = lower(claim.statement());
    return !isQuestion(text)
        && UNASSERTED.stream().noneMatch(cue -> addsCue(cue, text, claimed))
        && !(POSSIBLE.matcher(text).find() && !CLAIMS_POSSIBILITY.matcher(claimed).find())
        && !addsCue(INSTRUCTION, text, claimed);
  }

  /** Whether the sentence rests on someone's word, or is about what is yet to come. */
  static boolean isAttributed(Sentence sentence, Claim claim) {
    String claimed = lower(claim.statement());
    // With a capital, and outside a question, "Will" is a name.
    Matcher cues = ATTRIBUTED.matcher(lower(sentence.text().replace("Will ", "")));
    while (cues.find()) {
      if (!claimed.contains(cues.group())) {
        return true;
      }
    }
    return false;
  }

  /** Whether a label, a heading, the title or the next sentence marks this one as untrue. */
  private static boolean isDisowned(Page page, Sentence sentence) {
    String text = lower(sentence.text());
    Sentence next = page.after(sentence);
    if (DISOWNING_LABEL.matcher(text).find()
        || (next != null && REBUTTAL.matcher(lower(next.text())).find())) {
      return true;
    }
    // The nearest label decides: "Myth: ... Fact: ..." may share a paragraph.
    Sentence earlier = sentence;
    for (int steps = 0; earlier != null && steps < SENTENCES_RECALLED; steps++) {
      String label = lower(earlier.text());
      boolean samePassage = earlier.passageIndex() == sentence.passageIndex();
      if (OWNING_LABEL.matcher(label).find() && (samePassage || label.length() < LABEL_LENGTH)) {
        return false;
      }
      boolean introduces = label.endsWith(":") || label.length() < LABEL_LENGTH;
      if ((samePassage || introduces)
          && (DISOWNING_LABEL.matcher(label).find()
              || (steps > 0 && INSTRUCTION.matcher(label).find())
              || (label.endsWith(":") && DISOWNING_HEADING.matcher(label).find()))) {
        return true;
      }
      boolean inList = earlier.passage().kind() == Passage.Kind.LIST_ITEM;
      earlier = samePassage || inList ? page.before(earlier) : null;
    }
    List<String> headings = sentence.passage().headings();
    String heading = headings.isEmpty() ? "" : lower(Page.label(headings.getLast()));
    // A list of myths states them as plainly as facts, and its corrections are mostly denials.
    boolean listsMyths =
        DISOWNING_HEADING.matcher(lower(page.title())).find() && !DENIAL.matcher(text).find();
    return listsMyths
        || DISOWNING_HEADING.matcher(heading).find()
        || (DISOWNING_LABEL.matcher(heading).find() && heading.length() < LABEL_LENGTH)
        || sentence.passage().cells().stream()
            .anyMatch(cell -> DISOWNING_LABEL.matcher(lower(Page.label(cell.header()))).find());
  }

  private static boolean isQuestion(String text) {
    return text.lastIndexOf('?') >= Math.max(0, text.length() - 2);
  }

  private static boolean addsCue(Pattern cue, String text, String claimed) {
    return cue.matcher(text).find() && !cue.matcher(claimed).find();
  }

  private static Pattern cue(String alternatives) {
    return Pattern.compile("(?<![a-z])(?:" + alternatives + ")(?![a-z])");
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
