package dev.citegate.model.onnx;

import dev.citegate.model.Reranker;
import dev.citegate.work.Deadline;

/** MiniLM, trained on MS MARCO. */
record OnnxReranker(Tokenizer tokenizer, Encoder encoder) implements Reranker {
  @Override
  public double relevance(String query, String text, Deadline deadline) {
    deadline.check();
    return encoder.run(tokenizer.encode(query), tokenizer.encode(text)).getFirst()[0][0];
  }
}
