package dev.citegate.judge.infer;

import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.retrieve.Focus;
import dev.citegate.judge.retrieve.Match;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import dev.citegate.judge.retrieve.Shortlist;
import dev.citegate.model.onnx.Models;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Puts one claim to the inference model, both whole and fact by fact, since the model passes a
 * sentence of which most is true. What is asked never depends on time or on other claims.
 */
public final class Examiner {
  /** Below these log odds, nothing that a closer look finds could make a verdict. */
  private static final double HOPELESS = -4.5;

  /** With less of the claim's words than this in the evidence, no fact of it is there either. */
  private static final double LEAST_COVERAGE = 0.3;

  /** The best sentences can settle a claim only if they have this share of its words. */
  private static final double PLAIN_COVERAGE = 0.5;

  /** More than these, taken out of their places, can seem to say what the page does not. */
  private static final int PLAIN_SENTENCES = 2;

  /** As a share of all the evidence. A longer core saves too little to risk reading both. */
  private static final double LONGEST_CORE = 0.75;

  private record Question(String statement, List<Sentence> premise) {}

  private final Models models;
  private final Deadline deadline;
  private final Map<Question, Reading> asked = new HashMap<>();

  public Examiner(Models models, Deadline deadline) {
    this.models = models;
    this.deadline = deadline;
  }

  public Examination examine(
      Claim claim, List<Claim.Fact> facts, Premise gathered, double relevance) {
    var evidence = new Comparison(claim.statement(), gathered);
    List<Comparison> focuses =
        facts.stream().map(fact -> focus(fact.statement(), gathered, facts.size())).toList();
    Reading whole = readWhole(claim, evidence, focuses);
    boolean hopeless = Math.max(whole.entailment(), whole.contradiction()) < HOPELESS;
    boolean worthAsking = !hopeless || (facts.size() > 1 && evidence.coverage() >= LEAST_COVERAGE);
    return new Examination(
        evidence,
        whole,
        worthAsking ? factByFact(focuses, whole) : List.of(),
        relevance,
        claim.isQuestion());
  }

  public Reading read(Statement statement, Premise premise) {
    return read(new Comparison(statement, premise));
  }

  public Reading read(Comparison words) {
    deadline.check();
    return asked.computeIfAbsent(
        new Question(words.statement().text(), words.premise().sentences()),
        question -> Reading.of(models.inference(), words));
  }

  /**
   * A pass costs as much as its text is long, so it reads no more than could change the verdict.
   */
  private Reading readWhole(Claim claim, Comparison evidence, List<Comparison> focuses) {
    List<Sentence> sentences =
        focuses.stream().flatMap(focus -> focus.premise().sentences().stream()).distinct().toList();
    var best = new Comparison(claim.statement(), new Premise(sentences));
    if (Vetoes.ruleOutAnyVerdict(evidence)) {
      return read(best);
    }
    // A question's answer often turns on a sentence that shares few of its words.
    boolean mayBePlain =
        !claim.isQuestion()
            && best.coverage() >= PLAIN_COVERAGE
            && focuses.stream()
                .allMatch(focus -> focus.premise().sentences().size() <= PLAIN_SENTENCES);
    if (mayBePlain) {
      Comparison core = CoreEvidence.of(evidence, best);
      if (core.text().length() <= LONGEST_CORE * evidence.text().length()
          && focuses.stream().allMatch(focus -> read(focus).isSure())
          && read(core).isSure()) {
        return read(core);
      }
    }
    return read(evidence);
  }

  private List<Reading> factByFact(List<Comparison> focuses, Reading whole) {
    var readings = new ArrayList<Reading>();
    boolean mayHold = whole.entailment() >= HOPELESS && focuses.size() > 1;
    for (Comparison focus : focuses) {
      Reading reading = read(focus);
      if (mayHold && reading.entailment() < 0) {
        // The fact may be put in other words, in a sentence that the focus left out.
        Reading wider = read(focus.statement(), whole.premise());
        mayHold = wider.entailment() >= 0;
        reading = mayHold || reading.contradiction() < 0 ? wider : reading;
      }
      readings.add(reading);
    }
    return readings;
  }

  /** The evidence is ranked for the whole claim, so one of several facts needs it ranked anew. */
  private Comparison focus(Statement fact, Premise evidence, int facts) {
    List<Sentence> ranked = evidence.sentences();
    if (facts > 1 && ranked.size() > 1) {
      List<Match> matches = ranked.stream().map(Match::none).toList();
      ranked =
          Shortlist.ranked(fact.text(), matches, models.reranker(), deadline).stream()
              .map(Shortlist.Candidate::sentence)
              .toList();
    }
    return new Comparison(fact, Focus.on(fact.terms(), ranked));
  }
}
