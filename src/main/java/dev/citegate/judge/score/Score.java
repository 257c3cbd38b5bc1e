package dev.citegate.judge.score;

import java.util.List;

/**
 * The chances that the evidence supports a claim, and that it contradicts it.
 *
 * @param doubts for each of the claim's words, the chance that the evidence does not bear it out
 */
public record Score(double support, double contradiction, List<Double> doubts) {}
