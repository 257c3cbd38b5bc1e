package dev.citegate.draft;

import dev.citegate.draft.cite.EntryWords;
import dev.citegate.draft.markdown.Block;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the sentences that no source could bear out: questions, pointers and labels. */
final class Claims {
  private static final Pattern QUESTION = Pattern.compile("\\?\\)?$");
  private static final Pattern LINK =
      Pattern.compile("\\[[^\\[\\]]{0,300}+](?:\\([^()]{0,999}+\\))?|<?https?://\\S++");
  private static final String WHERE =
      "(?:(?:also|more|about|out|up|to|on|at) ){0,3}(?:the|our|this|these|its|their|here|§|for|table|figure|section)(?!\\p{L})";
  private static final Pattern POINTER =
      Pattern.compile(
          "(?i)\\W{0,4}(?:(?:for|to) [^,]{1,80},? )?(?:please |you (?:can|may) (?:also )?)?"
              + "(?:see|read|visit|refer|consult|check|learn|find|click|go|download|watch|view):? "
              + WHERE
              + "|(?i)\\W{0,4}(?:more|further|full|additional) (?:information|details?|reading)"
              + "(?::| [^.]{0,60}\\b(?:available|found|here|§))");

  /** With one of these, a pointer goes on to say something. */
  private static final Pattern SAYS_MORE =
      Pattern.compile("\\b(?:that|which|where|because|since)\\b|\\d\\d|[:;] \\p{L}");

  private static final Pattern ALL_BOLD =
      Pattern.compile("(?:\\d{1,2}\\\\?\\. )?(\\*\\*|__)[^*]*[^*.!]\\1:?");
  private static final Pattern TABLE_NUMBER = Pattern.compile("(?:Table|Figure) \\d{1,3}[.:]");
  private static final Pattern SHORT_LABEL = Pattern.compile("[^\\s\\d]++(?: [^\\s\\d]++)?");
  private static final int LONGEST_LABEL = 40;
  private static final int LONGEST_TITLE = 200;

  private Claims() {}

  /** {@code claim} is the sentence without marks and markup, and {@code written} with them. */
  static boolean isMadeBy(String claim, String written, Block.Kind kind, boolean isMarked) {
    if (QUESTION.matcher(claim).find() || TABLE_NUMBER.matcher(claim).matches()) {
      return false;
    }
    String words = LINK.matcher(written).replaceAll("§");
    Matcher pointer = POINTER.matcher(words);
    if (pointer.lookingAt()
        && !SAYS_MORE.matcher(words).region(pointer.end(), words.length()).find()) {
      return false;
    }
    if (isMarked) {
      return EntryWords.hasVerb(claim)
          || !(SHORT_LABEL.matcher(claim).matches()
              && (claim.endsWith(":") || kind == Block.Kind.HEADING));
    }
    return !(claim.endsWith(":") && claim.length() <= LONGEST_LABEL)
        && !(claim.length() <= LONGEST_TITLE
            && ALL_BOLD.matcher(written).matches()
            && !EntryWords.hasVerb(claim));
  }

  /**
   * For a line that was read as links alone. Any other word in it, such as "See", leads to them.
   */
  static boolean pointsToItsLinks(String written) {
    return written.contains("[![")
        || LINK.matcher(written).replaceAll("").codePoints().anyMatch(Character::isLetter);
  }
}
