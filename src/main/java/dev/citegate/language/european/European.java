package dev.citegate.language.european;

import com.ibm.icu.text.RuleBasedNumberFormat;
import dev.citegate.document.TextRange;
import dev.citegate.language.Cue;
import dev.citegate.language.Language;
import dev.citegate.language.Term;
import dev.citegate.language.english.English;
import dev.citegate.language.english.Lexicon;
import dev.citegate.language.english.TermReader;
import dev.citegate.language.english.Word;
import dev.citegate.text.Accents;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.SnowballStemmer;
import org.tartarus.snowball.ext.FrenchStemmer;
import org.tartarus.snowball.ext.GermanStemmer;
import org.tartarus.snowball.ext.PortugueseStemmer;
import org.tartarus.snowball.ext.SpanishStemmer;

/**
 * A language that writes "1.200,5" for 1,200.5. The words that make up its figures are put into
 * English, so that one reader serves all and figures compare across languages.
 */
public final class European implements Language {
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "(?<=\\d)(?:,(?=\\d)|(?<![\\d.]\\d{3})\\.(?=\\d{3}(?!\\d))|(?<=\\.\\d{3})\\.(?=\\d{3}(?!\\d)))");
  private static final int LARGEST_SPELT = 20;
  private static final Language ENGLISH = new English();

  private final String code;
  private final Supplier<SnowballStemmer> stemmer;
  private final Map<String, String> inEnglish;
  private final Set<String> questionWords;

  private European(
      String code, Supplier<SnowballStemmer> stemmer, String glossary, String questionWords) {
    this.code = code;
    this.stemmer = stemmer;
    this.questionWords = Lexicon.words(questionWords);
    this.inEnglish = new HashMap<>(Lexicon.pairs(glossary));
    Locale locale = Locale.of(code);
    for (Month month : Month.values()) {
      inEnglish.put(
          plain(month.getDisplayName(TextStyle.FULL_STANDALONE, locale)), plain(month.name()));
    }
    var own = new RuleBasedNumberFormat(locale, RuleBasedNumberFormat.SPELLOUT);
    var english = new RuleBasedNumberFormat(Locale.ENGLISH, RuleBasedNumberFormat.SPELLOUT);
    // "One" is the article too.
    for (int number = 2; number <= LARGEST_SPELT; number++) {
      inEnglish.put(plain(own.format(number)), english.format(number));
    }
  }

  /** Null for any other language. */
  public static @Nullable Language named(String code) {
    return switch (code) {
      case "de" ->
          new European(
              code,
              GermanStemmer::new,
              """
          tausend:thousand millionen:million mio:million milliarde:billion milliarden:billion mrd:billion
          billion:trillion billionen:trillion prozent:percent prozentpunkte:pp prozentpunkten:pp uber:over
          rund:about etwa:about knapp:about fast:about mehr:more weniger:less als:than bis:to zwischen:between
          und:and nicht:not kein:no keine:no jahre:years jahren:years tage:days tagen:days stunden:hours""",
              "wer wen wem was wann wo warum wieso wie welche welcher welches");
      case "es" ->
          new European(
              code,
              SpanishStemmer::new,
              """
          mil:thousand millon:million millones:million billon:trillion billones:trillion de:of del:of mas:more
          menos:less unos:about unas:about casi:about cerca:about entre:between y:and a:to dolares:dollars
          anos:years dias:days horas:hours""",
              "quien quienes que cuando donde como cual cuales cuanto cuanta cuantos cuantas");
      case "fr" ->
          new European(
              code,
              FrenchStemmer::new,
              """
          mille:thousand millions:million milliard:billion milliards:billion de:of plus:more moins:less
          environ:about pres:about entre:between et:and a:to pas:not ans:years jours:days heures:hours""",
              "qui que quoi quand ou pourquoi comment combien quel quelle quels quelles");
      case "pt" ->
          new European(
              code,
              PortugueseStemmer::new,
              """
          mil:thousand milhao:million milhoes:million bilhao:billion bilhoes:billion de:of mais:more menos:less
          cerca:about quase:about entre:between e:and a:to nao:not no:in dolares:dollars anos:years dias:days
          horas:hours""",
              "quem que quando onde como qual quais quanto quanta quantos quantas");
      default -> null;
    };
  }

  @Override
  public String code() {
    return code;
  }

  @Override
  public List<Term> terms(String text) {
    var words = new ArrayList<Word>();
    for (Word word :
        Word.split(
            SEPARATOR.matcher(text).replaceAll(sign -> sign.group().equals(",") ? "." : ","))) {
      String english = inEnglish.getOrDefault(word.lower(), word.lower());
      String before = words.isEmpty() ? "" : words.getLast().lower();
      if (words.size() > 1
          && before.equals(".")
          && isMonth(english)
          && words.get(words.size() - 2).lower().matches("\\d\\d?")) {
        // The point in "3. Mai" makes an ordinal.
        words.removeLast();
      }
      if (!english.equals("of")) {
        words.add(translated(word, english));
      } else if (before.equals("more") || before.equals("less")) {
        words.add(translated(word, "than"));
      }
      // Any other "de" is dropped, as in "3 de mayo de 1950" and "2 millions de dollars".
    }
    return TermReader.read(words, stemmer.get());
  }

  @Override
  public @Nullable TextRange judgeable(String asked) {
    boolean open =
        asked.endsWith("?")
            && Word.split(asked).stream()
                .limit(2)
                .map(Word::lower)
                .anyMatch(questionWords::contains);
    return open || !asked.contains(" ") ? null : new TextRange(0, asked.length());
  }

  /** Orders to a model are mostly written in English, whatever the page's language. */
  @Override
  public boolean shows(Cue cue, String text) {
    return cue == Cue.ARITHMETIC || ENGLISH.shows(cue, text);
  }

  /** A month needs its capital, and in German a capital is no sign of a name. */
  private Word translated(Word word, String english) {
    boolean name =
        word.capital()
            && (!code.equals("de")
                || word.written().chars().skip(1).anyMatch(c -> !Character.isLowerCase(c)));
    return new Word(
        english,
        english.equals(word.lower()) ? word.written() : english,
        isMonth(english) || name,
        word.start(),
        word.end());
  }

  private static boolean isMonth(String english) {
    return Stream.of(Month.values()).anyMatch(month -> month.name().equalsIgnoreCase(english));
  }

  private static String plain(String word) {
    return Accents.removedFrom(word).toLowerCase(Locale.ROOT);
  }
}
