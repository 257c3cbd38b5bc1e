package dev.citegate.judge.claim;

import dev.citegate.judge.english.Mentions;
import dev.citegate.judge.english.Term;
import dev.citegate.judge.english.Token;
import java.util.List;

/** A sentence that can be put to the model: a whole claim, or one of its facts. */
public record Statement(String text, List<Term> terms) {
  static Statement of(String text) {
    return new Statement(text, Term.read(text));
  }

  public List<Term> content() {
    return terms.stream().filter(Term::isContent).toList();
  }

  /** Without a first word that owes its capital to its place. */
  public List<List<Term>> names() {
    List<List<Term>> names = Mentions.names(terms);
    if (names.isEmpty() || names.getFirst().getFirst().start() > 0) {
      return names;
    }
    List<Term> first = names.getFirst();
    String opening = written(first.subList(0, 1));
    boolean byShape =
        first.size() > 1 || opening.chars().skip(1).anyMatch(c -> !Character.isLowerCase(c));
    return byShape || Token.tag(text).getFirst().is("PROPN")
        ? names
        : names.subList(1, names.size());
  }

  public String written(List<Term> run) {
    return text.substring(run.getFirst().start(), run.getLast().end());
  }
}
