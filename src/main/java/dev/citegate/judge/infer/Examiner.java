package dev.citegate.judge.infer;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.evidence.Focus;
import dev.citegate.judge.evidence.Match;
import dev.citegate.judge.evidence.Premise;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.evidence.Shortlist;
import dev.citegate.judge.onnx.Models;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts one claim to the inference model: all of it, and then fact by fact, since the model passes a
 * sentence of which most is true. What is asked never depends on time or on other claims.
 */
public final class Examiner {
  /** Below these log odds, nothing that a closer look finds could make a verdict. */
  private static final double HOPELESS = -4.5;

  /** With less of the claim's words than this in the evidence, no fact of it is there either. */
  private static final double LEAST_COVERAGE = 0.3;

  private record Question(String statement, List<Sentence> premise) {}

  private final Models models;
  private final Deadline deadline;
  private final Map<Question, Reading> asked = new HashMap<>();

  public Examiner(Models models, Deadline deadline) {
    this.models = models;
    this.deadline = deadline;
  }

  public Examination examine(
      Claim claim, List<Claim.Fact> facts, Premise evidence, double relevance) {
    Reading whole = read(claim.statement(), evidence);
    boolean hopeless = Math.max(whole.entailment(), whole.contradiction()) < HOPELESS;
    var readings = new ArrayList<Reading>();
    if (!hopeless || (facts.size() > 1 && whole.comparison().coverage() >= LEAST_COVERAGE)) {
      boolean mayHold = whole.entailment() >= HOPELESS && facts.size() > 1;
      for (Claim.Fact fact : facts) {
        Statement statement = fact.statement();
        List<Sentence> ranked =
            facts.size() == 1 ? evidence.sentences() : ranked(statement, evidence);
        Reading reading = read(statement, Focus.on(statement.terms(), ranked));
        if (mayHold && reading.entailment() < 0) {
          // The fact may be put in other words, in a sentence that the focus left out.
          Reading wider = read(statement, evidence);
          mayHold = wider.entailment() >= 0;
          reading = mayHold || reading.contradiction() < 0 ? wider : reading;
        }
        readings.add(reading);
      }
    }
    return new Examination(whole, readings, relevance, claim.isQuestion());
  }

  public Reading read(Statement statement, Premise premise) {
    deadline.check();
    return asked.computeIfAbsent(
        new Question(statement.text(), premise.sentences()),
        question -> Reading.of(models.inference(), statement, premise));
  }

  private List<Sentence> ranked(Statement fact, Premise evidence) {
    List<Match> matches = evidence.sentences().stream().map(Match::none).toList();
    return matches.size() == 1
        ? evidence.sentences()
        : Shortlist.ranked(fact.text(), matches, models.reranker(), deadline).stream()
            .map(Shortlist.Candidate::sentence)
            .toList();
  }
}
