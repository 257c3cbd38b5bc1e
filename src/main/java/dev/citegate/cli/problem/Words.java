package dev.citegate.cli.problem;

import static java.util.stream.Collectors.joining;

import dev.citegate.error.Warning;
import dev.citegate.report.AnswerReport.CheckedSentence;
import dev.citegate.report.AnswerReport.CheckedSource;
import dev.citegate.report.cited.LinkStatus;
import dev.citegate.report.verdict.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The words for a report's parts. They are the API's own, as the landing page's are. */
public final class Words {
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");

  private Words() {}

  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public static String label(Verdict verdict) {
    Enum<?> reason = verdict.reason();
    return of(reason == null ? verdict.status() : reason);
  }

  /** As in "dead link". An entry for a book, say, has none. */
  public static String label(CheckedSource source) {
    return source.url() == null
        ? "no link"
        : source.linkStatus() == LinkStatus.OK
            ? "read"
            : of(Objects.requireNonNull(source.linkStatus())) + " link";
  }

  public static String address(CheckedSource source) {
    return String.valueOf(source.url() == null ? source.title() : source.url());
  }

  public static String count(long count, String thing) {
    return count + " " + thing + (count == 1 ? "" : "s");
  }

  public static String onOneLine(String text) {
    return SPACES.matcher(text).replaceAll(" ").strip();
  }

  /** Its warnings, less the one that only says that it came from the cache. */
  public static String warnings(CheckedSource source) {
    return warnings(source, code -> !code.equals("SERVED_FROM_CACHE"));
  }

  static String warnings(CheckedSource source, Predicate<String> codes) {
    return source.warnings().stream()
        .filter(warning -> codes.test(warning.code()))
        .map(Warning::message)
        .collect(joining(" "));
  }

  /** One sentence, or none. */
  public static List<String> correction(CheckedSentence sentence) {
    String correction = sentence.verdict().correction();
    return correction == null
        ? List.of()
        : List.of("The source would support: “" + correction + "”");
  }

  /** What was assumed of a sentence, or let pass in it, whatever its verdict. */
  public static List<String> notes(CheckedSentence sentence) {
    var notes = new ArrayList<>(correction(sentence));
    if (sentence.pronounMeans() != null) {
      notes.add("Its pronoun was taken to mean “" + sentence.pronounMeans() + "”.");
    }
    List<String> omissions = sentence.quoteCheck().quoteOmissions();
    if (omissions != null) {
      notes.add("The quote leaves out “" + String.join("” and “", omissions) + "”.");
    }
    return notes;
  }

  static String misquote(CheckedSentence sentence) {
    var nearest = sentence.quoteCheck().nearestPassage();
    return nearest == null
        ? "The source does not have the quote “" + sentence.quote() + "”."
        : "The quote “" + sentence.quote() + "” reads there: “" + nearest.excerpt() + "”";
  }
}
