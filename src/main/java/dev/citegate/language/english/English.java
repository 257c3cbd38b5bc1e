package dev.citegate.language.english;

import dev.citegate.document.TextRange;
import dev.citegate.language.Cue;
import dev.citegate.language.Language;
import dev.citegate.language.Term;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tartarus.snowball.ext.EnglishStemmer;

/** The language that the models know best. */
public final class English implements Language {
  public static final String CODE = "en";

  private static final List<Pattern> ATTRIBUTIONS =
      List.of(
          Pattern.compile("(?i:according to|per|as reported by) (?<who>[^,]{2,80}), (?<what>.+)"),
          Pattern.compile("(?<what>.+?),? (?:according to|as reported by) (?<who>[^,]{2,80}?)\\.?"),
          Pattern.compile(
              "(?<who>[^,]{2,60}?) (?:says?|said|(?:state|note|argue)[sd]?|(?:report|explain)(?:s|ed)?"
                  + "|writes?|wrote) that (?<what>.+)"));
  private static final Pattern THE_PAGE =
      Pattern.compile(
          "(?i)(?:the|this|its) (?:official )?"
              + "(?:article|page|paper|post|source|site|website|authors?|docs|documentation)");
  private static final Pattern AROUND_A_PUBLISHER =
      Pattern.compile(
          "(?:'s)?(?: own| official)?(?: (?:article|page|post|report|site|website|docs|documentation))?$|^(?:[Aa]n?|[Tt]he) (?:[a-z]+ (?:in|on|by|from) )?");

  @Override
  public String code() {
    return CODE;
  }

  @Override
  public List<Term> terms(String text) {
    return TermReader.read(Word.split(text), new EnglishStemmer());
  }

  @Override
  public @Nullable TextRange judgeable(String asked) {
    return Questions.judgeable(asked);
  }

  @Override
  public boolean shows(Cue cue, String text) {
    return Cues.shows(cue, text);
  }

  @Override
  public List<Attribution> attributions(String sentence) {
    return ATTRIBUTIONS.stream()
        .map(form -> form.matcher(sentence))
        .filter(Matcher::matches)
        .map(
            parts ->
                new Attribution(
                    AROUND_A_PUBLISHER.matcher(parts.group("who")).replaceAll(""),
                    THE_PAGE.matcher(parts.group("who")).matches(),
                    new TextRange(parts.start("what"), parts.end("what"))))
        .toList();
  }

  @Override
  public @Nullable Pronoun pronoun(String sentence, List<String> before) {
    return Pronouns.opening(sentence, before);
  }
}
