package dev.citegate.judge.retrieve;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a note such as "in thousands of dollars" says of other figures: a power of ten, and a
 * currency sign or nothing.
 */
public record Scale(int zeros, String currency) {
  public static final Scale NONE = new Scale(0, "");

  private static final Map<String, String> SIGNS =
      Map.of(
          "dollars", "$", "usd", "$", "euros", "€", "eur", "€", "pounds", "£", "gbp", "£", "yen",
          "¥");
  private static final Pattern CURRENCY =
      Pattern.compile("(?i)\\p{Sc}|\\b(?:" + String.join("|", SIGNS.keySet()) + ")\\b");

  /** Not "in thousands of homes", nor the "$m" of a word. */
  private static final Pattern NOTE =
      Pattern.compile(
          "(?:^|\\b[Ii]n |\\(|\\p{Sc} ?|\\b[A-Z]{3} ?)"
              + "(?<word>(?i:thousand|million|billion)s?\\b(?! of (?!(?:\\S+ )?(?i:dollars|euros|pounds|yen|francs|tonn?e?s|units|usd|eur)))|['’]?000s?(?![\\d,]))"
              + "|(?:\\p{Sc}|\\b(?:USD|EUR|GBP)) ?(?<letter>(?i:k|mn?|bn))\\b");

  private static final String NO_UNIT_NEXT =
      "(?!(?:\\S+ )?(?i:dollars|euros?|pounds|yen|francs|tonn?e?s|units|barrels|persons|feet|met(?:re|er)s)\\b|[A-Z]\\.?[A-Z])";

  /** "Thousand Oaks", "Millions watched" and "in millions of dollars of damage" scale nothing. */
  private static final Pattern NO_NOTE =
      Pattern.compile(
          String.join(
              "|",
              "(?:^|\\b[Ii]n )(?:Thousand|Million|Billion) " + NO_UNIT_NEXT + "\\p{Lu}",
              "^(?i:thousands|millions|billions) (?!(?i:of|except|unless|per|at)\\b)"
                  + NO_UNIT_NEXT
                  + "\\p{L}",
              "(?i:thousands|millions|billions) of [a-z]+ (?:of|in|worth) (?!constant|current|nominal|real)[a-z]"));

  public static Scale in(String text) {
    Matcher note = NOTE.matcher(NO_NOTE.matcher(text).replaceAll("_"));
    if (!note.find() || text.equals("000")) {
      return NONE;
    }
    String word =
        Objects.requireNonNullElse(note.group("word"), note.group("letter"))
            .toLowerCase(Locale.ROOT);
    Matcher money = CURRENCY.matcher(text);
    return new Scale(
        word.startsWith("m") ? 6 : word.startsWith("b") ? 9 : 3,
        money.find()
            ? SIGNS.getOrDefault(money.group().toLowerCase(Locale.ROOT), money.group())
            : "");
  }

  public boolean isGiven() {
    return zeros > 0;
  }

  /** The true value of {@code number}, without the currency: "149.351 million". */
  public String applyTo(BigDecimal number) {
    BigDecimal value = number.movePointRight(zeros);
    List<String> words = List.of("million", "billion", "trillion");
    int groups = Math.min(words.size() + 1, (value.toBigInteger().toString().length() - 1) / 3);
    return groups < 2
        ? String.format(Locale.ROOT, "%,d", value.longValue())
        : value.movePointLeft(3 * groups).stripTrailingZeros().toPlainString()
            + " "
            + words.get(groups - 2);
  }
}
