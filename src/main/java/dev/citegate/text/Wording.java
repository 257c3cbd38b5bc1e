package dev.citegate.text;

import dev.citegate.document.TerminalCodes;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Words without their marks and markup, which know where each character stood as it was sent. */
public final class Wording {
  /** Stands where a citation did, until the words that only lead up to it are dropped too. */
  public static final char CITED = '\uFFFC';

  /** The words that introduce a citation. */
  public static final String LEAD =
      "(?i:see(?: also)?|sources?|via|cf\\.|read more|learn more|more)";

  /** What follows "is" is the claim's own value, as in "The default is https://…". */
  private static final String NO_VALUE = "(?<!\\b(?:is|are|was|were|be) <?)";

  private static final String URL =
      "(?<![/\\w])(?:https?://|www\\.|doi:)[^\\s<>(){}]*[^\\s<>(){}.,;:!?…]";

  /** ChatGPT leaves spaces in a link's fragment. */
  private static final String TARGET =
      "\\((?:[^()\\s#]|\\([^()\\s]{0,99}\\)){0,999}+(?:#(?:[^()]|\\([^()]{0,99}\\)){0,999}+)?"
          + "(?: \"[^\"]{0,200}\")?\\)";

  private static final String LINK_WORDS = "(?:[^\\[\\]]|\\[[^\\[\\]]{0,40}]){0,300}+";
  private static final String NUMBER =
      "(?:" + MarkSyntax.NUMBER_NAME + ")?\\d{1,3}" + MarkSyntax.LOCATOR + "?";
  private static final String RUN = CITED + "(?:[ ,;]{0,3}+(?:and )?" + CITED + ")*+";

  private static final List<Pattern> UNSEEN =
      patterns(
          TerminalCodes.ANY.pattern() + "|[\\u00AD\\u200B\\u2060\\uFEFF\\uFFFC]",
          "([\\s\\p{Z}\\p{Cc}])[\\s\\p{Z}\\p{Cc}]*+");

  /** In brackets of its own, or worded as a number or a host. */
  private static final List<Pattern> LINKS_THAT_ONLY_CITE =
      patterns(
          "\\((?:(?:[;,] )?\\[(?!\\p{Ll}++ \\S++ \\S)" + LINK_WORDS + "]" + TARGET + "){1,9}\\)",
          "\\[(?:\\[?\\^?\\d{1,3}]?|(?i:source|link|ref)|oai_citation[^\\[\\]]{0,200}"
              + "|[\\w.-]{1,60}\\.(?:com|org|net|gov|edu))]"
              + TARGET);

  private static final Pattern WORDED_LINK = Pattern.compile("\\[(" + LINK_WORDS + ")]" + TARGET);

  /** The group is code, in which "a[1]" is no mark. */
  private static final Pattern MARK =
      Pattern.compile(
          String.join(
              "|",
              "(`[^`]{1,200}`)",
              "\\\\url\\{[^{}]{1,999}}",
              NO_VALUE + "<?" + URL + ">?",
              NO_VALUE + "\\\\?\\[" + NUMBER + "(?: ?[,;–-] ?" + NUMBER + "){0,20}\\\\?]",
              "\\[\\^[^\\]\\s]{1,40}]|【[^】]{0,80}】|\\((?:Sources?: [^()]{1,200}|Source \\d{1,3})\\)",
              MarkSyntax.CHATGPT,
              MarkSyntax.PANDOC,
              MarkSyntax.LATEX_CITE,
              MarkSyntax.EDITORIAL_TAG,
              "(?<![\\d⁻⁰¹²³⁴-⁹]|\\b[kcm]?m|\\bft|\\d ?in|\\b\\p{L})[⁰¹²³⁴-⁹]++(?:[,˒][⁰¹²³⁴-⁹]++){0,9}",
              // A raised number that was pasted as plain text, as in "by a local yard.1".
              "(?<=\\p{Ll}{4}\\.)\\d{1,3}(?= ?$)"));

  /** In order. */
  private static final List<Pattern> WITH_THEIR_LEADS =
      patterns(
          "[(\\[](?:" + LEAD + ":? ?|e\\.g\\.,? )?" + RUN + "[)\\]]",
          "(?i:\\b(?:according to|per|as \\w{1,12} (?:in|by|at))) " + RUN + "(?:,|(?=\\.|$))",
          "(?<=^|[.!?] |" + CITED + " )(?:[—–-] ?)?" + LEAD + ":? " + RUN + "\\.?(?= |$)",
          RUN);

  /** "In 1998 [1], it" becomes "In 1998, it", and "sank[1]and" becomes "sank and". */
  private static final List<Pattern> CLOSED_UP =
      patterns(
          "[,;]? ?" + CITED + "(?=\\.)| ?" + CITED + "(?![\\p{L}\\p{N}])|(?<=^| )" + CITED,
          "^ | $|( ) ++");

