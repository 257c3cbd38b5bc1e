package dev.citegate.judge.figures;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Page;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.language.Mentions;
import dev.citegate.language.Term;
import dev.citegate.language.detect.Languages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Which of a statement's words, names and figures a premise has. */
public final class Comparison {
  private final Statement statement;
  private final Premise premise;
  private final List<Term> stated;
  private final List<Term> body;
  private final List<Working> workings;
  private final List<Term> lacking;

  public Comparison(Claim claim, Premise premise) {
    this.statement = claim.statement();
    this.premise = premise;
    this.body = premise.quotedTerms();
    this.stated = new ArrayList<>(premise.terms());
    var notes = new ArrayList<Working>();
    for (Page page : premise.pages()) {
      List<Term> imprint = Languages.ENGLISH.terms(page.imprint());
      statement.content().stream()
          .filter(
              term ->
                  !term.is(Term.Kind.WORD)
                      && !Mentions.has(stated, term)
                      && Mentions.has(imprint, term))
          .limit(1)
          .forEach(term -> notes.add(new Working(term, page.imprint(), List.of())));
      stated.addAll(imprint);
    }
    var arithmetic = new Arithmetic(claim, premise.sentences());
    var unmatched = new ArrayList<Term>();
    for (Term term : statement.content()) {
      boolean has = Mentions.has(stated, term);
      Working working =
          term.figure() == null ? null : has ? arithmetic.restated(term) : arithmetic.derived(term);
      if (working != null) {
        notes.add(working);
      } else if (!has) {
        unmatched.add(term);
      }
    }
    this.workings = List.copyOf(notes);
    this.lacking = List.copyOf(unmatched);
  }

  public Statement statement() {
    return statement;
  }

  public Premise premise() {
    return premise;
  }

  /** What follows from the premise by arithmetic, or from its pages' imprints. */
  public List<Working> workings() {
    return workings;
  }

  /** The statement's content words that the premise neither has nor yields. */
  public List<Term> lacking() {
    return lacking;
  }

  /** The share of them that a quote of the premise would show. */
  public double bodyCoverage() {
    return statement.content().stream().filter(term -> Mentions.has(body, term)).count()
        / Math.max(1.0, statement.content().size());
  }

  /** Whether the premise lacks the word, and so do its whole pages. */
  public boolean isAbsent(Term term) {
    String written = statement.written(List.of(term));
    return lacking.contains(term)
        && premise.pages().stream().noneMatch(page -> page.contains(written));
  }

  /** The names and figures that stand nowhere on the pages, in the statement's order. */
  public List<List<Term>> missing() {
    Stream<List<Term>> figures =
        lacking.stream().filter(term -> term.figure() != null && isAbsent(term)).map(List::of);
    Stream<List<Term>> names =
        lackingNames().stream().filter(name -> name.stream().anyMatch(this::isAbsent));
    return Stream.concat(names, figures)
        .sorted(Comparator.comparingInt(run -> run.getFirst().start()))
        .toList();
  }

  public List<List<Term>> lackingNames() {
    return Mentions.names(statement.terms()).stream()
        .filter(name -> !Mentions.hasName(stated, name))
        .toList();
  }

  /** Whether the premise has a figure that cannot be right together with this one. */
  public boolean hasRival(Term claimed) {
    return !Difference.rivals(claimed, body, statement).isEmpty();
  }
}
