package dev.citegate.model.onnx;

/** A model that reads two texts together. */
public interface PairClassifier extends AutoCloseable {
  /** The most tokens that two texts may have between them; the longer one is cut to fit. */
  int MAX_TOKENS = 448;

  /** One unnormalised score for each of the model's labels. */
  float[] logits(String first, String second);

  @Override
  void close();
}
