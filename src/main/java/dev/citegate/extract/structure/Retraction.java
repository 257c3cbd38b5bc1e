package dev.citegate.extract.structure;

import dev.citegate.document.Passage;
import dev.citegate.error.Warning;
import dev.citegate.extract.text.TextRun;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a publisher's notice that the paper on a page, or in a file, no longer stands. */
final class Retraction {
  private static final String PAPER =
      "(?:article|paper|study|manuscript|preprint|publication|chapter|submission|review|letter|work|report)";

  /** "Retraction" alone is as likely to head an essay on the subject. */
  private static final Pattern LABEL =
      Pattern.compile(
          """
          (?i)^\\W*+(?:status: )?(?:(?:%1$s )?(?:retracted|withdrawn)(?: %1$s)?|retraction (?:note|notice)|notice of retraction)\
          \\s*+(?:[-–—:\\])]\\s|:|$| ?on \\w+ \\d|on \\d)\
          |[\\[(](?:retracted|withdrawn)(?: %1$s)?[\\]).]|^(?-i:RETRACTED|WITHDRAWN)\\s"""
              .formatted(PAPER));

  private static final Pattern NOTICE =
      Pattern.compile(
          """
          (?i)(?<!if |when |once |whether |unless )\\b(?:this|the above) (?:\\w++ )?%1$s,? (?:[^.]{0,200}, )?\
          (?:(?:has|was|is)(?: (?:been|since|now|\\w+ly)){0,3} (?:retracted|withdrawn)|has a retraction)\
          |(?<!not |never |may |can |you )\\b(?:retract(?:s|ed|ing)?|withdrawn?|withdrew) this (?:\\w+ )?%1$s\
          |^the (?:authors?|editors?|publishers?|journal) (?:has |have )?(?:retracted|withdrawn|withdrew) (?:the|their) %1$s\
          |\\ba retraction (?:of|to|for) this %1$s|^retraction in(?:$|:| (?-i:\\p{Lu}))|^retracted %1$s(?:$|\\p{Punct}| see\\b)"""
              .formatted(PAPER));

  private static final Pattern SENTENCE_END =
      Pattern.compile("(?<=[\\p{Ll}\\d]{3})\\. (?=\\p{Lu})");

  /** Further down, a label belongs to a paper that this one cites. */
  private static final int OPENING_PASSAGES = 5;

  /** A notice comes to the point at once. */
  private static final int OPENING_CHARACTERS = 400;

  private static final Warning WARNING =
      new Warning("RETRACTED", "The source says that its paper has been retracted or withdrawn.");

  private Retraction() {}

  static Optional<Warning> check(@Nullable String title, List<Passage> passages) {
    boolean found = title != null && LABEL.matcher(title).find();
    int main = 0;
    for (Passage passage : passages) {
      found = found || (mentionsIt(passage.text()) && isNotice(passage, main < OPENING_PASSAGES));
      main += passage.main() ? 1 : 0;
    }
    return found ? Optional.of(WARNING) : Optional.empty();
  }

  private static boolean isNotice(Passage passage, boolean opening) {
    String text = TextRun.withoutQuotations(TextRun.clip(passage.text(), OPENING_CHARACTERS));
    if (!opening) {
      // After another sentence, "this paper" is the one that the sentence told of.
      return NOTICE.matcher(SENTENCE_END.split(text, 2)[0]).find();
    }
    return NOTICE.matcher(text).find()
        || (passage.cells().isEmpty() && LABEL.matcher(text).lookingAt());
  }

  /** Far quicker than the patterns, and false for nearly every passage. */
  private static boolean mentionsIt(String text) {
    return text.contains("etract")
        || text.contains("ETRACT")
        || text.contains("ithdr")
        || text.contains("ITHDR");
  }
}
