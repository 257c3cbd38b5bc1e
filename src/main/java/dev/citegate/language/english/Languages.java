package dev.citegate.language.english;

import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Tells which language a text is in. Pages often declare none, or that of their template, so the
 * text itself has the last word on whether it is English.
 */
public final class Languages {
  public static final String ENGLISH = "en";
  private static final String UNKNOWN = "und";
  private static final int SAMPLE_LENGTH = 1000;

  /** A text with fewer than one English function word in this many is in some other language. */
  private static final int TELLING_LENGTH = 40;

  /** Sorted, so that a tie between two languages always ends the same way. */
  private static final Map<String, Set<String>> COMMON_WORDS =
      new TreeMap<>(
          Map.of(
              ENGLISH,
              words(
                  "the of and is was are were that with for from by it has have not does to this which you we"),
              "de",
              words(
                  "der die das und ist nicht ein eine mit von den dem sind wurde auf für keine im"),
              "es",
              words("el los las que es una por con del y se fue para más en"),
              "fr",
              words("le les des est et une du pas dans qui pour sur sont au ne"),
              "it",
              words("il di che è non una della sono gli nel più"),
              "nl",
              words("het een van niet zijn op voor geen ook werd"),
              "pt",
              words("não uma os que é da em com foi são dos")));

  private static final Map<Character.UnicodeScript, String> SCRIPTS =
      Map.of(
          Character.UnicodeScript.HAN, "zh",
          Character.UnicodeScript.HIRAGANA, "ja",
          Character.UnicodeScript.KATAKANA, "ja",
          Character.UnicodeScript.HANGUL, "ko",
          Character.UnicodeScript.CYRILLIC, "ru",
          Character.UnicodeScript.ARABIC, "ar",
          Character.UnicodeScript.GREEK, "el",
          Character.UnicodeScript.DEVANAGARI, "hi",
          Character.UnicodeScript.THAI, "th");

  private Languages() {}

  /** A language code such as {@code de}, without a region. */
  public static String of(Document document) {
    var sample = new StringBuilder();
    for (Passage passage : document.passages()) {
      if (passage.main() && sample.length() < SAMPLE_LENGTH) {
        sample
            .append(passage.text(), 0, Math.min(SAMPLE_LENGTH, passage.text().length()))
            .append(' ');
      }
    }
    String tag = document.metadata().language();
    String declared = tag == null ? "" : Locale.forLanguageTag(tag.replace('_', '-')).getLanguage();
    String seen = guess(sample.toString());
    if (declared.isEmpty() || declared.equals(ENGLISH)) {
      return seen == null ? ENGLISH : seen;
    }
    return ENGLISH.equals(seen) ? ENGLISH : declared;
  }

  /** Null when the text gives no sign. */
  public static @Nullable String guess(String text) {
    int[] foreign =
        text.codePoints()
            .filter(c -> c > 0x24F && Character.isLetter(c))
            .filter(c -> Character.UnicodeScript.of(c) != Character.UnicodeScript.LATIN)
            .toArray();
    if (foreign.length * 3 > text.length()) {
      return SCRIPTS.getOrDefault(Character.UnicodeScript.of(foreign[foreign.length / 2]), UNKNOWN);
    }
    List<String> words = List.of(text.split(" "));
    String best = null;
    long english = count(words, ENGLISH);
    long most = english;
    for (String language : COMMON_WORDS.keySet()) {
      long count = count(words, language);
      // One foreign word, such as the "von" of a name, proves nothing however often it comes.
      if (count > most && count(words.stream().distinct().toList(), language) > 1) {
        best = language;
        most = count;
      }
    }
    if (best != null) {
      return best;
    }
    if (english >= 2 && english * 12 >= words.size()) {
      return ENGLISH;
    }
    long lowerCase = words.stream().filter(Languages::isLowerCase).count();
    return lowerCase >= TELLING_LENGTH && english * TELLING_LENGTH < lowerCase ? UNKNOWN : null;
  }

  private static boolean isLowerCase(String word) {
    return !word.isEmpty() && Character.isLowerCase(word.charAt(0));
  }

  private static long count(List<String> words, String language) {
    Set<String> common = COMMON_WORDS.getOrDefault(language, Set.of());
    long count = 0;
    for (String word : words) {
      count += common.contains(word) ? 1 : 0;
    }
    return count;
  }

  private static Set<String> words(String text) {
    return Set.of(text.split(" "));
  }
}
