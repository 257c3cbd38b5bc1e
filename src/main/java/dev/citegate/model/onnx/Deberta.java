package dev.citegate.model.onnx;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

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

  /** The places of the first token and of the claim's, whose states are given out. */
  private static final String KEPT = "kept";

  /** For each token, 1 if it is of the evidence, and otherwise 0. */
  private static final String IN_EVIDENCE = "in_evidence";

  /**
   * The states after this many layers are given out, and beside them how much each head attends to
   * the evidence: in all, and at most to one token. The last layers tell short claims best, and the
   * others long ones.
   */
  private static final Set<Integer> DEPTHS = Set.of(16, 20, 23);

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
    long[] kept =
        LongStream.concat(LongStream.of(0), LongStream.range(firstLength + 2, length - 1))
            .toArray();
    long[] inEvidence =
        LongStream.range(0, length).map(at -> at > 0 && at <= firstLength ? 1 : 0).toArray();
    return Map.of(
        PAIRS,
        new Indices(Distances.between(length), new long[] {1, length, length}),
        KEPT,
        new Indices(kept, new long[] {kept.length}),
        IN_EVIDENCE,
        new Indices(inEvidence, new long[] {length}));
  }

  @Override
  public String graphSha256() {
    return "c5b0efd212b2bc94b943a48b3e450be6b995e5d8ef67cb892029334f634ed006";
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
    String kept = graph.input(KEPT, OnnxGraph.INT64);
    String inEvidence =
        graph.apply(
            "Cast", Map.of("to", OnnxGraph.FLOAT), graph.input(IN_EVIDENCE, OnnxGraph.INT64));
    var states = new ArrayList<String>();
    var looks = new ArrayList<String>();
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
      String shares = graph.apply("Softmax", scores);
      hidden = layers.finish(layer(index), hidden, shares, words.values(), last);
      if (DEPTHS.contains(index + 1)) {
        states.add(graph.apply("Gather", hidden, kept));
      }
      if (!last) {
        String onEvidence =
            graph.apply(
                "Mul", graph.apply("Gather", Map.of("axis", QUERY_AXIS), shares, kept), inEvidence);
        for (String reduction : List.of("ReduceSum", "ReduceMax")) {
          looks.add(
              graph.apply(
                  "Transpose",
                  graph.apply(
                      reduction, Map.of("keepdims", 0), onEvidence, graph.longs(KEY_AXIS))));
        }
      }
    }
    String pooled = graph.apply("Gelu", layers.exactLinear("pooler.dense", hidden));
    states.addAll(looks);
    graph.finish(
        layers.exactLinear("classifier", pooled),
        graph.apply("Concat", Map.of("axis", 1), states.toArray(String[]::new)));
  }

  /** Turns the scores' {@code axis} from one of distances into one of tokens. */
  private static String pick(OnnxGraph graph, String scores, int axis, String places) {
    return graph.apply("GatherElements", Map.of("axis", axis), scores, places);
  }

  private static String layer(int index) {
    return "deberta.encoder.layer." + index + ".";
  }
}
