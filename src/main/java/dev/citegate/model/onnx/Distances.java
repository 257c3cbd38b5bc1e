package dev.citegate.model.onnx;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The distances between tokens that attention tells apart. DeBERTa has 511 of them, but treats far
 * ones that are close together almost alike: 100 tokens back is much like 105. Keeping 93 changes
 * its answers about as much as rounding to 8 bits does, and saves a tenth of a pass.
 */
final class Distances {
  /** Each distance up to this is kept. Beyond it, six are kept for each doubling. */
  private static final int NEAR = 16;

  private static final double STEPS_PER_DOUBLING = 6;

  /** The model's own table has a row for each distance up to this, and then thins out. */
  private static final int EXACT_IN_MODEL = 128;

  private static final int LONGEST = 511;
  private static final int MIDDLE_ROW = 256;
  private static final int LAST_STEP = step(LONGEST);

  private final Weights weights;

  /** The kept rows of the model's table, from the furthest ahead to the furthest back. */
  private final List<float[]> embeddings;

  Distances(Weights weights, float epsilon) {
    this.weights = weights;
    this.embeddings =
        IntStream.rangeClosed(-LAST_STEP, LAST_STEP)
            .map(step -> MIDDLE_ROW + Integer.signum(step) * row(distanceAt(Math.abs(step))))
            .mapToObj(row -> weights.rows("deberta.encoder.rel_embeddings.weight", row, 1))
            .map(embedding -> normalised(embedding, weights, epsilon))
            .toList();
  }

  /**
   * The embeddings after one linear layer, as a constant. Left to the runtime, this would need the
   * layer in the graph at full precision, which is 200 MB in all.
   */
  String projected(String layer, OnnxGraph graph) {
    float[] matrix = weights.all(layer + ".weight");
    float[] bias = weights.all(layer + ".bias");
    FloatBuffer projected = FloatBuffer.allocate(embeddings.size() * bias.length);
    for (float[] embedding : embeddings) {
      for (int output = 0; output < bias.length; output++) {
        projected.put(bias[output] + dot(embedding, matrix, output * embedding.length));
      }
    }
    return graph.floats(projected.array(), embeddings.size(), bias.length);
  }

  /**
   * For each query and then each key of a sequence, the place of their distance among the kept
   * ones.
   */
  static long[] between(int length) {
    int[] byDistance =
        IntStream.range(1 - length, length)
            .map(distance -> LAST_STEP + Integer.signum(distance) * step(Math.abs(distance)))
            .toArray();
    long[] places = new long[length * length];
    for (int query = 0; query < length; query++) {
      for (int key = 0; key < length; key++) {
        places[query * length + key] = byDistance[query - key + length - 1];
      }
    }
    return places;
  }

  private static float[] normalised(float[] row, Weights weights, float epsilon) {
    float[] gain = weights.all("deberta.encoder.LayerNorm.weight");
    float[] bias = weights.all("deberta.encoder.LayerNorm.bias");
    float sum = 0;
    for (float value : row) {
      sum += value;
    }
    float[] result = new float[row.length];
    for (int i = 0; i < row.length; i++) {
      result[i] = row[i] - sum / row.length;
    }
    float deviation = (float) Math.sqrt(dot(result, result, 0) / row.length + epsilon);
    for (int i = 0; i < row.length; i++) {
      result[i] = result[i] / deviation * gain[i] + bias[i];
    }
    return result;
  }

  private static float dot(float[] row, float[] matrix, int start) {
    float sum = 0;
    for (int i = 0; i < row.length; i++) {
      sum += row[i] * matrix[start + i];
    }
    return sum;
  }

  private static int step(int distance) {
    double doublings = StrictMath.log(distance / (double) NEAR) / StrictMath.log(2);
    return distance <= NEAR ? distance : NEAR + (int) Math.round(STEPS_PER_DOUBLING * doublings);
  }

  private static int distanceAt(int step) {
    long far = Math.round(NEAR * StrictMath.pow(2, (step - NEAR) / STEPS_PER_DOUBLING));
    return step <= NEAR ? step : (int) Math.min(LONGEST, far);
  }

  private static int row(int distance) {
    double share =
        StrictMath.log(distance / (double) EXACT_IN_MODEL)
            / StrictMath.log(LONGEST / (double) EXACT_IN_MODEL);
    return distance <= EXACT_IN_MODEL
        ? distance
        : EXACT_IN_MODEL + (int) Math.ceil(share * (EXACT_IN_MODEL - 1));
  }
}
