package dev.citegate.judge.claim;

import dev.citegate.document.TextRange;
import dev.citegate.language.Language;
import dev.citegate.language.detect.Languages;
import dev.citegate.text.Span;
import dev.citegate.text.Wording;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a caller asks, read once and then put to each page. */
public final class Claim {
  /** Past this, a claim holds more facts than a few sentences of a page can settle. */
  public static final int MAX_JUDGED_LENGTH = 500;

  /** Why no page could settle a claim. */
  public enum Obstacle {
    OPEN_QUESTION,
    LANGUAGE,
    TOO_LONG
  }

  private final Wording wording;
  private final List<String> before;
  private final Language language;
  private final Language.@Nullable Pronoun pronoun;
  private final Statement statement;
  private final @Nullable Obstacle obstacle;

  private Claim(Wording asked, List<String> before, String languageCode) {
    Language known = Languages.judged(languageCode);
    boolean tooLong = asked.text().length() > MAX_JUDGED_LENGTH;
    TextRange judged = known == null || tooLong ? null : known.judgeable(asked.text());
    this.before = before;
    this.language = known == null ? Languages.ENGLISH : known;
    this.obstacle =
        known == null
            ? Obstacle.LANGUAGE
            : tooLong ? Obstacle.TOO_LONG : judged == null ? Obstacle.OPEN_QUESTION : null;
    this.wording = judged == null ? asked : asked.slice(judged.start(), judged.end());
    String text = wording.text();
    this.pronoun = judged == null ? null : language.pronoun(text, before);
    if (pronoun != null) {
      text =
          text.substring(0, pronoun.place().start())
              + pronoun.replacement()
              + text.substring(pronoun.place().end());
    }
    this.statement = new Statement(text, judged == null ? List.of() : language.terms(text));
  }

  public static Claim of(String asked) {
    return following(List.of(), asked);
  }

  /** A sentence of a longer text, whose "it" or "she" may stand for something {@code before} it. */
  public static Claim following(List<String> before, String asked) {
    Wording wording = Wording.of(asked);
    List<String> earlier = before.stream().map(text -> Wording.of(text).text()).toList();
    return new Claim(wording, earlier, Languages.of(wording.text(), ""));
  }

  /** A few words do not tell their language, and are likely in that of the page that they cite. */
  public Claim besidePagesIn(String languageCode) {
    return languageCode.equals(Languages.ENGLISH.code()) || languageCode.equals(language.code())
        ? this
        : new Claim(wording, before, Languages.of(wording.text(), languageCode));
  }

  /**
   * What X says in "According to X", which X's own page never says of itself. Null for any other
   * page.
   */
  public @Nullable Claim saidBy(Predicate<String> isPublisher) {
    return obstacle != null
        ? null
        : language.attributions(wording.text()).stream()
            .filter(each -> each.isThePage() || isPublisher.test(each.who()))
            .findFirst()
            .map(
                each ->
                    new Claim(
                        wording.slice(each.said().start(), each.said().end()),
                        before,
                        language.code()))
            .orElse(null);
  }

  /** Equal only for claims that get the same finding from the same pages. */
  public String key() {
    return wording.asSent(0, wording.text().length()) + "\n" + wording.text() + "\n" + antecedent();
  }

  /** Null if the claim can be given a verdict. */
  public @Nullable Obstacle obstacle() {
    return obstacle;
  }

  public Language language() {
    return language;
  }

  public Statement statement() {
    return statement;
  }

  /** What its opening pronoun was taken to mean, if anything. */
  public @Nullable String antecedent() {
    return pronoun == null ? null : pronoun.antecedent();
  }

  /** Whether this stretch of the statement holds words that were only guessed at. */
  public boolean isGuessed(TextRange range) {
    return pronoun != null
        && range.end() > pronoun.place().start()
        && range.start() < pronoun.place().start() + pronoun.replacement().length();
  }

  /** What a stretch of the statement was in the claim as sent. */
  public Span asSent(TextRange range) {
    if (pronoun == null) {
      return wording.asSent(range.start(), range.end());
    }
    TextRange place = pronoun.place();
    int after = place.start() + pronoun.replacement().length();
    int shift = place.end() - after;
    return wording.asSent(
        range.start() >= after ? range.start() + shift : Math.min(range.start(), place.start()),
        range.end() <= place.start() ? range.end() : Math.max(range.end() + shift, place.end()));
  }
}
