package dev.citegate.judge.infer;

import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.language.english.Mentions;
import dev.citegate.language.english.Term;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of a statement's words, names and figures a premise has. */
public final class Comparison {
  private final Statement statement;
  private final Premise premise;
  private final String text;
  private final List<Term> inText;
  private final List<Term> stated;
  private final List<Term> body;
  private final List<Term> lacking;

  public Comparison(Statement statement, Premise premise) {
    this.statement = statement;
    this.premise = premise;
    this.text = premise.text();
    this.inText = Term.read(text);
    List<Term> terms = Stream.concat(inText.stream(), premise.takenForGranted().stream()).toList();
    this.stated = terms;
    this.body = premise.bodyTerms();
    this.lacking = statement.content().stream().filter(term -> !Mentions.has(terms, term)).toList();
  }

  public Statement statement() {
    return statement;
  }

  public Premise premise() {
    return premise;
  }

  /** The premise as the model reads it. */
  String text() {
    return text;
  }

  /** Each place in {@link #text} that has this word of the statement. */
  List<Term> placesOf(Term word) {
    return inText.stream().filter(term -> Mentions.sameWord(word, term)).toList();
  }

  /** What a quote of the premise would show. */
  List<Term> body() {
    return body;
  }

  /** The statement's content words that the premise lacks. */
  public List<Term> lacking() {
    return lacking;
  }

  /** The share of them that it has, from 0 to 1. */
  public double coverage() {
    return 1 - lacking.size() / Math.max(1.0, statement.content().size());
  }

  /** The share that its sentences have, without their titles and headings. */
  public double bodyCoverage() {
    return statement.content().stream().filter(term -> Mentions.has(body, term)).count()
        / Math.max(1.0, statement.content().size());
  }

  /** The share of the statement's neighbouring words that are neighbours in the premise too. */
  double sharedPairs() {
    List<String> claimed = pairs(statement.terms());
    Set<String> found = Set.copyOf(pairs(stated));
    return claimed.stream().filter(found::contains).count() / Math.max(1.0, claimed.size());
  }

  /** The names and figures that stand nowhere on the premise's pages, as the statement has them. */
  public List<String> missing() {
    Stream<List<Term>> figures =
        absent().stream().filter(term -> term.figure() != null).map(List::of);
    return Stream.concat(absentNames().stream(), figures)
        .sorted(Comparator.comparingInt(run -> run.getFirst().start()))
        .map(statement::written)
        .distinct()
        .toList();
  }

  public boolean lacksAFigureOrName() {
    return !lackingFigures().isEmpty() || !lackingNames().isEmpty();
  }

  /** Those that stand nowhere on the premise's pages either. */
  List<Term> absent() {
    return lacking.stream().filter(term -> !isOnAPage(term)).toList();
  }

  List<Term> lackingFigures() {
    return lacking.stream().filter(term -> term.is(Term.Kind.FIGURE)).toList();
  }

  List<List<Term>> lackingNames() {
    return statement.names().stream().filter(name -> !Mentions.hasName(stated, name)).toList();
  }

  List<List<Term>> absentNames() {
    return lackingNames().stream()
        .filter(name -> name.stream().anyMatch(word -> lacking.contains(word) && !isOnAPage(word)))
        .toList();
  }

  private static List<String> pairs(List<Term> terms) {
    List<String> keys =
        terms.stream().filter(term -> !term.is(Term.Kind.SIGN)).map(Term::key).toList();
    return IntStream.range(1, keys.size())
        .mapToObj(at -> keys.get(at - 1) + " " + keys.get(at))
        .toList();
  }

  private boolean isOnAPage(Term term) {
    String written = statement.written(List.of(term));
    return premise.pages().stream().anyMatch(page -> page.contains(written));
  }
}
