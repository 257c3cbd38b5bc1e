package dev.citegate.model.onnx;

import dev.citegate.model.Reader;
import dev.citegate.model.States;
import dev.citegate.work.Deadline;
import java.util.List;
import java.util.stream.IntStream;

/** DeBERTa, trained for inference. */
record OnnxReader(String name, Tokenizer tokenizer, Encoder encoder) implements Reader {
  @Override
  public int length(String text) {
    return tokenizer.encode(text).length;
  }

  @Override
  public States read(String evidence, List<String> claimWords, Deadline deadline) {
    deadline.check();
    IntStream.Builder tokens = IntStream.builder();
    IntStream.Builder wordOfToken = IntStream.builder();
    for (int word = 0; word < claimWords.size(); word++) {
      for (int token : tokenizer.encode(claimWords.get(word))) {
        tokens.add(token);
        wordOfToken.add(word);
      }
    }
    List<float[][]> outputs = encoder.run(tokenizer.encode(evidence), tokens.build().toArray());
    float[][] rows = outputs.getLast();
    return new States(
        rows, wordOfToken.build().limit(rows.length - 1L).toArray(), outputs.getFirst()[0]);
  }
}
