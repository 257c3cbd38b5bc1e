package dev.citegate.judge.infer;

import dev.citegate.judge.claim.Statement;
import dev.citegate.judge.evidence.Premise;
import dev.citegate.judge.onnx.PairClassifier;

/**
 * What the inference model makes of one statement, given one premise.
 *
 * @param entailment the log odds that the premise implies the statement
 * @param contradiction the log odds that it rules the statement out
 */
public record Reading(Comparison comparison, double entailment, double contradiction) {
  public static Reading of(PairClassifier model, Statement statement, Premise premise) {
    float[] logits = model.logits(premise.text(), statement.text());
    double implied = Math.exp(logits[0]);
    double neither = Math.exp(logits[1]);
    double ruledOut = Math.exp(logits[2]);
    return new Reading(
        new Comparison(statement, premise),
        Math.log(implied / (neither + ruledOut)),
        Math.log(ruledOut / (neither + implied)));
  }

  public Premise premise() {
    return comparison.premise();
  }
}
