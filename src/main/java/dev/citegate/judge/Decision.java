package dev.citegate.judge;

import dev.citegate.judge.Finding.Part;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Ruling.Ground;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.infer.Comparison;
import dev.citegate.judge.infer.Examination;
import dev.citegate.judge.infer.Examiner;
import dev.citegate.judge.infer.Reading;
import dev.citegate.judge.infer.Signal;
import dev.citegate.judge.infer.Vetoes;
import dev.citegate.judge.infer.Vetoes.Veto;
import dev.citegate.judge.retrieve.Premise;
import dev.citegate.judge.retrieve.Sentence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** From the model's readings of one claim to its stance, and the sentences that carry it. */
final class Decision {
  /** The calibrated chances that a verdict needs. docs/quality.md has what others would give. */
  private static final double SUPPORT = 0.77;

  private static final double CONTRADICTION = 0.45;

  /** The log odds that each side needs to make the pages disagree with themselves. */
  private static final double CERTAIN = 4.5;

  /** The share of the claim's words that a sentence needs to take a side by itself. */
  private static final double CLOSE_COVERAGE = 0.65;

  private static final int MAX_SIDES = 3;

  /**
   * With less of the claim's words than this, evidence that settles nothing is beside the point.
   */
  private static final double BEARING_COVERAGE = 0.5;

  /** The log odds, either way, below which the model sees no bearing. */
  private static final double NO_BEARING = -2;

  private final Claim claim;
  private final List<Claim.Fact> facts;
  private final Examiner examiner;
  private final Calibration calibration;
  private final Examination examination;
  private final Map<Signal, Double> signals;
  private final Comparison evidence;
  private final Reading whole;

  Decision(
      Claim claim, Premise gathered, double relevance, Examiner examiner, Calibration calibration) {
    this.claim = claim;
    this.facts = claim.facts();
    this.examiner = examiner;
    this.calibration = calibration;
    this.examination = examiner.examine(claim, facts, gathered, relevance);
    this.signals = Signal.of(examination);
    this.evidence = examination.evidence();
    this.whole = examination.whole();
  }

  Ruling ruling(List<Sentence> ranked) {
    double support = calibration.support().chance(signals);
    Optional<Veto> supportVeto = Vetoes.onSupport(evidence);
    List<Ground> grounds = dispute();
    Reading contradicted = examination.contradicted();
    Veto veto = null;
    if (grounds.isEmpty() && support >= SUPPORT && examination.isEntailed()) {
      veto = supportVeto.orElse(null);
      grounds = veto == null ? List.of(supportingGround()) : grounds;
    } else if (grounds.isEmpty()
        && contradicted != null
        && chanceOfContradiction(contradicted) >= CONTRADICTION) {
      veto = vetoOnContradiction();
      grounds =
          veto == null
              ? List.of(new Ground(Stance.CONTRADICTS, contradicted.premise().sentences()))
              : grounds;
    }
    Stance stance = grounds.stream().map(Ground::stance).reduce(Stance.NEUTRAL, Stance::and);
    List<Part> parts = parts(stance);
    boolean doubted =
        supportVeto.isPresent() || !examination.isEntailed() || stance == Stance.MIXED;
    return new Ruling(
        ranked,
        stance,
        grounds,
        parts,
        reason(parts),
        veto,
        doubted ? Math.min(Finding.MOST_SUPPORT_IN_DOUBT, support) : support,
        examination);
  }

  /** A wrong figure or name among right facts is weighed alone, since those would drown it. */
  private double chanceOfContradiction(Reading contradicted) {
    double asWhole = calibration.contradiction().chance(signals);
    boolean othersHold =
        examination.facts().stream()
            .allMatch(fact -> fact.equals(contradicted) || fact.entailment() > 0);
    return othersHold
            && examination.facts().size() > 1
            && contradicted.comparison().lacksAFigureOrName()
        ? Math.max(
            asWhole, calibration.contradiction().chance(Signal.of(examination.only(contradicted))))
        : asWhole;
  }

