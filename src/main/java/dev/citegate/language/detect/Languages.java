package dev.citegate.language.detect;

import com.ibm.icu.util.ULocale;
import dev.citegate.document.Document;
import dev.citegate.document.Passage;
import dev.citegate.language.Language;
import dev.citegate.language.english.English;
import dev.citegate.language.english.Lexicon;
import dev.citegate.language.european.European;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import opennlp.tools.langdetect.LanguageDetectorME;
import opennlp.tools.langdetect.LanguageDetectorModel;
import org.jspecify.annotations.Nullable;

/**
 * Tells which language a text is in, with OpenNLP's detector. Pages often declare none, or that of
 * their template, so the text has the last word.
 */
public final class Languages {
  public static final Language ENGLISH = new English();

  /** Those that get verdicts, for messages. */
  public static final String NAMES = "English, German, Spanish, French or Portuguese";

  private static final int SAMPLE_LENGTH = 1000;

  /** How many times likelier than English another language must be, if nothing else suggests it. */
  private static final double CONVINCING = 1.5;

  /** Most text is plainly English, which spares loading the detector's 33 MB. */
  private static final Set<String> ONLY_ENGLISH =
      Lexicon.words("the and with that this which from were have are its been than");

  private static final int WORDS_PER_ENGLISH_WORD = 16;

  /** Names and figures are of no language, and mislead the detector. */
  private static final Pattern NEUTRAL = Pattern.compile("(?<= )\\p{Lu}\\S*+|\\d\\S*+");

  private static final Map<String, Optional<Language>> OTHERS = new ConcurrentHashMap<>();

  private static final class Detector {
    static final LanguageDetectorME LOADED = load();

    private static LanguageDetectorME load() {
      try (InputStream in = LanguageDetectorME.class.getResourceAsStream("/langdetect-183.bin")) {
        return new LanguageDetectorME(new LanguageDetectorModel(Objects.requireNonNull(in)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private Languages() {}

  /** Null if text in this language gets no verdicts. */
  public static @Nullable Language judged(String code) {
    return code.equals(English.CODE)
        ? ENGLISH
        : OTHERS
            .computeIfAbsent(code, unused -> Optional.ofNullable(European.named(code)))
            .orElse(null);
  }

  /** A language code such as {@code de}, without a region. */
  public static String of(Document document) {
    var sample = new StringBuilder();
    for (Passage passage : document.passages()) {
      if (passage.main()
          && passage.kind() != Passage.Kind.CODE
          && sample.length() < SAMPLE_LENGTH) {
        sample
            .append(passage.text(), 0, Math.min(SAMPLE_LENGTH, passage.text().length()))
            .append(' ');
      }
    }
    String tag = Objects.requireNonNullElse(document.metadata().language(), "");
    return of(sample.toString(), Locale.forLanguageTag(tag.replace('_', '-')).getLanguage());
  }

  /**
   * A text too short to be sure of is in the {@code expected} language if that fits it better than
   * English.
   */
  public static String of(String text, String expected) {
    List<String> words = List.of(text.toLowerCase(Locale.ROOT).split(" "));
    boolean expectsAnother = !expected.isEmpty() && !expected.equals(English.CODE);
    long english = words.stream().filter(ONLY_ENGLISH::contains).count();
    if (english * WORDS_PER_ENGLISH_WORD >= words.size() && (english > 1 || !expectsAnother)) {
      return English.CODE;
    }
    var chances = new LinkedHashMap<String, Double>();
    for (var guess :
        Detector.LOADED.predictLanguages(
            expectsAnother ? text : NEUTRAL.matcher(text).replaceAll(""))) {
      chances.putIfAbsent(
          ULocale.createCanonical(guess.getLang().replace("cmn", "zh")).getLanguage(),
          guess.getConfidence());
    }
    Map.Entry<String, Double> best = chances.firstEntry();
    double ofEnglish = chances.getOrDefault(English.CODE, 0.0);
    double ofExpected = expectsAnother ? chances.getOrDefault(expected, 0.0) : 0;
    long latin =
        text.codePoints()
            .filter(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.LATIN)
            .count();
    boolean otherScript = 2 * latin < text.codePoints().filter(Character::isLetter).count();
    if (otherScript || best.getValue() >= CONVINCING * Math.max(ofEnglish, ofExpected)) {
      return best.getKey();
    }
    return ofExpected > ofEnglish ? expected : English.CODE;
  }
}
