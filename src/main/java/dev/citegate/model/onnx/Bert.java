package dev.citegate.model.onnx;

import java.util.Map;
import java.util.stream.LongStream;

/** BERT (Devlin et al., 2019), in the shape of the MiniLM distilled from it. */
final class Bert implements Architecture {
  private static final int START = 101;
  private static final int SEPARATOR = 102;
  private static final int HEADS = 12;
  private static final float EPSILON = 1e-12f;

  private static final String POSITIONS = "positions";

  /** For each token, which of the two texts it belongs to. */
  private static final String SEGMENTS = "segments";

  private static final String EMBEDDINGS = "bert.embeddings.";

  @Override
  public String wordTable() {
    return EMBEDDINGS + "word_embeddings.weight";
  }

  @Override
  public int startMarker() {
    return START;
  }

  @Override
  public int separator() {
    return SEPARATOR;
  }

  @Override
  public Map<String, Indices> positions(int firstLength, int length) {
    long[] positions = LongStream.range(0, length).toArray();
    long[] segments = LongStream.range(0, length).map(at -> at < firstLength + 2 ? 0 : 1).toArray();
    long[] shape = {length};
    return Map.of(POSITIONS, new Indices(positions, shape), SEGMENTS, new Indices(segments, shape));
  }

  @Override
  public String graphSha256() {
    return "23253c260b0ea93ef9ae2d27993d6fbec84ed4a7c7de4d9815c96e3a496ed972";
  }

  /** Its passes are too short to pay for waking a thread. */
  @Override
  public int usefulThreads() {
    return 1;
  }

  @Override
  public void assemble(Weights weights, OnnxGraph graph) {
    var layers = new Layers(graph, weights, HEADS, EPSILON);
    double scale = 1 / Math.sqrt(weights.columns(wordTable()) / (double) HEADS);
    String placed =
        graph.apply(
            "Sum",
            graph.input(WORDS, OnnxGraph.FLOAT),
            graph.apply(
                "Gather",
                layers.tensor(EMBEDDINGS + "position_embeddings.weight"),
                graph.input(POSITIONS, OnnxGraph.INT64)),
            graph.apply(
                "Gather",
                layers.tensor(EMBEDDINGS + "token_type_embeddings.weight"),
                graph.input(SEGMENTS, OnnxGraph.INT64)));
    String hidden = layers.normalised(EMBEDDINGS + "LayerNorm", placed);
    for (int index = 0; weights.has(layer(index) + "output.dense.bias"); index++) {
      boolean last = !weights.has(layer(index + 1) + "output.dense.bias");
      Layers.Attention attention =
          layers.attention(layer(index) + "attention.self.%s", hidden, last);
      String scores = layers.products(attention.queries(), attention.keys(), scale);
      hidden =
          layers.finish(
              layer(index), hidden, graph.apply("Softmax", scores), attention.values(), last);
    }
    String pooled = graph.apply("Tanh", layers.exactLinear("bert.pooler.dense", hidden));
    graph.finish(layers.exactLinear("classifier", pooled));
  }

  private static String layer(int index) {
    return "bert.encoder.layer." + index + ".";
  }
}
