package dev.citegate.judge;

import dev.citegate.judge.Reasoner.Ground;
import dev.citegate.judge.onnx.PairClassifier;
import dev.citegate.judge.evidence.Sentence;
import dev.citegate.judge.english.Term;
import dev.citegate.work.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Puts one claim to the inference model. The best sentences are read together first, since a
 * sentence out of context misleads, and then alone, to learn which of them carries the verdict.
 */
final class Inquiry {
  private static final double SUPPORT = 0.8;

  /** Higher, because the model calls much that is merely different a contradiction. */
  private static final double CONTRADICTION = 0.9;

  /** What it takes to contradict without all of the claim's names, or against the same page. */
  private static final double CERTAINTY = 0.99;

  private static final double LIKELY = 0.5;

  /** The part of the claim's words that a sentence needs before it can make a page "mixed". */
  private static final double CLOSE_OVERLAP = 0.6;

  private record Answer(Premise premise, Vetoes vetoes, double entailment, double contradiction) {
    boolean supports(double threshold) {
      return entailment >= threshold && vetoes.allowSupport();
    }

    boolean contradicts(double threshold) {
      return contradiction >= threshold && vetoes.allowContradiction();
    }

    Ground as(Stance stance) {
      return new Ground(stance, premise.sentences());
    }
  }

  private final Claim claim;
  private final Page page;
  private final PairClassifier model;
  private final Budget budget;
  private final Deadline deadline;
  private final boolean opensWithCommonWord;

  Inquiry(Claim claim, Page page, PairClassifier model, Budget budget, Deadline deadline) {
    this.claim = claim;
    this.page = page;
    this.model = model;
    this.budget = budget;
    this.deadline = deadline;
    List<Term> terms = claim.terms();
    this.opensWithCommonWord = !terms.isEmpty() && isCommonWord(terms.getFirst().word());
  }

  /** {@code candidates} are asserted by the page, and the most relevant comes first. */
  List<Ground> grounds(List<Sentence> candidates) {
    List<Sentence> sentences =
        candidates.getFirst().passage().cells().isEmpty() ? candidates : rowAskedAbout(candidates);
    Premise best = premise(sentences.subList(0, 1));
    int count = sentences.size();
    while (count > 1 && !budget.covers(cost(premise(sentences.subList(0, count))), cost(best))) {
      count--;
    }
    Answer together = ask(premise(sentences.subList(0, count))).orElseThrow();
    if (together.entailment() + together.contradiction() < LIKELY) {
      return List.of();
    }
    var alone = new ArrayList<Answer>();
    for (Sentence sentence : sentences.subList(0, count)) {
      Premise premise = premise(List.of(sentence));
      if (count == 1) {
        alone.add(together);
      } else if (alone.stream().noneMatch(this::isDecisive) || isClose(vetoes(premise))) {
        ask(premise).ifPresent(alone::add);
      }
    }
    List<Ground> dispute = dispute(alone);
    return dispute.isEmpty() ? agreed(together, alone) : dispute;
  }

  /** The rows of a table look alike and are about different things, so together they confuse. */
  private List<Sentence> rowAskedAbout(List<Sentence> candidates) {
    return List.of(
        candidates.stream()
            .filter(row -> vetoes(premise(List.of(row))).allowContradiction())
            .findFirst()
            .orElse(candidates.getFirst()));
  }

  /** Two sentences that each closely match the claim, and are surely on opposite sides. */
  private static List<Ground> dispute(List<Answer> alone) {
    List<Answer> close = alone.stream().filter(answer -> isClose(answer.vetoes())).toList();
    Optional<Answer> pro = close.stream().filter(answer -> answer.supports(SUPPORT)).findFirst();
    Optional<Answer> contra =
        close.stream().filter(answer -> answer.contradicts(CERTAINTY)).findFirst();
    return pro.isPresent() && contra.isPresent()
        ? List.of(pro.get().as(Stance.SUPPORTS), contra.get().as(Stance.CONTRADICTS))
        : List.of();
  }

  private static List<Ground> agreed(Answer together, List<Answer> alone) {
    if (together.supports(SUPPORT)) {
      Optional<Answer> carrier =
          alone.stream().filter(answer -> answer.supports(SUPPORT)).findFirst();
      return carrier.isEmpty() && alone.getFirst().contradiction() >= LIKELY
          ? List.of()
          : List.of(carrier.orElse(together).as(Stance.SUPPORTS));
    }
    boolean sure =
        together.contradiction() >= (together.vetoes().hasEveryName() ? CONTRADICTION : CERTAINTY);
    if (!sure || alone.stream().anyMatch(answer -> answer.supports(SUPPORT))) {
      return List.of();
    }
    return alone.stream()
        .filter(answer -> answer.contradicts(LIKELY))
        .limit(1)
        .map(answer -> answer.as(Stance.CONTRADICTS))
        .toList();
  }

  private boolean isDecisive(Answer answer) {
    return answer.supports(SUPPORT) || answer.contradicts(CONTRADICTION);
  }

  private static boolean isClose(Vetoes vetoes) {
    return vetoes.overlap() >= CLOSE_OVERLAP && vetoes.hasEveryName();
  }

  /** Empty once the budget is spent. */
  private Optional<Answer> ask(Premise premise) {
    if (!budget.spend(cost(premise))) {
      return Optional.empty();
    }
    deadline.check();
    float[] logits = model.logits(premise.text(), claim.statement());
    double entailment = Math.exp(logits[0]);
    double contradiction = Math.exp(logits[2]);
    double total = entailment + Math.exp(logits[1]) + contradiction;
    return Optional.of(
        new Answer(premise, vetoes(premise), entailment / total, contradiction / total));
  }

  /** The model's vocabulary is in order of frequency, and has "masks" before "Masks". */
  private boolean isCommonWord(String word) {
    int[] lower = model.tokens(word);
    int[] capitalised = model.tokens(Character.toUpperCase(word.charAt(0)) + word.substring(1));
    return lower.length == 1 && (capitalised.length > 1 || capitalised[0] > lower[0]);
  }

  private int cost(Premise premise) {
    return model.tokens(premise.text()).length + model.tokens(claim.statement()).length;
  }

  private Premise premise(List<Sentence> sentences) {
    return Premise.of(page, sentences, claim);
  }

  private Vetoes vetoes(Premise premise) {
    return new Vetoes(claim, opensWithCommonWord, premise);
  }
}
