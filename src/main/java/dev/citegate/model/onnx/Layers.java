package dev.citegate.model.onnx;

import static dev.citegate.model.onnx.OnnxGraph.RUNTIME;

import java.util.Map;

/** The parts that transformer encoders share, for one sequence of shape [tokens, width]. */
final class Layers {
  /** Activations are unsigned bytes, since that is what processors multiply fastest. */
  private static final byte ZERO_POINT = (byte) 128;

  /** Each is of shape [heads, tokens, width of a head]. */
  record Attention(String queries, String keys, String values) {}

  /**
   * Activations as bytes, with a scale for each token. One scale for a whole tensor, as in the
   * usual int8 exports, is ruined by DeBERTa's few huge activations.
   */
  private record Rounded(String bytes, String scales) {}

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

  /** Spelt out, because these operators use vector instructions and the runtime's own does not. */
  String normalised(String name, String input) {
    String centred = graph.apply("Sub", input, perToken("ReduceMean", input));
    String variance = perToken("ReduceMean", graph.apply("Mul", centred, centred));
    String deviation = graph.apply("Sqrt", graph.apply("Add", variance, graph.scalar(epsilon)));
    String standard = graph.apply("Mul", centred, graph.apply("Reciprocal", deviation));
    return graph.apply(
        "Add", graph.apply("Mul", standard, tensor(name + ".weight")), tensor(name + ".bias"));
  }

  /** A linear layer at full precision. */
  String exactLinear(String name, String input) {
    return graph.apply(
        "Gemm", Map.of("transB", 1), input, tensor(name + ".weight"), tensor(name + ".bias"));
  }

  /**
   * A layer's queries, keys and values. Only the first token is classified, so the last layer asks
   * for that one alone.
   *
   * @param pattern their names, with {@code %s} in place of "query", "key" or "value"
   */
  Attention attention(String pattern, String input, boolean last) {
    Rounded all = rounded(input);
    return new Attention(
        perHead(linear(pattern.replace("%s", "query"), last ? rounded(firstRow(input)) : all)),
        perHead(linear(pattern.replace("%s", "key"), all)),
        perHead(linear(pattern.replace("%s", "value"), all)));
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

  /** The rest of a layer, given how much each token attends to each other. */
  String finish(String layer, String input, String shares, String values, boolean last) {
    String attended = graph.apply("MatMul", shares, values);
    String merged = graph.apply("Reshape", swapped(attended), graph.longs(0, -1));
    String mixed = added(layer + "attention.output", merged, last ? firstRow(input) : input);
    String widened = graph.apply("Gelu", linear(layer + "intermediate.dense", rounded(mixed)));
    return added(layer + "output", widened, mixed);
  }

  String tensor(String name) {
    return weights.columns(name) == 1
        ? graph.floats(weights.all(name), weights.rows(name))
        : graph.floats(weights.all(name), weights.rows(name), weights.columns(name));
  }

  private String added(String name, String input, String residual) {
    return normalised(
        name + ".LayerNorm", graph.apply("Add", linear(name + ".dense", rounded(input)), residual));
  }

  /** A linear layer in 8-bit arithmetic, with a scale for each output. */
  private String linear(String name, Rounded input) {
    float[] matrix = weights.all(name + ".weight");
    int outputs = weights.rows(name + ".weight");
    int inputs = matrix.length / outputs;
    byte[] rounded = new byte[matrix.length];
    float[] scales = new float[outputs];
    for (int output = 0; output < outputs; output++) {
      scales[output] = roundRow(matrix, output, inputs, rounded);
    }
    String product =
        graph.apply(
            RUNTIME + ".MatMulIntegerToFloat",
            input.bytes(),
            graph.constant(OnnxGraph.INT8, rounded, inputs, outputs),
            graph.scalar(1),
            graph.floats(scales, outputs),
            zeroPoint());
    return graph.apply("Add", graph.apply("Mul", product, input.scales()), tensor(name + ".bias"));
  }

  private String firstRow(String input) {
    return graph.apply("Gather", input, graph.longs(0));
  }

  private String swapped(String input) {
    return graph.apply("Transpose", Map.of("perm", new int[] {1, 0, 2}), input);
  }

  private String perToken(String reduction, String input) {
    return graph.apply(reduction, input, graph.longs(-1));
  }

  private Rounded rounded(String input) {
    String largest =
        graph.apply(
            "Max",
            perToken("ReduceMax", input),
            graph.apply("Neg", perToken("ReduceMin", input)),
            graph.scalar(Float.MIN_NORMAL));
    String column = graph.apply("Div", largest, graph.scalar(Byte.MAX_VALUE));
    String row = graph.apply("Reshape", column, graph.longs(-1));
    String zeroPoints = graph.apply("Expand", zeroPoint(), graph.apply("Shape", row));
    return new Rounded(
        graph.apply("QuantizeLinear", Map.of("axis", 0), input, row, zeroPoints), column);
  }

  private String zeroPoint() {
    return graph.constant(OnnxGraph.UINT8, new byte[] {ZERO_POINT});
  }

  /**
   * Rounds one row of the matrix into a column of {@code rounded}, and returns its scale. A
   * processor without VNNI adds each two neighbouring products in 16 bits, so the scale leaves room
   * for their sum. Every processor then gives the same result.
   */
  private static float roundRow(float[] matrix, int row, int width, byte[] rounded) {
    float largest = Float.MIN_NORMAL;
    for (int i = row * width; i < (row + 1) * width; i += 2) {
      float alone = Math.max(Math.abs(matrix[i]), Math.abs(matrix[i + 1]));
      largest = Math.max(largest, Math.max(alone, Math.abs(matrix[i] + matrix[i + 1])));
    }
    float scale = largest / Byte.MAX_VALUE;
    int rows = matrix.length / width;
    for (int i = 0; i < width; i++) {
      rounded[i * rows + row] = (byte) Math.round(matrix[row * width + i] / scale);
    }
    return scale;
  }
}
