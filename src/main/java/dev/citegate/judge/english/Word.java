package dev.citegate.judge.english;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A word, number or sign, without accents, and with contractions spelt out. */
record Word(String lower, boolean capital) {
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?:\\p{Lu}\\.){2,6}|\\p{Lu}\\.(?= \\p{Lu})",
              // "P-200" and "COVID-19" are names, not a word and a number.
              "\\p{L}[\\p{L}\\d]*+(?:-\\d[\\p{L}\\d]*+)?(?:'\\p{L}++)?(?:\\+\\+|#)?",
              "\\d{4}-\\d{2}-\\d{2}",
              // Thousands may be set off by spaces, as in "12 000".
              "(?:(?<![\\p{L}\\d%])-)?(?:\\d{1,3}(?: \\d{3}(?!\\d)){1,5}|\\d++)(?:[.,]\\d++){0,6}",
              "(?<= )[-–](?= )",
              "[\\p{Sc}%°/&,;:.!?()\\[\\]—]"));
  private static final Pattern ACCENTS_AND_FOOTNOTES = Pattern.compile("\\p{M}|\\[\\d{1,3}]");
  private static final Pattern POWER = Pattern.compile("(?<!\\d)(\\d{1,3})(⁻?[⁰¹²³⁴-⁹]{1,3})");
  private static final Pattern RAISED_FOOTNOTE = Pattern.compile("(?<=[.,;\\d])[⁰¹²³⁴-⁹]+");
  private static final Pattern FRACTION = Pattern.compile("(?<=\\d)[¼½¾]");
  private static final Map<String, String> DECIMALS = Lexicon.pairs("¼:.25 ½:.5 ¾:.75");
  private static final Map<String, String> NEGATED =
      Lexicon.pairs("can't:can won't:will cannot:can");
  private static final Map<String, String> ENDINGS =
      Lexicon.pairs("re:are ve:have ll:will d:would m:am");

  static List<Word> split(String text) {
    String plain =
        Normalizer.normalize(withPlainNumbers(text), Normalizer.Form.NFKD)
            .replace('’', '\'')
            .replace('−', '-');
    Matcher tokens = TOKEN.matcher(ACCENTS_AND_FOOTNOTES.matcher(plain).replaceAll(""));
    var words = new ArrayList<Word>();
    while (tokens.find()) {
      String token = tokens.group();
      String lower = token.toLowerCase(Locale.ROOT).replace(' ', ',');
      // "iPhone" is a name too.
      boolean capital = token.chars().limit(2).anyMatch(Character::isUpperCase);
      int apostrophe = lower.indexOf('\'');
      String ending = apostrophe < 0 ? "" : lower.substring(apostrophe + 1);
      if (NEGATED.containsKey(lower) || lower.endsWith("n't")) {
        String verb = NEGATED.getOrDefault(lower, lower.replace("n't", ""));
        // In "does n't" the verb is a token of its own.
        if (!verb.isEmpty()) {
          words.add(new Word(verb, false));
        }
        words.add(new Word("not", false));
      } else if (ending.equals("s") || ENDINGS.containsKey(ending)) {
        String stem = lower.substring(0, apostrophe);
        words.add(new Word(stem, capital));
        words.add(
            new Word(
                ENDINGS.getOrDefault(ending, Lexicon.PRONOUNS.contains(stem) ? "is" : "'s"),
                false));
      } else if (lower.equals("-") || lower.equals("–")) {
        words.add(new Word("—", false));
      } else {
        words.add(new Word(capital ? lower.replace(".", "").replace("-", "") : lower, capital));
      }
    }
    return words;
  }

  /** Normalising alone would turn "10⁶" into 106, "1½" into 11 and a footnote into a decimal. */
  private static String withPlainNumbers(String text) {
    if (text.chars().allMatch(c -> c < '²')) {
      return text;
    }
    String powers = POWER.matcher(text).replaceAll("power$1of$2");
    return FRACTION
        .matcher(RAISED_FOOTNOTE.matcher(powers).replaceAll(""))
        .replaceAll(fraction -> DECIMALS.getOrDefault(fraction.group(), ""));
  }
}
