package dev.citegate.judge;

import dev.citegate.judge.Finding.Part;
import dev.citegate.judge.Finding.Reason;
import dev.citegate.judge.Ruling.Ground;
import dev.citegate.judge.claim.Claim;
import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.evidence.Premise;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.infer.Calibration;
import dev.citegate.judge.infer.Comparison;
import dev.citegate.judge.infer.Examination;
import dev.citegate.judge.infer.Examiner;
import dev.citegate.judge.infer.Reading;
import dev.citegate.judge.infer.Signal;
import dev.citegate.judge.infer.Vetoes;
import dev.citegate.judge.infer.Vetoes.Veto;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** From the model's readings of one claim to its stance, and the sentences that carry it. */
final class Decision {
  /** The calibrated chances that a verdict needs. docs/quality.md has what others would give. */
  private static final double SUPPORT = 0.75;

  private static final double CONTRADICTION = 0.55;

  /** The log odds that each side needs to make the pages disagree with themselves. */
  private static final double CERTAIN = 4.5;

  /** The share of the claim's words that a sentence needs to take a side by itself. */
  private static final double CLOSE_COVERAGE = 0.65;

  private static final int MAX_SIDES = 3;

  /**
   * With less of the claim's words than this, evidence that settles nothing is beside the point.
   */
  private static final double BEARING_COVERAGE = 0.6;

  /** The log odds, either way, below which the model sees no bearing. */
  private static final double NO_BEARING = -2;

  private final Claim claim;
  private final List<Claim.Fact> facts;
  private final Examiner examiner;
  private final Calibration calibration;
  private final Examination examination;
  private final Reading whole;

  Decision(
      Claim claim, Premise evidence, double relevance, Examiner examiner, Calibration calibration) {
    this.claim = claim;
    this.facts = claim.facts();
    this.examiner = examiner;
    this.calibration = calibration;
    this.examination = examiner.examine(claim, facts, evidence, relevance);
    this.whole = examination.whole();
  }

  Ruling ruling(List<Sentence> ranked) {
    List<Double> signals = Signal.of(examination);
    double support = calibration.support().chance(signals);
    Optional<Veto> supportVeto = Vetoes.onSupport(whole.comparison());
    List<Ground> grounds = dispute();
    Veto veto = null;
    if (grounds.isEmpty() && support >= SUPPORT && whole.entailment() > 0) {
      veto = supportVeto.orElse(null);
      grounds = veto == null ? List.of(supportingGround()) : grounds;
    } else if (grounds.isEmpty() && calibration.contradiction().chance(signals) >= CONTRADICTION) {
      veto = vetoOnContradiction();
      grounds = veto == null ? List.of(contradictingGround()) : grounds;
    }
    Stance stance = grounds.stream().map(Ground::stance).reduce(Stance.NEUTRAL, Stance::and);
    List<Part> parts = parts(stance);
    boolean doubted = supportVeto.isPresent() || stance == Stance.MIXED;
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

  /** Where "it" was a guess, the claim must be contradicted whatever "it" means. */
  private @Nullable Veto vetoOnContradiction() {
    Statement unresolved = claim.unresolved();
    if (unresolved != null && examiner.read(unresolved, whole.premise()).contradiction() < 0) {
      return Veto.ANOTHER_SUBJECT;
    }
    return Vetoes.onContradiction(whole.comparison()).orElse(null);
  }

  /** Two sentences that each closely match the claim, and are surely on opposite sides. */
  private List<Ground> dispute() {
    List<Comparison> close =
        whole.premise().sentences().stream()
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
      Reading reading = examiner.read(claim.statement(), each.premise());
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

  private Ground contradictingGround() {
    return new Ground(Stance.CONTRADICTS, mostContradicted().premise().sentences());
  }

  private Reading mostContradicted() {
    return examination.facts().stream()
        .filter(fact -> fact.contradiction() > 0)
        .max(Comparator.comparingDouble(Reading::contradiction))
        .orElse(whole);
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
    if (ofClaim == Stance.CONTRADICTS && fact.equals(mostContradicted())) {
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
    double coverage = whole.comparison().coverage();
    return coverage < (noBearing ? BEARING_COVERAGE : BEARING_COVERAGE / 2)
        ? Reason.NOT_FOUND
        : Reason.UNCERTAIN;
  }
}
