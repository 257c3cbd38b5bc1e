package dev.citegate.judge.claim;

import dev.citegate.language.english.Languages;
import dev.citegate.language.english.Questions;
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
    NOT_ENGLISH,
    TOO_LONG
  }

  /**
   * One thing that the claim says: its words as sent and cleaned, and a sentence that says only
   * that.
   */
  public record Fact(Span span, String clause, Statement statement) {}

  private final Wording wording;
  private final @Nullable String antecedent;
  private final Statement statement;
  private final @Nullable Obstacle obstacle;

  private Claim(Wording wording, @Nullable String antecedent) {
    String text = wording.text();
    String language = Languages.guess(text);
    String stated = null;
    if (language != null && !language.equals(Languages.ENGLISH)) {
      obstacle = Obstacle.NOT_ENGLISH;
    } else if (text.length() > MAX_JUDGED_LENGTH) {
      obstacle = Obstacle.TOO_LONG;
    } else {
      stated = Questions.toStatement(text);
      obstacle = stated == null ? Obstacle.OPEN_QUESTION : null;
    }
    this.wording = wording;
    this.antecedent = antecedent;
    this.statement = stated == null ? new Statement(text, List.of()) : resolved(stated, antecedent);
  }

  public static Claim of(String asked) {
    return new Claim(Wording.of(asked), null);
  }

  /** A sentence of a longer text, whose "it" or "she" may stand for something {@code before} it. */
  public static Claim following(List<String> before, String asked) {
    Wording wording = Wording.of(asked);
    List<String> earlier = before.stream().map(text -> Wording.of(text).text()).toList();
    return new Claim(wording, Pronouns.antecedent(wording.text(), earlier));
  }

  /** Without "according to X", if the page is X's own. */
  public Claim withoutAttribution(Predicate<String> isPublisher) {
    Wording rest = obstacle == null ? Attribution.removed(wording, isPublisher) : null;
    return rest == null ? this : new Claim(rest, antecedent);
  }

  /** Equal only for claims that get the same finding from the same pages. */
  public String key() {
    return wording.asSent(0, wording.text().length()) + "\n" + wording.text() + "\n" + antecedent;
  }

  /** Null if the claim can be given a verdict. */
  public @Nullable Obstacle obstacle() {
    return obstacle;
  }

  /** The words to search a page for. */
  public String query() {
    return isQuestion() ? wording.text() : statement.text();
  }

  /** The claim itself, or for a yes/no question what "yes" would mean. */
  public Statement statement() {
    return statement;
  }

  /** What its opening pronoun was taken to mean, if anything. */
  public @Nullable String antecedent() {
    return antecedent;
  }

  /** The claim with its pronoun left as it is, where {@link #statement} had to guess at it. */
  public @Nullable Statement unresolved() {
    return antecedent == null ? null : Statement.of(wording.text());
  }

  public boolean isQuestion() {
    return wording.text().endsWith("?");
  }

  public Fact whole() {
    return new Fact(wording.asSent(0, wording.text().length()), wording.text(), statement);
  }

  /** At least one, in the claim's order. */
  public List<Fact> facts() {
    boolean reworded = !resolved(wording.text(), antecedent).text().equals(statement.text());
    List<Clauses.Clause> clauses = reworded ? List.of() : Clauses.of(wording.text());
    return clauses.size() < 2
        ? List.of(whole())
        : clauses.stream()
            .map(
                clause ->
                    new Fact(
                        wording.asSent(clause.start(), clause.end()),
                        wording.text().substring(clause.start(), clause.end()),
                        resolved(clause.sentence(), antecedent)))
            .toList();
  }

  private static Statement resolved(String text, @Nullable String antecedent) {
    return Statement.of(antecedent == null ? text : Pronouns.replace(text, antecedent));
  }
}
