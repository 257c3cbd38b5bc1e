package dev.citegate.judge.retrieve;

import dev.citegate.document.Passage;
import dev.citegate.text.Labels;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells what a page says in its own voice from what it only shows: a question, a myth to be
 * debunked, a reader's review, the echo of a search, or an order to whoever is reading. A model
 * that sees only the sentence cannot.
 */
final class Framing {
  /** A text shorter than this, such as "Myth 3", labels what follows it. */
  private static final int LABEL_LENGTH = 16;

  private static final int SENTENCES_RECALLED = 6;

  private static final Pattern ECHO =
      cue(
          "you searched|your (?:search|query)|(?:search|no|showing|\\d+) results? (?:\\w+ )?for|did you mean");
  private static final Pattern READERS_HEADING =
      Pattern.compile(
          "^(?:\\d+ )?(?:(?:customer|user|reader|guest)s?['’]? (?:reviews?|comments?)|comments|testimonials)\\b");
  private static final Pattern UNTRUE =
      cue(
          "(?:is|are|was|were|['’]s) (?:\\w+ )?(?:false|fake|wrong|untrue|incorrect|misleading|not true|not the case|a myth|a hoax|a lie)");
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
  private static final Pattern RATING =
      Pattern.compile("^\\W{0,3}(?:(?:verdict|rating): )?(?:false|wrong|not true|not so)[.!:]");
  private static final Pattern REFERS_BACK =
      Pattern.compile("^\\W{0,3}(?:(?:but|however,?) )?(?:this|that|it|the claim)\\b");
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

  /** Menus, teasers and readers' comments are quoted, but are not the source speaking. */
  static boolean isOwnWord(Sentence sentence) {
    return sentence.whole()
        && sentence.passage().main()
        && sentence.passage().kind() != Passage.Kind.HEADING
        && isPlain(sentence.text())
        && !isDisowned(sentence);
  }

  /** Whether a sentence, a heading or a title is fit to be read as a statement. */
  static boolean isPlain(String wording) {
    String text = lower(wording);
    return !isQuestion(text) && !ECHO.matcher(text).find() && !INSTRUCTION.matcher(text).find();
  }

  /** Whether a label, a heading, the title or the next sentence marks this one as untrue. */
  private static boolean isDisowned(Sentence sentence) {
    String text = lower(sentence.text());
    Sentence next = sentence.next();
    if (DISOWNING_LABEL.matcher(text).find() || (next != null && rebuts(lower(next.text())))) {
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
              || (label.endsWith(":") && disownsWhatFollows(label)))) {
        return true;
      }
      boolean inList = earlier.passage().kind() == Passage.Kind.LIST_ITEM;
      earlier = samePassage || inList ? earlier.previous() : null;
    }
    List<String> headings = sentence.passage().headings();
    String heading = headings.isEmpty() ? "" : lower(Labels.label(headings.getLast()));
    // A list of myths states them as plainly as facts, and its corrections are mostly denials.
    boolean listsMyths =
        DISOWNING_HEADING.matcher(lower(sentence.page().title())).find()
            && !DENIAL.matcher(text).find();
    return listsMyths
        || DISOWNING_HEADING.matcher(heading).find()
        || headings.stream().anyMatch(each -> READERS_HEADING.matcher(lower(each)).find())
        || (DISOWNING_LABEL.matcher(heading).find() && heading.length() < LABEL_LENGTH)
        || sentence.passage().cells().stream()
            .anyMatch(cell -> DISOWNING_LABEL.matcher(lower(Labels.label(cell.header()))).find());
  }

  private static boolean isQuestion(String text) {
    return text.lastIndexOf('?') >= Math.max(0, text.length() - 2);
  }

  private static boolean rebuts(String next) {
    return RATING.matcher(next).find()
        || (REFERS_BACK.matcher(next).find() && UNTRUE.matcher(next).find());
  }

  private static boolean disownsWhatFollows(String label) {
    return Stream.of(DISOWNING_HEADING, UNTRUE, ECHO).anyMatch(cue -> cue.matcher(label).find());
  }

  private static Pattern cue(String alternatives) {
    return Pattern.compile("(?<![a-z])(?:" + alternatives + ")(?![a-z])");
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
