package dev.citegate.language.english;

import dev.citegate.text.Accents;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A word, number or sign, without accents, and with contractions spelt out.
 *
 * @param capital also true for what is a name by its shape, such as "iPhone" or "link.timeout"
 */
public record Word(String lower, String written, boolean capital, int start, int end) {
  private static final String LETTERS = "\\p{L}[\\p{L}\\p{M}\\d]*+";
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<footnote>\\[\\d{1,3}])",
              "(?:\\p{Lu}\\.){2,6}|\\p{Lu}\\.(?= \\p{Lu})",
              "v?(?<version>(?<=v)\\d++(?:\\.\\d++){1,5}|\\d++(?:\\.\\d++){2,5})",
              "(?<identifier>\\p{L}[\\p{L}\\d]++(?:\\.\\p{Ll}[\\p{L}\\d]++|_[\\p{L}\\d]++){1,8})",
              "(?<power>(?:\\d{1,3}|\\b[a-ln-z])⁻?[⁰¹²³⁴-⁹]{1,3}|\\b\\p{Lu}{1,2}[+-](?![\\w+-]))",
              "(?<bound>[<>≤≥])(?= ?\\p{Sc}?\\d)",
              "(?:[kcm]?m|ft)[²³]",
              // "P-200" and "COVID-19" are names, not a word and a number.
              LETTERS + "(?:-\\d[\\p{L}\\d]*+)?(?:'\\p{L}++)?(?:\\+\\+|#(?=\\s))?",
              "\\d{4}-\\d{2}-\\d{2}",
              // Thousands may be set off by spaces, as in "12 000".
              "(?:(?<![\\p{L}\\d%])-)?(?:\\d{1,3}(?: \\d{3}(?!\\d)){1,5}|\\d++)(?:[.,]\\d++){0,6}[¼½¾]?",
              "(?<= )[-–](?= )",
              "[\\p{Sc}%°/&,;:.!?()\\[\\]—]"));
  private static final Pattern SPACES = Pattern.compile("[\\u00A0\\u2009\\u202F]");
  private static final Map<String, String> NEGATED =
      Lexicon.pairs("can't:can won't:will cannot:can");
  private static final Map<String, String> ENDINGS =
      Lexicon.pairs("re:are ve:have ll:will d:would m:am");

  private static final Map<String, List<String>> BOUNDS =
      Map.of(
          "<",
          List.of("less", "than"),
          ">",
          List.of("more", "than"),
          "≤",
          List.of("at", "most"),
          "≥",
          List.of("at", "least"));

  private Word(String lower, boolean capital, int start, int end) {
    this(lower, lower, capital, start, end);
  }

  public static List<Word> split(String text) {
    // Each of these keeps the length, so that offsets hold for the text as it was given.
    Matcher tokens =
        TOKEN.matcher(SPACES.matcher(text).replaceAll(" ").replace('’', '\'').replace('−', '-'));
    var words = new ArrayList<Word>();
    while (tokens.find()) {
      int start = tokens.start();
      int end = tokens.end();
      if (tokens.group("version") != null) {
        words.add(new Word(tokens.group("version"), true, start, end));
      } else if (tokens.group("identifier") != null || tokens.group("power") != null) {
        words.add(new Word(tokens.group().toLowerCase(Locale.ROOT), true, start, end));
      } else if (tokens.group("bound") != null) {
        BOUNDS
            .getOrDefault(tokens.group(), List.of())
            .forEach(word -> words.add(new Word(word, false, start, end)));
      } else if (tokens.group("footnote") == null) {
        add(words, plain(tokens.group()), start, end);
      }
    }
    return words;
  }

  private static void add(List<Word> words, String token, int start, int end) {
    String lower = token.toLowerCase(Locale.ROOT).replace(' ', ',');
    boolean capital = token.chars().anyMatch(Character::isUpperCase);
    int apostrophe = lower.indexOf('\'');
    String ending = apostrophe < 0 ? "" : lower.substring(apostrophe + 1);
    if (NEGATED.containsKey(lower) || lower.endsWith("n't")) {
      String verb = NEGATED.getOrDefault(lower, lower.replace("n't", ""));
      // In "does n't" the verb is a token of its own.
      if (!verb.isEmpty()) {
        words.add(new Word(verb, false, start, end));
      }
      words.add(new Word("not", false, start, end));
    } else if (ending.equals("s") || ENDINGS.containsKey(ending)) {
      String stem = lower.substring(0, apostrophe);
      int cut = end - ending.length() - 1;
      String spelt = ENDINGS.getOrDefault(ending, Lexicon.PRONOUNS.contains(stem) ? "is" : "'s");
      words.add(new Word(stem, capital, start, cut));
      words.add(new Word(spelt, false, cut, end));
    } else if (lower.equals("-") || lower.equals("–")) {
      words.add(new Word("—", false, start, end));
    } else {
      words.add(
          new Word(
              capital ? lower.replace(".", "").replace("-", "") : lower,
              token,
              capital,
              start,
              end));
    }
  }

  private static String plain(String token) {
    if (token.chars().allMatch(c -> c < 0x80)) {
      return token;
    }
    // Normalising alone would turn "1½" into 11 and a half.
    String decimal = token.replace("¼", ".25").replace("½", ".5").replace("¾", ".75");
    return Accents.removedFrom(decimal);
  }
}
