package dev.citegate.model.onnx;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A real model, and what it has been given to read. */
public final class RecordingModel implements PairClassifier {
  private final PairClassifier model;
  private final List<String> read = new CopyOnWriteArrayList<>();

  public RecordingModel(PairClassifier model) {
    this.model = model;
  }

  /** For each pass, both of its texts. */
  public List<String> read() {
    return read;
  }

  @Override
  public float[] logits(String first, String second) {
    read.add(first + " " + second);
    return model.logits(first, second);
  }

  /** The model itself is shared by all tests. */
  @Override
  public void close() {}
}
