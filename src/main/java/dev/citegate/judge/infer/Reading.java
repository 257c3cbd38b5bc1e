package dev.citegate.judge.infer;

import dev.citegate.judge.retrieve.Premise;
import dev.citegate.model.onnx.PairClassifier;

/**
 * What the inference model makes of one statement, given one premise.
 *
 * @param entailment the log odds that the premise implies the statement
 * @param contradiction the log odds that it rules the statement out
 */
public record Reading(Comparison comparison, double entailment, double contradiction) {
  /** Past these log odds, evidence outside the core hardly ever changes the model's mind. */
  private static final double SURELY_IMPLIED = 5;

  private static final double SURELY_RULED_OUT = 6;

  static Reading of(PairClassifier model, Comparison words) {
    float[] logits = model.logits(words.text(), words.statement().text());
    double implied = Math.exp(logits[0]);
    double neither = Math.exp(logits[1]);
    double ruledOut = Math.exp(logits[2]);
    return new Reading(
        words, Math.log(implied / (neither + ruledOut)), Math.log(ruledOut / (neither + implied)));
  }

  public Premise premise() {
    return comparison.premise();
  }

  boolean isSure() {
    return entailment >= SURELY_IMPLIED || contradiction >= SURELY_RULED_OUT;
  }
}
