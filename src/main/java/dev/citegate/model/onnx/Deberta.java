package dev.citegate.model.onnx;

import java.util.Map;

/**
 * DeBERTa-v3 (He, Gao and Chen, 2021), whose attention also weighs how far apart two tokens are.
 */
final class Deberta implements Architecture {
  private static final int START = 1;
  private static final int SEPARATOR = 2;
  private static final int HEAD_WIDTH = 64;
  private static final float EPSILON = 1e-7f;

  /** Attention scores have the shape [heads, queries, keys]. */
  private static final int QUERY_AXIS = 1;

  private static final int KEY_AXIS = 2;

  /** For each pair of tokens, which of the {@link Distances} lies between them. */
  private static final String PAIRS = "pairs";

  @Override
  public String wordTable() {
    return "deberta.embeddings.word_embeddings.weight";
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
    return Map.of(PAIRS, new Indices(Distances.between(length), new long[] {1, length, length}));
  }

  @Override
  public String graphSha256() {
    return "91ce7345babdb250fcfd3d743b80579cd4325378d102f265230d60f9a7be40fc";
  }

  @Override
  public int usefulThreads() {
    return 4;
  }

  @Override
  public void assemble(Weights weights, OnnxGraph graph) {
    int heads = weights.columns(wordTable()) / HEAD_WIDTH;
    var layers = new Layers(graph, weights, heads, EPSILON);
    double scale = 1 / Math.sqrt(3.0 * HEAD_WIDTH);
    String hidden =
        layers.normalised("deberta.embeddings.LayerNorm", graph.input(WORDS, OnnxGraph.FLOAT));
    String pairs =
        graph.apply("Cast", Map.of("to", OnnxGraph.INT32), graph.input(PAIRS, OnnxGraph.INT64));
    String allPairs = graph.apply("Expand", pairs, graph.longs(heads, 1, 1));
    String firstPairs = graph.apply("Gather", Map.of("axis", 1), allPairs, graph.longs(0));
    var distances = new Distances(weights, EPSILON);
    for (int index = 0; weights.has(layer(index) + "output.dense.bias"); index++) {
      boolean last = !weights.has(layer(index + 1) + "output.dense.bias");
      String self = layer(index) + "attention.self.";
      Layers.Attention words = layers.attention(self + "%s_proj", hidden, last);
      String distanceQueries = layers.perHead(distances.projected(self + "query_proj", graph));
      String distanceKeys = layers.perHead(distances.projected(self + "key_proj", graph));
      String places = last ? firstPairs : allPairs;
      String scores =
          graph.apply(
              "Sum",
              layers.products(words.queries(), words.keys(), scale),
              pick(graph, layers.products(words.queries(), distanceKeys, scale), KEY_AXIS, places),
              pick(
                  graph,
                  layers.products(distanceQueries, words.keys(), scale),
                  QUERY_AXIS,
                  places));
      hidden = layers.finish(layer(index), hidden, scores, words.values(), last);
    }
    String pooled = graph.apply("Gelu", layers.exactLinear("pooler.dense", hidden));
    graph.finish(layers.exactLinear("classifier", pooled));
  }

  /** Turns the scores' {@code axis} from one of distances into one of tokens. */
  private static String pick(OnnxGraph graph, String scores, int axis, String places) {
    return graph.apply("GatherElements", Map.of("axis", axis), scores, places);
  }

  private static String layer(int index) {
    return "deberta.encoder.layer." + index + ".";
  }
}
