package dev.citegate.judge.claim;

import dev.citegate.document.TextRange;
import dev.citegate.language.Term;
import java.util.List;
import java.util.regex.Pattern;

/** The text that is put to the model. */
public record Statement(String text, List<Term> terms) {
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
}
