package dev.citegate.text;

import dev.citegate.document.TerminalCodes;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A claim without its marks and markup, which knows where each character stood as it was sent. */
public final class Wording {
  private static final String URL =
      "(?<![/\\w])(?:https?://|www\\.|doi:)[^\\s<>()]*[^\\s<>().,;:!?]";
  private static final String TARGET =
      "\\((?:[^()\\s]|\\([^()\\s]{0,99}\\)){1,999}+(?: \"[^\"]{0,200}\")?\\)";
  private static final String AUTHOR_AND_YEAR =
      "(?!(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber)"
          + "\\p{Lu}[\\p{L}'-]{1,30}(?: (?:and|&) \\p{Lu}[\\p{L}'-]{1,30})?(?: et al\\.?,?|,)"
          + " \\d{4}[a-z]?(?:, pp?\\. ?[\\d–-]{1,9})?";

  /** What follows "is" is the claim's own value, as in "The default is https://…". */
  private static final String NO_VALUE = "(?<!\\b(?:is|are|was|were|be) ?<?)";

  /** In order. What a pattern matches is dropped, but for its first group. */
  private static final List<Pattern> NOISE =
      patterns(
          TerminalCodes.ANY.pattern() + "|[\\u00AD\\u200B\\u2060\\uFEFF]",
          "([\\s\\p{Z}\\p{Cc}])[\\s\\p{Z}\\p{Cc}]*+",
          // A link that only cites: in brackets of its own, or worded as a number or a host.
          " ?\\((?:(?:[;,] )?\\[(?!\\p{Ll}++ \\S++ \\S)[^\\[\\]]{0,200}]" + TARGET + "){1,9}\\)",
          " ?\\[(?:\\[?\\^?\\d{1,3}]?|(?i:source|link|ref)|[\\w.-]{1,60}\\.(?:com|org|net|gov|edu))]"
              + TARGET,
          "\\[([^\\[\\]]{1,200})]" + TARGET,
          " ?\\((?:(?i:see|sources?:|via) )?<?" + URL + ">?\\)|" + NO_VALUE + " ?<?" + URL + ">?",
          // Inside code, "a[1]" is no mark.
          "(`[^`]{1,200}`)|"
              + NO_VALUE
              + " ?(?:\\[\\d{1,3}(?: ?[,;–-] ?\\d{1,3}){0,20}]|\\[\\^[^\\]\\s]{1,40}]"
              + "|\\[citation needed]|【[^】]{0,80}】)"
              + "|(?<![\\d⁻⁰¹²³⁴-⁹]|\\b[kcm]?m|\\bft|\\d ?in|\\b\\p{L})[⁰¹²³⁴-⁹]++(?:[,˒][⁰¹²³⁴-⁹]++){0,9}",
          " ?\\((?:Sources?: [^()]{1,200}|"
              + AUTHOR_AND_YEAR
              + "(?:; "
              + AUTHOR_AND_YEAR
              + "){0,9})\\)",
          "^ ?(?:(?:[-*+•>]|#{1,6}|\\d{1,2}[.)]) ){0,3}| $",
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

  public static Wording of(String sent) {
    // The model would read curly and straight quotation marks a little differently.
    String straight =
        sent.replace('‘', '\'').replace('’', '\'').replace('“', '"').replace('”', '"');
    var wording = new Wording(sent, straight, IntStream.range(0, sent.length()).toArray());
    for (Pattern noise : NOISE) {
      wording = wording.without(noise);
    }
    return wording;
  }

  public String text() {
    return text;
  }

  public Wording slice(int start, int end) {
    return new Wording(sent, text.substring(start, end), Arrays.copyOfRange(origins, start, end));
  }

  /** What a stretch of the clean text was in the claim as sent. */
  public Span asSent(int start, int end) {
    return start == end
        ? Span.of(sent, 0, sent.length())
        : Span.of(sent, origins[start], origins[end - 1] + 1);
  }

  private Wording without(Pattern noise) {
    Matcher matches = noise.matcher(text);
    IntStream.Builder places = IntStream.builder();
    int at = 0;
    while (matches.find()) {
      IntStream.range(at, matches.start()).forEach(places);
      if (matches.groupCount() > 0) {
        IntStream.range(matches.start(1), matches.end(1)).forEach(places);
      }
      at = matches.end();
    }
    if (at == 0) {
      return this;
    }
    IntStream.range(at, text.length()).forEach(places);
    int[] kept = places.build().toArray();
    var rest = new StringBuilder();
    for (int place : kept) {
      char c = text.charAt(place);
      rest.append(Character.isSpaceChar(c) || Character.isISOControl(c) ? ' ' : c);
    }
    return new Wording(sent, rest.toString(), Arrays.stream(kept).map(i -> origins[i]).toArray());
  }

  private static List<Pattern> patterns(String... patterns) {
    return Arrays.stream(patterns).map(Pattern::compile).toList();
  }
}
