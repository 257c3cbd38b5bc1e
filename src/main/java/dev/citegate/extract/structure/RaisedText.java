package dev.citegate.extract.structure;

import dev.citegate.extract.text.Shift;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Spells type that is set above or below the line, so that it never runs into the number or word
 * before it: a note's mark as {@code [5]}, an exponent as {@code 10⁶}, raised cents as {@code .99}.
 */
public final class RaisedText {
  /** How much of the text before decides. */
  private static final int CONTEXT_LENGTH = 24;

  private static final Pattern MARK_NUMBERS =
      Pattern.compile("\\d{1,3}(?:[,–-] ?\\d{1,3}){0,12}[,)]?");
  private static final Pattern MARK_SIGNS = Pattern.compile("(?:[a-z]|[*∗†‡§¶]{1,3})(?:,\\w)*+");
  private static final Pattern POWER = Pattern.compile("[-−–+]?\\d++|\\d?[-−–+]");
  private static final Pattern WORD_ENDING =
      Pattern.compile(
          "(?i)st|nd|rd|th|e|er|re|[eè]me|o|tm|sm|[^\\p{L}\\d*∗†‡§¶]++|\\[.*]|\\(\\d++\\)");

  private static final Pattern WHOLE_PRICE = Pattern.compile("\\p{Sc} ?\\d[\\d,]*+$");
  private static final Pattern SMALL_BASE = Pattern.compile("(?<![\\d.,\\p{Sc}\\p{L}])(?:10|\\d)$");
  private static final Pattern YEAR_OR_AMOUNT =
      Pattern.compile("(?:(?<!\\d)(?:1[5-9]|20)\\d\\d|\\p{Sc} ?[\\d.,]++|\\d,\\d{3})$");
  private static final Pattern UNIT_OR_FUNCTION =
      Pattern.compile(
          "(?<!\\p{L})(?:[kcdmnµμ]m|ft|yd|mi|[mk]s|sec|kg|mol|Hz|sin|cos|tan|log|[dm][a-df-x])$");
  private static final Pattern VARIABLE =
      Pattern.compile(
          "(?:(?<![\\p{L}'’])[\\p{IsLatin}\\p{IsGreek}\\x{1D400}-\\x{1D7CB}]|[-−+=(/] ?[\\p{L}\\d]{1,2}[)\\]|])$");

  private RaisedText() {}

  /**
   * The text of a superscript.
   *
   * @param before the line or paragraph so far
   * @param notes the marks of the notes nearby, as far as they are known
   */
  public static String raised(CharSequence before, String text, Set<String> notes) {
    String base =
        before
            .subSequence(Math.max(0, before.length() - CONTEXT_LENGTH), before.length())
            .toString();
    boolean afterDigit = endsInDigit(base);
    if (MARK_NUMBERS.matcher(text).matches()) {
      return number(base, text, notes.contains(text));
    }
    if (POWER.matcher(text).matches()) {
      return Shift.RAISED.apply(text);
    }
    boolean power = endsWith(base, SMALL_BASE) || endsWith(base, VARIABLE);
    if (WORD_ENDING.matcher(text).matches() && !notes.contains(text)) {
      return text;
    }
    if (MARK_SIGNS.matcher(text).matches() && (notes.contains(text) || !power)) {
      return mark(text);
    }
    if (!afterDigit && !power && text.chars().noneMatch(Character::isDigit)) {
      return text;
    }
    return text.chars().allMatch(Character::isLetterOrDigit) ? "^" + text : "^(" + text + ")";
  }

  /** The text of a subscript. It stays plain after a letter, as people type CO2. */
  public static String lowered(CharSequence before, String text) {
    return endsInDigit(before) ? Shift.LOWERED.apply(text) : text;
  }

  public static String mark(String label) {
    return "[" + label + "]";
  }

  private static String number(String base, String text, boolean noted) {
    if (!POWER.matcher(text).matches()) {
      return mark(text.replaceFirst("[,)]$", "").replace(" ", ""));
    }
    if (!noted && text.length() == 2 && endsWith(base, WHOLE_PRICE)) {
      return "." + text;
    }
    boolean power =
        endsWith(base, SMALL_BASE)
            || (endsWith(base, UNIT_OR_FUNCTION) && (!noted || "23".contains(text)))
            || (endsWith(base, VARIABLE) && (!noted || endsInLowerCase(base)))
            || (!noted && endsInDigit(base) && !endsWith(base, YEAR_OR_AMOUNT));
    return power ? Shift.RAISED.apply(text) : mark(text);
  }

  private static boolean endsWith(String base, Pattern ending) {
    return ending.matcher(base).find();
  }

  private static boolean endsInDigit(CharSequence text) {
    return !text.isEmpty() && Character.isDigit(text.charAt(text.length() - 1));
  }

  private static boolean endsInLowerCase(String text) {
    return Character.isLowerCase(text.codePointBefore(text.length()));
  }
}
