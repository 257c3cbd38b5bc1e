package dev.citegate.draft.cite;

import dev.citegate.draft.markdown.BareUrls;
import dev.citegate.draft.markdown.Mark;
import dev.citegate.language.english.Lexicon;
import dev.citegate.text.MarkSyntax;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Tells words that name a source, as a title or a reference does, from words that make a claim. */
public final class EntryWords {
  /** No more of an entry is looked at. */
  private static final int LONGEST = 1000;

  private static final int FEWEST_WORDS_OF_A_CLAIM = 2;
  private static final String LINK = "§";
  private static final Pattern MARKDOWN_LINK =
      Pattern.compile(
          "\\[((?:[^\\[\\]]|\\[[^\\[\\]]{0,40}+])*+)]\\(<?((?:[^()\\s<>]|\\([^()]*+\\))*+)[^()]*+\\)");
  private static final Pattern ADDRESS =
      Pattern.compile(
          "<?(?:https?://|www\\.|doi:)\\S*[^\\s.,;!?)]|\\S{1,60}\\.[a-z]{2,7}/[^\\s)]*");
  private static final Pattern MARKUP =
      Pattern.compile("\\\\(?=\\p{Punct})|\\*|(?<!\\w)_|_(?!\\w)");
  private static final Pattern SPACES = Pattern.compile("\\s+");

  private static final String NAME = "(?:\\p{Ll}{2,3} ){0,2}\\p{Lu}[\\p{L}\\p{M}'’-]++";

  /** As in "Holm, A.", "A. Holm,", "Holm AB," and "World Bank. (2020).". */
  private static final Pattern AUTHORS =
      Pattern.compile(
          NAME
              + "(?: "
              + NAME
              + ")?, \\p{Lu}(?:\\.|\\p{L}++(?: \\p{Lu})?\\.|\\p{L}++, and )|(?:\\p{Lu}\\.[ -]?){1,3}"
              + NAME
              + "(?:,| et al| and )|"
              + NAME
              + " \\p{Lu}{1,3}[,.] |[^.()]{2,80}\\.? \\((?:"
              + MarkSyntax.YEAR
              + "|n\\.d\\.)(?:, [^()]{3,20})?\\)[.:,] ");

  private static final Pattern YEAR = Pattern.compile("\\b" + MarkSyntax.YEAR + "\\b|\\bn\\.d\\.");
  private static final Pattern SIGN_OF_A_REFERENCE =
      Pattern.compile(
          "(?i)\\b(?:accessed|retrieved)(?: on| from| at|:)? (?:\\d|§|\\p{L}{3,9}\\.? \\d)"
              + "|\\bavailable(?: at| from| online)?:|\\[online]|\\barxiv:|\\bisbn\\b|\\b(?:vol|pp)\\. ?\\d"
              + "|,[\"”] .{0,200}\\b\\d{4}\\.?$");
  private static final Pattern TITLE_AND_LINK =
      Pattern.compile(
          "^\\W{0,4}§(?! (?!by |from |on |in |at |via )\\p{Ll})|[:,|–—-] ?§\\W*+$|[:|–—-] § ?[:(–—-]");
  private static final Pattern VERB =
      Pattern.compile(
          "^(?:It|They|He|She|We|There) \\p{Ll}|\\b(?:is|are|was|were|has|have|had|will|can|does|did)\\b"
              + "| \\p{Ll}{2,}+(?<=ed|s) (?:\\d|(?:the|an?|about|over|that) )");
  private static final Pattern ENDS_AS_A_SENTENCE =
      Pattern.compile("(?:[^.] \\(?§\\)?[^.]*+|[^§]\\)?)[.!]$|\\. \\(§\\)$");
  private static final Pattern LINK_AFTER_A_TITLE =
      Pattern.compile("^[^§]*(?<![.!?”\"]) \\(?§\\)?$");
  private static final Pattern WORD = Pattern.compile("\\p{L}++");

  private EntryWords() {}

  /** In doubt it does: a title that is checked costs little, and a claim must never vanish. */
  static boolean makeAClaim(String text) {
    String words = withoutLinks(text);
    if (isReference(text) || TITLE_AND_LINK.matcher(words).find()) {
      return false;
    }
    List<String> all = WORD.matcher(words).results().map(MatchResult::group).toList();
    long plain =
        all.stream()
            .filter(word -> Character.isLowerCase(word.charAt(0)))
            .filter(word -> !Lexicon.isGrammar(word.toLowerCase(Locale.ROOT)))
            .count();
    boolean ends = ENDS_AS_A_SENTENCE.matcher(words).find();
    return all.size() >= FEWEST_WORDS_OF_A_CLAIM
        && (hasVerb(words) ? ends || plain > 0 : ends && plain > 0);
  }

  /** Stricter than making no claim, for an entry that stands under no heading that we know. */
  static boolean onlyName(String text) {
    String words = withoutLinks(text);
    return isReference(text)
        || (!makeAClaim(text)
            && (TITLE_AND_LINK.matcher(words).find() || LINK_AFTER_A_TITLE.matcher(words).find()));
  }

  public static boolean hasVerb(String words) {
    return VERB.matcher(words).find();
  }

  /** Whether it is written as in a bibliography. */
  static boolean isReference(String text) {
    String words = withoutLinks(text);
    return SIGN_OF_A_REFERENCE.matcher(words).find()
        || (AUTHORS.matcher(words).lookingAt() && YEAR.matcher(words).find());
  }

  static boolean opensWithAuthors(String text) {
    return AUTHORS.matcher(plain(text)).lookingAt();
  }

  static boolean hasYear(String text) {
    return YEAR.matcher(withoutLinks(text)).find();
  }

  static boolean hasWords(String plain) {
    return WORD.matcher(ADDRESS.matcher(plain).replaceAll("")).find();
  }

  /** Without markup, and with each link as its words and then its address. */
  static String plain(String text) {
    String unlinked = MARKDOWN_LINK.matcher(clipped(text)).replaceAll("$1 $2");
    return SPACES.matcher(MARKUP.matcher(unlinked).replaceAll("")).replaceAll(" ").strip();
  }

  /** Where a link's words look like an address too, only its destination counts. */
  static List<String> urls(String text) {
    List<Mark> found = BareUrls.in(text, 0, text.length());
    return found.stream()
        .filter(mark -> !isInLinkWords(text, mark.end()))
        .map(mark -> Objects.requireNonNull(mark.url()))
        .toList();
  }

  private static boolean isInLinkWords(String text, int from) {
    for (int at = from; at < Math.min(text.length(), from + 200) && text.charAt(at) != '['; at++) {
      if (text.charAt(at) == ']') {
        return text.startsWith("(http", at + 1) || text.startsWith("(<http", at + 1);
      }
    }
    return false;
  }

  private static String withoutLinks(String text) {
    String words = plain(MARKDOWN_LINK.matcher(clipped(text)).replaceAll(LINK));
    return ADDRESS.matcher(words).replaceAll(LINK);
  }

  private static String clipped(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST));
  }
}
