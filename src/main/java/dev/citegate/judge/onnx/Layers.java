package dev.citegate.judge.onnx;

import static dev.citegate.judge.onnx.OnnxGraph.RUNTIME;

import java.util.Map;

/** The parts that transformer encoders share, for one sequence of shape [tokens, width]. */
final class Layers {
  /**
   * Weights and activations are rounded to 8 bits in blocks, each with its own scale. One scale for
   * a whole tensor, as in the usual int8 exports, is ruined by DeBERTa's few huge activations.
   */
  private static final int BLOCK = 128;

  private static final int INT8_ARITHMETIC = 4;

  private final OnnxGraph graph;
  private final Weights weights;
  private final int heads;
  private final float epsilon;

  Layers(OnnxGraph graph, Weights weights, int heads, float epsilon) {
    this.graph = graph;
    this.weights = weights;
    this.heads = heads;
    this.epsilon = epsilon;
  }

  String normalised(String name, String input) {
    return graph.apply(
        "LayerNormalization",
        Map.of("epsilon", epsilon),
        input,
        tensor(name + ".weight"),
        tensor(name + ".bias"));
  }

  /** A linear layer at full precision. */
  String exactLinear(String name, String input) {
    return graph.apply(
        "Gemm", Map.of("transB", 1), input, tensor(name + ".weight"), tensor(name + ".bias"));
  }

  /** A linear layer with its weights rounded to 8 bits. */
  String linear(String name, String input) {
    float[] matrix = weights.all(name + ".weight");
    int outputs = weights.rows(name + ".weight");
    int inputs = matrix.length / outputs;
    byte[] rounded = new byte[matrix.length];
    float[] scales = new float[matrix.length / BLOCK];
    for (int block = 0; block < scales.length; block++) {
      scales[block] = round(matrix, block * BLOCK, rounded);
    }
    return graph.apply(
        RUNTIME + ".MatMulNBits",
        Map.ofEntries(
            Map.entry("K", inputs),
            Map.entry("N", outputs),
            Map.entry("bits", 8),
            Map.entry("block_size", BLOCK),
            Map.entry("accuracy_level", INT8_ARITHMETIC)),
        input,
        graph.constant(OnnxGraph.UINT8, rounded, outputs, inputs / BLOCK, BLOCK),
        graph.floats(scales, scales.length),
        // Two optional inputs are left out: zero points, which default to 128, and group indices.
        "",
        "",
        tensor(name + ".bias"));
  }

  /** From [tokens, width] to [heads, tokens, width of a head]. */
  String perHead(String input) {
    return swapped(graph.apply("Reshape", input, graph.longs(0, heads, -1)));
  }

  /** For each head, every row of {@code left} times every row of {@code right}. */
  String products(String left, String right, double scale) {
    return graph.apply(
        RUNTIME + ".FusedMatMul", Map.of("transB", 1, "alpha", (float) scale), left, right);
  }

  /**
   * The rest of a layer, given its attention scores. Only the first token is classified, so the
   * last layer drops the others.
   */
  String finish(String layer, String input, String scores, String values, boolean last) {
    String attended = graph.apply("MatMul", graph.apply("Softmax", scores), values);
    String merged = graph.apply("Reshape", swapped(attended), graph.longs(0, -1));
    String mixed =
        added(
            layer + "attention.output",
            last ? firstRow(merged) : merged,
            last ? firstRow(input) : input);
    String widened = graph.apply("Gelu", linear(layer + "intermediate.dense", mixed));
    return added(layer + "output", widened, mixed);
  }

  String tensor(String name) {
    return weights.columns(name) == 1
        ? graph.floats(weights.all(name), weights.rows(name))
        : graph.floats(weights.all(name), weights.rows(name), weights.columns(name));
  }

  private String added(String name, String input, String residual) {
    return normalised(
        name + ".LayerNorm", graph.apply("Add", linear(name + ".dense", input), residual));
  }

  private String firstRow(String input) {
    return graph.apply("Gather", input, graph.longs(0));
  }

  private String swapped(String input) {
    return graph.apply("Transpose", Map.of("perm", new int[] {1, 0, 2}), input);
  }

  /** Rounds one block around a zero point of 128, and returns its scale. */
  private static float round(float[] matrix, int start, byte[] rounded) {
    float largest = Float.MIN_NORMAL;
    for (int i = start; i < start + BLOCK; i++) {
      largest = Math.max(largest, Math.abs(matrix[i]));
    }
    float scale = largest / Byte.MAX_VALUE;
    for (int i = start; i < start + BLOCK; i++) {
      rounded[i] = (byte) (Math.round(matrix[i] / scale) + 128);
    }
    return scale;
  }
}
