package dev.citegate.model;

/**
 * What a {@link Reader} made of a claim.
 *
 * @param rows one for the pair as a whole, then one for each token of the claim
 * @param wordOfToken for each token of the claim, the place of its word
 * @param logits the model's own scores for entailment, neither and contradiction
 */
@SuppressWarnings("ArrayRecordComponent") // Only computed with, and never compared.
public record States(float[][] rows, int[] wordOfToken, float[] logits) {}
