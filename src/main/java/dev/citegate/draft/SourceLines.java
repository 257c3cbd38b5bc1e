package dev.citegate.draft;

import dev.citegate.draft.cite.EntryWords;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells the lines that cite for what stands above them: "Source: …", and a table's caption. */
final class SourceLines {
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)[^\\p{L}\\p{N}]{0,5}(?:(?:data|table|key|main|primary) )?"
              + "(?:source|reference|citation)(?<several>s)?(?:\\(s\\))?(?: (?:used|consulted|cited))?"
              + "[^\\p{L}\\p{N}\\s]{0,3}?:");
  private static final Pattern TAKEN_FROM =
      Pattern.compile(
          "(?i)[^\\p{L}\\p{N}]{0,5}(?:table |data )?(?:adapted|compiled|sourced|data|figures) from\\b");
  private static final Pattern CAPTION =
      Pattern.compile(
          "(?i)\\W{0,4}(?:table(?: \\w{1,3})?[.:]|table \\d{1,3} [–—-]|based on [^,]*+$"
              + "|(?:notes?: )?(?:all |the |these )?(?:data|figures|values|numbers|table)\\b"
              + "[^.,]{0,40}\\b(?:from|based on)\\b)");
  private static final int LONGEST = 200;

  private SourceLines() {}

  /** The place of the sentence from which a paragraph only names sources, or else their count. */
  static int startIn(List<Stretch> own) {
    var rest = new StringBuilder();
    boolean cites = false;
    for (int at = own.size() - 1; at >= 0 && rest.length() <= LONGEST; at--) {
      rest.insert(0, own.get(at).claim + " ");
      cites |= own.get(at).hasMarks();
      if (cites && onlyName(rest.toString())) {
        return at;
      }
    }
    return own.size();
  }

  static boolean opensWithLabel(String words) {
    return LABEL.matcher(words).lookingAt();
  }

  static boolean opensWithSeveral(String words) {
    Matcher label = LABEL.matcher(words);
    return label.lookingAt() && label.group("several") != null;
  }

  /** For the sentences, one or more, of a paragraph that follows a table. */
  static boolean isCaption(List<Stretch> own) {
    String first = own.getFirst().claim;
    boolean isTitle =
        own.size() == 1
            && !first.endsWith(".")
            && !first.endsWith(":")
            && !EntryWords.hasVerb(first);
    return isTitle || CAPTION.matcher(first).lookingAt();
  }

  private static boolean onlyName(String words) {
    return (opensWithLabel(words) || TAKEN_FROM.matcher(words).lookingAt())
        && words.length() <= LONGEST
        && !EntryWords.hasVerb(words);
  }
}
