package dev.citegate.model.onnx;

import java.util.Map;

/**
 * One family of sentence-pair classifiers. Its graph is assembled from the weights that the model's
 * authors publish, so no converted copy has to be hosted or trusted.
 */
interface Architecture {
  /** The graph's first input: one row of the word table for each token. */
  String WORDS = "words";

  /** An input of whole numbers. */
  @SuppressWarnings("ArrayRecordComponent") // Handed straight to the runtime, and never compared.
  record Indices(long[] values, long[] shape) {}

  String wordTable();

  /** The token that the model was trained to see before a pair of texts. */
  int startMarker();

  /** The token that it was trained to see after each of them. */
  int separator();

  /** The graph's other inputs, given the lengths of the first text and of the whole sequence. */
  Map<String, Indices> positions(int firstLength, int length);

  /** Of what {@link #assemble} writes from the pinned weights. It changes with any layer. */
  String graphSha256();

  /** How many threads one pass is worth spreading over. */
  int usefulThreads();

  /** Writes a model whose first output is the classifier's logits. */
  void assemble(Weights weights, OnnxGraph graph);
}
