package dev.citegate.extract.structure;

import dev.citegate.document.Passage;
import dev.citegate.error.Warning;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a publisher's notice that the paper on a page, or in a file, no longer stands. */
final class Retraction {
  private static final String PAPER =
      "(?:article|paper|study|manuscript|preprint|publication|chapter|submission|review|letter)";

  private static final Pattern LABEL =
      Pattern.compile(
          ("(?i)^\\W*+(?:retracted|withdrawn|retraction|notice of retraction)(?: %s| note| notice)?\\s*+(?:[-–—:\\])]\\s|:|$)"
                  + "|[\\[(](?:retracted|withdrawn)(?: %s)?[\\]).]|^(?-i:RETRACTED|WITHDRAWN) ")
              .formatted(PAPER, PAPER));

  private static final Pattern NOTICE =
      Pattern.compile(
          ("(?i)\\b(?:this|the above) (?:\\w++ )?%s,? (?:[^.]{0,200}, )?(?:has|was|is)(?: (?:been|since|now|\\w+ly)){0,3} (?:retracted|withdrawn)"
                  + "|(?<!not |never )\\b(?:retract(?:s|ed|ing)?|withdrawn?|withdrew) this %s"
                  + "|\\ba retraction (?:of|to|for) this %s|^retraction in\\b|^retracted %s\\b")
              .formatted(PAPER, PAPER, PAPER, PAPER));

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
      String text = passage.text();
      if (!found && mentionsIt(text)) {
        int end = Math.min(text.length(), OPENING_CHARACTERS);
        found =
            NOTICE.matcher(text).region(0, end).find()
                || (main < OPENING_PASSAGES
                    && passage.cells().isEmpty()
                    && LABEL.matcher(text).region(0, end).lookingAt());
      }
      main += passage.main() ? 1 : 0;
    }
    return found ? Optional.of(WARNING) : Optional.empty();
  }

  /** Far quicker than the patterns, and false for nearly every passage. */
  private static boolean mentionsIt(String text) {
    return text.contains("etract")
        || text.contains("ETRACT")
        || text.contains("ithdr")
        || text.contains("ITHDR");
  }
}
