package dev.citegate.judge;

import dev.citegate.judge.evidence.Languages;
import dev.citegate.judge.english.Questions;
import dev.citegate.judge.english.Term;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a caller asks, read once and then put to each page. */
public final class Claim {
  /** Past this, a claim holds more facts than a few sentences of a page can settle. */
  private static final int MAX_JUDGED_LENGTH = 500;

  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");
  private static final Pattern INVISIBLE = Pattern.compile("[\\u00AD\\u200B\\u2060\\uFEFF]");
  private static final Pattern QUOTED = Pattern.compile("^[\"“]([^\"“”]+)[\"”]$");

  /** Why no page could settle a claim. */
  public enum Obstacle {
    OPEN_QUESTION,
    NOT_ENGLISH,
    TOO_LONG
  }

  private final String text;
  private final String statement;
  private final List<Term> terms;
  private final Paraphrase paraphrase;
  private final @Nullable Obstacle obstacle;

  private Claim(String text, String statement, @Nullable Obstacle obstacle) {
    this.text = text;
    this.statement = statement;
    this.terms = obstacle == null ? Term.read(statement) : List.of();
    this.paraphrase = new Paraphrase(terms);
    this.obstacle = obstacle;
  }

  public static Claim of(String asked) {
    String spaced = SPACES.matcher(INVISIBLE.matcher(asked).replaceAll("")).replaceAll(" ").strip();
    String text = QUOTED.matcher(spaced).replaceFirst("$1");
    String language = Languages.guess(text);
    if (language != null && !language.equals(Languages.ENGLISH)) {
      return new Claim(text, text, Obstacle.NOT_ENGLISH);
    }
    if (text.length() > MAX_JUDGED_LENGTH) {
      return new Claim(text, text, Obstacle.TOO_LONG);
    }
    String statement = Questions.toStatement(text);
    return statement == null
        ? new Claim(text, text, Obstacle.OPEN_QUESTION)
        : new Claim(text, statement, null);
  }

  /** Null if the claim can be given a verdict. */
  public @Nullable Obstacle obstacle() {
    return obstacle;
  }

  String text() {
    return text;
  }

  /** The claim itself, or for a yes/no question what "yes" would mean. */
  String statement() {
    return statement;
  }

  List<Term> terms() {
    return terms;
  }

  Paraphrase paraphrase() {
    return paraphrase;
  }
}
