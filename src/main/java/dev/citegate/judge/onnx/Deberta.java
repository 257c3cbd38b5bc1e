package dev.citegate.judge.onnx;

import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * DeBERTa-v3 (He, Gao and Chen, 2021), whose attention also weighs how far apart two tokens are.
 */
final class Deberta implements Architecture {
  private static final int START = 1;
  private static final int SEPARATOR = 2;
  private static final int HEAD_WIDTH = 64;
  private static final float EPSILON = 1e-7f;

  /** Distances up to this have a bucket each; longer ones share, on a logarithmic scale. */
  private static final int EXACT_DISTANCE = 128;

  private static final int LONGEST_DISTANCE = 511;
  private static final int MIDDLE_BUCKET = 256;

  /** The buckets that a sequence uses, and for each pair of tokens its place among them. */
  private static final String BUCKETS = "buckets";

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
    int reach = bucket(length - 1);
    long[] buckets = LongStream.rangeClosed(MIDDLE_BUCKET - reach, MIDDLE_BUCKET + reach).toArray();
    int[] byDistance = IntStream.range(1 - length, length).map(Deberta::bucket).toArray();
    long[] pairs = new long[length * length];
    for (int query = 0; query < length; query++) {
      for (int key = 0; key < length; key++) {
        pairs[query * length + key] = (long) reach + byDistance[query - key + length - 1];
      }
    }
    return Map.of(
        BUCKETS, new Indices(buckets, new long[] {buckets.length}),
        PAIRS, new Indices(pairs, new long[] {1, length, length}));
  }

  @Override
  public String graphSha256() {
    return "84a8bb3ad3486f81791d3039618f5c98dadd70f516767246d02ca1e177eb21d7";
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
    String buckets = graph.input(BUCKETS, OnnxGraph.INT64);
    String byQuery =
        graph.apply("Expand", graph.input(PAIRS, OnnxGraph.INT64), graph.longs(heads, 1, 1));
    String byKey = transposed(graph, byQuery);
    String distances =
        layers.normalised(
            "deberta.encoder.LayerNorm", layers.tensor("deberta.encoder.rel_embeddings.weight"));
    for (int index = 0; weights.has(layer(index) + "output.dense.bias"); index++) {
      String self = layer(index) + "attention.self.";
      String queries = layers.perHead(layers.linear(self + "query_proj", hidden));
      String keys = layers.perHead(layers.linear(self + "key_proj", hidden));
      String values = layers.perHead(layers.linear(self + "value_proj", hidden));
      // These two depend on no input, so the runtime works them out once, as it loads the graph.
      String distanceQueries = layers.perHead(layers.exactLinear(self + "query_proj", distances));
      String distanceKeys = layers.perHead(layers.exactLinear(self + "key_proj", distances));
      String wordToDistance =
          pick(graph, layers.products(queries, used(graph, distanceKeys, buckets), scale), byQuery);
      String distanceToWord =
          pick(graph, layers.products(keys, used(graph, distanceQueries, buckets), scale), byKey);
      String scores =
          graph.apply(
              "Sum",
              layers.products(queries, keys, scale),
              wordToDistance,
              transposed(graph, distanceToWord));
      boolean last = !weights.has(layer(index + 1) + "output.dense.bias");
      hidden = layers.finish(layer(index), hidden, scores, values, last);
    }
    String pooled = graph.apply("Gelu", layers.exactLinear("pooler.dense", hidden));
    graph.finish(layers.exactLinear("classifier", pooled));
  }

  private static int bucket(int distance) {
    if (Math.abs(distance) <= EXACT_DISTANCE) {
      return distance;
    }
    double share =
        Math.log(Math.abs(distance) / (double) EXACT_DISTANCE)
            / Math.log(LONGEST_DISTANCE / (double) EXACT_DISTANCE);
    return Integer.signum(distance)
        * (EXACT_DISTANCE + (int) Math.ceil(share * (EXACT_DISTANCE - 1)));
  }

  private static String used(OnnxGraph graph, String table, String buckets) {
    return graph.apply("Gather", Map.of("axis", 1), table, buckets);
  }

  private static String pick(OnnxGraph graph, String scores, String places) {
    return graph.apply("GatherElements", Map.of("axis", 2), scores, places);
  }

  private static String transposed(OnnxGraph graph, String input) {
    return graph.apply("Transpose", Map.of("perm", new int[] {0, 2, 1}), input);
  }

  private static String layer(int index) {
    return "deberta.encoder.layer." + index + ".";
  }
}
