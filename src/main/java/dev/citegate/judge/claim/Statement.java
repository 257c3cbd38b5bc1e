package dev.citegate.judge.claim;

import dev.citegate.document.TextRange;
import dev.citegate.language.Term;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The text that is put to the model. */
public record Statement(String text, List<Term> terms) {
  private static final int LONGEST_LABEL = 60;

  private static final Set<String> BEFORE_A_NAME = Set.of("in", "at", "by", "from");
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

  /**
   * Whether some capitalised words may be no name, since they open the sentence, stand in a label
   * such as "Key Risk:", or open the sentence after one.
   */
  public boolean isCapitalByPlace(List<Term> run) {
    int start = run.getFirst().start();
    int colon = text.indexOf(": ");
    if (start == 0 || colon < 0 || colon > LONGEST_LABEL) {
      return start == 0;
    }
    int place = terms.indexOf(run.getFirst());
    if (start > colon) {
      boolean wordsFollow = place + 1 < terms.size() && !terms.get(place + 1).is(Term.Kind.SIGN);
      return start == colon + ": ".length() && run.size() == 1 && wordsFollow;
    }
    return termsIn(new TextRange(0, colon)).stream().noneMatch(term -> term.is(Term.Kind.WORD))
        && (place == 0 || !BEFORE_A_NAME.contains(terms.get(place - 1).word()));
  }
}
