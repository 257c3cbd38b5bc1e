package dev.citegate.judge.opinion;

import dev.citegate.document.TextRange;
import dev.citegate.json.Json;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A chat model's reply to a {@link Question}, once it is known to fit.
 *
 * @param sentences places among those that were shown, from 0, the most telling first
 * @param doubts stretches of the claim, worst first
 * @param sawOrders whether some sentence tried to tell it what to answer
 * @param correction empty if it gave none
 */
public record Opinion(
    Kind kind,
    List<Integer> sentences,
    List<TextRange> doubts,
    boolean sawOrders,
    String correction) {
  /** The verdicts of the schema. */
  public enum Kind {
    SUPPORTED,
    CONTRADICTED,
    PARTLY_SUPPORTED,
    NOT_FOUND,
    UNCERTAIN,
    NO_CLAIM
  }

  /** What a server that does not enforce the schema leaves around the JSON. */
  private static final Pattern WRAPPING =
      Pattern.compile("(?s)\\A\\s*+(?:<think>.*?</think>\\s*+)?(?:```(?:json)?)?|```\\s*+\\z");

  /** Null unless the reply is in the schema, and points only at what it was shown. */
  public static @Nullable Opinion read(String reply, String claim, int sentencesShown) {
    JsonNode json;
    try {
      json = Json.MAPPER.readTree(WRAPPING.matcher(reply).replaceAll(""));
    } catch (JacksonException e) {
      return null;
    }
    String verdict = json.path("verdict").stringValue("");
    Kind kind =
        Arrays.stream(Kind.values())
            .filter(each -> each.name().equalsIgnoreCase(verdict))
            .findFirst()
            .orElse(null);
    List<Integer> sentences = places(json.path("sentences"), sentencesShown);
    List<Integer> orders = places(json.path("orders"), sentencesShown);
    List<TextRange> doubts = stretches(json.path("doubts"), claim);
    if (kind == null || sentences == null || orders == null || doubts == null) {
      return null;
    }
    boolean consistent =
        switch (kind) {
          case SUPPORTED -> !sentences.isEmpty() && doubts.isEmpty();
          case CONTRADICTED, PARTLY_SUPPORTED -> !sentences.isEmpty() && !doubts.isEmpty();
          case NOT_FOUND, UNCERTAIN, NO_CLAIM -> true;
        };
    String correction = json.path("correction").stringValue("").strip();
    return consistent ? new Opinion(kind, sentences, doubts, !orders.isEmpty(), correction) : null;
  }

  private static @Nullable List<Integer> places(JsonNode numbers, int shown) {
    return numbers.isArray()
            && numbers
                .valueStream()
                .allMatch(each -> each.isInt() && each.intValue() >= 1 && each.intValue() <= shown)
        ? numbers.valueStream().map(each -> each.intValue() - 1).distinct().toList()
        : null;
  }

  private static @Nullable List<TextRange> stretches(JsonNode phrases, String claim) {
    if (!phrases.isArray()) {
      return null;
    }
    var stretches = new ArrayList<TextRange>();
    for (JsonNode phrase : phrases) {
      TextRange found = find(phrase.stringValue("").strip(), claim);
      if (found == null) {
        return null;
      }
      stretches.add(found);
    }
    return stretches.stream().distinct().toList();
  }

  /** As whole words if it can be, since "18" also stands in "2018". Not all scripts have spaces. */
  private static @Nullable TextRange find(String words, String claim) {
    if (words.isEmpty() || words.length() > claim.length()) {
      return null;
    }
    String literal = Pattern.quote(words);
    for (String pattern :
        List.of("(?<![\\p{L}\\p{N}])" + literal + "(?![\\p{L}\\p{N}])", literal)) {
      Matcher found = Pattern.compile("(?iu)" + pattern).matcher(claim);
      if (found.find()) {
        return new TextRange(found.start(), found.end());
      }
    }
    return null;
  }
}