  /** Where "it" was a guess, the claim must be contradicted whatever "it" means. */
  private @Nullable Veto vetoOnContradiction() {
    Statement unresolved = claim.unresolved();
    if (unresolved != null && examiner.read(unresolved, whole.premise()).contradiction() < 0) {
      return Veto.ANOTHER_SUBJECT;
    }
    return Vetoes.onContradiction(evidence).orElse(null);
  }

  /** Two sentences that each closely match the claim, and are surely on opposite sides. */
  private List<Ground> dispute() {
    List<Comparison> close =
        evidence.premise().sentences().stream()
            .map(sentence -> new Comparison(claim.statement(), new Premise(List.of(sentence))))
            .filter(Decision::isClose)
            .limit(MAX_SIDES)
            .toList();
    if (close.size() < 2 || close.stream().allMatch(each -> Vetoes.onSupport(each).isPresent())) {
      return List.of();
    }
    Ground pro = null;
    Ground contra = null;
    for (Comparison each : close) {
      Reading reading = examiner.read(each);
      if (pro == null && reading.entailment() >= CERTAIN && Vetoes.onSupport(each).isEmpty()) {
        pro = new Ground(Stance.SUPPORTS, each.premise().sentences());
      } else if (reading.contradiction() >= CERTAIN && Vetoes.onContradiction(each).isEmpty()) {
        contra = new Ground(Stance.CONTRADICTS, each.premise().sentences());
      }
    }
    return pro == null || contra == null ? List.of() : List.of(pro, contra);
  }

  private static boolean isClose(Comparison words) {
    return words.bodyCoverage() >= CLOSE_COVERAGE;
  }

  /** The sentences that settled each fact, or all the evidence where it took more than those. */
  private Ground supportingGround() {
    boolean eachSettled =
        !examination.facts().isEmpty()
            && examination.facts().stream().allMatch(fact -> fact.entailment() > 0);
    List<Reading> readings = eachSettled ? examination.facts() : List.of(whole);
    return new Ground(
        Stance.SUPPORTS,
        readings.stream()
            .sorted(Comparator.comparingInt(reading -> reading.premise().sentences().size()))
            .flatMap(reading -> reading.premise().sentences().stream())
            .distinct()
            .toList());
  }

  private List<Part> parts(Stance stance) {
    var parts = new ArrayList<Part>();
    for (int at = 0; at < facts.size(); at++) {
      boolean asWhole =
          facts.size() == 1 || stance == Stance.SUPPORTS || examination.facts().isEmpty();
      parts.add(
          Ruling.part(
              facts.get(at), asWhole ? stance : stanceOf(examination.facts().get(at), stance)));
    }
    return parts;
  }

  /** A fact is contradicted only as the reason that the whole claim is. */
  private Stance stanceOf(Reading fact, Stance ofClaim) {
    if (ofClaim == Stance.CONTRADICTS && fact.equals(examination.contradicted())) {
      return Stance.CONTRADICTS;
    }
    boolean holds =
        fact.entailment() > 0
            && calibration.support().chance(Signal.of(examination.only(fact))) >= SUPPORT
            && Vetoes.onSupport(fact.comparison()).isEmpty();
    return holds ? Stance.SUPPORTS : Stance.NEUTRAL;
  }

  private Reason reason(List<Part> parts) {
    long supported = parts.stream().filter(part -> part.stance() == Stance.SUPPORTS).count();
    if (supported > 0) {
      return supported < parts.size() ? Reason.PARTLY_SUPPORTED : Reason.UNCERTAIN;
    }
    boolean noBearing = Math.max(whole.entailment(), whole.contradiction()) < NO_BEARING;
    double coverage = evidence.coverage();
    return coverage < (noBearing ? BEARING_COVERAGE : BEARING_COVERAGE / 2)
        ? Reason.NOT_FOUND
        : Reason.UNCERTAIN;
  }
}