  private static final List<Pattern> MARKUP =
      patterns(
          "^ ?(?:(?:[-*+•>]|#{1,6}|\\d{1,2}[.)]|\\(\\d{1,2}\\)) ){0,3}| $",
          "(?<![\\w*])\\*{1,3}(?=\\S)([^*]{1,500})\\*{1,3}(?!\\w)",
          "`",
          "^\"([^\"]+)\"$",
          // These tie a sentence to the one before, and claim nothing.
          "^(?:However|Additionally|Also|Finally|Furthermore|Moreover|Meanwhile|Overall|Notably"
              + "|In addition|In summary|In short|For example|For instance|On the other hand), ");

  private final String sent;
  private final String text;
  private final int[] origins;

  private Wording(String sent, String text, int[] origins) {
    this.sent = sent;
    this.text = text;
    this.origins = origins;
  }

  /** A claim that stands alone, so that its marks are known only by their form. */
  public static Wording of(String sent) {
    // The model would read curly and straight quotation marks a little differently.
    String straight =
        sent.replace('‘', '\'').replace('’', '\'').replace('“', '"').replace('”', '"');
    Wording words =
        new Wording(sent, straight, IntStream.range(0, sent.length()).toArray()).without(UNSEEN);
    for (Pattern link : LINKS_THAT_ONLY_CITE) {
      words = words.marking(link, any -> true);
    }
    words = words.without(List.of(WORDED_LINK)).marking(MARK, mark -> mark.start(1) < 0);
    String text = words.text;
    return words
        .marking(
            AuthorAndYear.IN_BRACKETS,
            found -> AuthorAndYear.cites(text, found.start(), found.end()))
        .withoutCitations()
        .without(MARKUP);
  }

  /**
   * Words of {@code sent} whose marks were already found, and stand in {@code text} as {@link
   * #CITED}. {@code origins} has the place in {@code sent} of each character.
   */
  public static Wording ofMarked(String sent, String text, int[] origins) {
    return new Wording(sent, text, origins).withoutCitations();
  }

  /** Words of {@code sent} that are clean already. */
  public static Wording ofClean(String sent, String text, int[] origins) {
    return new Wording(sent, text, origins);
  }

  public String text() {
    return text;
  }

  /** Where the character at {@code index} stood, as Java counts. */
  public int origin(int index) {
    return origins[index];
  }

  public Wording slice(int start, int end) {
    return new Wording(sent, text.substring(start, end), Arrays.copyOfRange(origins, start, end));
  }

  /** These words, and then others of the same text. */
  public Wording and(Wording more) {
    int[] all = IntStream.concat(Arrays.stream(origins), Arrays.stream(more.origins)).toArray();
    return new Wording(sent, text + more.text, all);
  }

  /** What a stretch of the clean text was in the claim as sent. */
  public Span asSent(int start, int end) {
    return start == end
        ? Span.of(sent, 0, sent.length())
        : Span.of(sent, origins[start], origins[end - 1] + 1);
  }

  private Wording withoutCitations() {
    Wording words = this;
    if (text.indexOf(CITED) >= 0) {
      for (Pattern citation : WITH_THEIR_LEADS) {
        words = words.marking(citation, any -> true);
      }
    }
    words = words.without(CLOSED_UP);
    return new Wording(sent, words.text.replace(CITED, ' '), words.origins);
  }

  /** With {@link #CITED} for each match that {@code cites}. */
  private Wording marking(Pattern pattern, Predicate<MatchResult> cites) {
    Matcher matches = pattern.matcher(text);
    var rest = new Rest();
    while (matches.find()) {
      if (cites.test(matches)) {
        rest.skip(matches);
        rest.add(CITED, matches.start());
      }
    }
    return rest.finish();
  }

  /** What a pattern matches is dropped, but for its first group. */
  private Wording without(List<Pattern> patterns) {
    Wording words = this;
    for (Pattern pattern : patterns) {
      Matcher matches = pattern.matcher(words.text);
      Rest rest = words.new Rest();
      while (matches.find()) {
        rest.skip(matches);
        if (matches.groupCount() > 0) {
          rest.keep(matches.start(1), matches.end(1));
        }
      }
      words = rest.finish();
    }
    return words;
  }

  /** What is left of the words, gathered from left to right. */
  private final class Rest {
    private final StringBuilder kept = new StringBuilder();
    private final IntStream.Builder places = IntStream.builder();
    private int at;

    void skip(MatchResult match) {
      keep(at, match.start());
      at = match.end();
    }

    void keep(int from, int to) {
      for (int place = from; place < to; place++) {
        char c = text.charAt(place);
        add(Character.isSpaceChar(c) || Character.isISOControl(c) ? ' ' : c, place);
      }
    }

    void add(char c, int place) {
      kept.append(c);
      places.add(origins[place]);
    }

    Wording finish() {
      if (at == 0) {
        return Wording.this;
      }
      keep(at, text.length());
      return new Wording(sent, kept.toString(), places.build().toArray());
    }
  }

  private static List<Pattern> patterns(String... patterns) {
    return Arrays.stream(patterns).map(Pattern::compile).toList();
  }
}
