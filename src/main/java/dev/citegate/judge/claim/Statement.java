package dev.citegate.judge.claim;

import dev.citegate.document.TextRange;
import dev.citegate.language.Term;
import java.util.List;
import java.util.regex.Pattern;

/** The text that is put to the model. */
public record Statement(String text, List<Term> terms) {
  private static final int LONGEST_LABEL = 60;

  private static final Pattern WORD = Pattern.compile("[^ ]+");

  public List<Term> content() {
    return terms.stream().filter(Term::isContent).toList();
  }

  /** What stands between spaces. The model doubts these one by one. */
  public List<TextRange> words() {
    return WORD.matcher(text)
        .results()
        .map(word -> new TextRange(word.start(), word.end()))
        .toList();
  }

  public List<Term> termsIn(TextRange range) {
    return terms.stream()
        .filter(term -> term.start() < range.end() && term.end() > range.start())
        .toList();
  }

  public String written(TextRange range) {
    return text.substring(range.start(), range.end());
  }

  public String written(List<Term> run) {
    return text.substring(run.getFirst().start(), run.getLast().end());
  }

  /** Whether a word may owe its capital to its place: at the start, or in or after "Key Risk:". */
  public boolean isCapitalByPlace(Term word) {
    int colon = text.indexOf(": ");
    if (word.start() == 0 || colon < 0 || colon > LONGEST_LABEL) {
      return word.start() == 0;
    }
    return word.start() == colon + ": ".length()
        || (word.start() < colon
            && termsIn(new TextRange(0, colon)).stream()
                .noneMatch(term -> term.is(Term.Kind.WORD)));
  }
}
